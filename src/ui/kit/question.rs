//! Asking before something that is easy to regret, from anywhere in the page.

use std::sync::Arc;

use leptos::prelude::*;

use super::Confirm;
use crate::platform::dom;

#[derive(Clone)]
pub struct Question {
    pub title: String,
    pub text: String,
    pub yes: String,
    pub no: String,
}

type Asked = (Question, Arc<dyn Fn() + Send + Sync>);

thread_local! {
static ASKED: ArcRwSignal<Option<Asked>> = ArcRwSignal::new(None);
}

impl Question {
    pub fn ask(self, if_yes: impl Fn() + Send + Sync + 'static) {
        ASKED.with(|asked| asked.set(Some((self, Arc::new(if_yes)))));
    }
}

/// The app renders it once.
#[component]
pub fn Questions() -> impl IntoView {
    let asked = RwSignal::from(ASKED.with(Clone::clone));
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
