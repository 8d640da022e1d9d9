//! Asking before something that is easy to regret, from anywhere in the page.

use std::sync::Arc;

use leptos::prelude::*;

use super::dialog::Confirm;
use crate::platform::dom;

#[derive(Clone)]
pub struct Question {
    pub title: String,
    pub text: String,
    pub yes: String,
    pub no: String,
}

/// The question on screen, and what a yes does.
pub(super) type Asked = RwSignal<Option<(Question, Arc<dyn Fn() + Send + Sync>)>>;

impl Question {
    pub fn ask(self, if_yes: impl Fn() + Send + Sync + 'static) {
        expect_context::<Asked>().set(Some((self, Arc::new(if_yes))));
    }
}

/// The app renders it once.
#[component]
pub fn Questions() -> impl IntoView {
    let asked: Asked = expect_context();
    dom::listen("hashchange", move |_| asked.set(None));
    let on_answer = move |yes: bool| {
        let answered = asked.write().take();
        if yes && let Some((_, then)) = answered {
            then();
        }
    };
    move || {
        asked.get().map(|(Question { title, text, yes, no }, _)| view! { <Confirm title text yes no on_answer /> })
    }
}
