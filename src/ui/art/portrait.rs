use leptos::prelude::*;

use crate::session::Mood;

/// A player's face. `number` is from [`crate::players::portraits`].
#[component]
pub fn Portrait(
    #[prop(into)] number: Signal<usize>,
    #[prop(optional, into)] mood: Signal<Mood>,
) -> impl IntoView {
    view! { <span class=move || super::markup::portrait_class(number.get(), mood.get()) /> }
}
