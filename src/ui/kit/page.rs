use leptos::prelude::*;

use super::LinkButton;
use crate::ui::route::Route;

/// The brick beam across the top of a screen: the way home, the title, and then its children.
#[component]
pub fn Bar(
    #[prop(into)] title: String,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    document().set_title(&format!("{title} · Stackhouse"));
    view! {
        <header class="bar">
            <LinkButton label="Home" to=Route::Home icon="back" class="quiet icon-only" />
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
