use leptos::prelude::*;

use crate::session::Mood;

/// The class that gives an element the colour of the player with this portrait.
pub fn player_class(portrait: usize) -> String {
    format!("player-{portrait}")
}

/// A player's face. `number` is from [`crate::players::portraits`].
#[component]
pub fn Portrait(
    #[prop(into)] number: Signal<usize>,
    #[prop(optional, into)] mood: Signal<Mood>,
) -> impl IntoView {
    let mood = move || ["calm", "glad", "sly", "cross"][mood.get() as usize];
    view! { <span class=move || format!("portrait {} {}", player_class(number.get()), mood()) /> }
}
