use leptos::prelude::*;

use super::button::LinkButton;
use crate::route::Route;
use crate::words::t;

/// The screen's part of the tab's title.
#[derive(Clone, Copy)]
pub struct Title(pub RwSignal<String>);

pub fn set_title(text: String) {
    expect_context::<Title>().0.set(text);
}

/// The brick beam across the top of a screen: the way home, the title, and then its children.
#[component]
pub fn Bar(
    #[prop(into)] title: String,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    set_title(t!("page-title", title = &title));
    view! {
        <header class="bar">
            <LinkButton label=t!("home") to=Route::Home icon="back" class="quiet icon-only" />
            <h1 tabindex="-1">{title}</h1>
            {children.map(|children| children())}
        </header>
    }
}

/// A screen that scrolls, with one column.
#[component]
pub fn Page(
    #[prop(into)] title: String,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <Bar title />
        <main class=format!("page {class}")>{children()}</main>
    }
}

/// A screen that says why there is nothing to show, and leads home.
#[component]
pub fn DeadEnd(title: String, reason: String) -> impl IntoView {
    view! {
        <Page title>
            <div class="panel">
                <p>{reason}</p>
                <LinkButton label=t!("go-home") to=Route::Home class="primary" />
            </div>
        </Page>
    }
}

/// Goes to another screen in place of this one.
#[component]
pub fn Redirect(to: Route) -> impl IntoView {
    to.replace();
}
