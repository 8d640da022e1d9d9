//! Cards, icons and portraits.

mod face;
pub mod markup;
mod portrait;
mod shapes;

use leptos::prelude::*;

use crate::cards::{Card, Rank, Suit};
use crate::layout::Detail;
pub use portrait::Portrait;

/// What a `.card` holds to show this face in full.
pub fn face(card: Card) -> String {
    card_svg(card, Detail::Full)
}

/// What a `.card` holds to show this face.
pub fn card_svg(card: Card, detail: Detail) -> String {
    let (class, shapes) = (suit_class(card.suit()), face::shapes(card, detail));
    format!(r#"<svg class="{class}" viewBox="0 0 100 140" aria-hidden="true">{shapes}</svg>"#)
}

/// The class that gives an element the suit's colour.
pub fn suit_class(suit: Suit) -> &'static str {
    ["ink-spades", "ink-hearts", "ink-diamonds", "ink-clubs"][suit as usize]
}

/// A face-up card with its name. It is as wide as the CSS property `--card-width` says.
#[component]
pub fn CardFace(#[prop(into)] card: Signal<Card>, detail: Detail) -> impl IntoView {
    let svg = move || card_svg(card.get(), detail);
    view! { <span class="card" role="img" aria-label=move || card.get().to_string() inner_html=svg /> }
}

/// A face-up card that a screen reader need not name.
#[component]
pub fn CardPicture(card: Card, detail: Detail) -> impl IntoView {
    view! { <span class="card" inner_html=card_svg(card, detail) /> }
}

#[component]
pub fn CardBack() -> impl IntoView {
    view! { <span class="card" /> }
}

/// A card as its rank and suit alone, in the size of the text round it.
#[component]
pub fn Glyph(card: Card) -> impl IntoView {
    let shapes = markup::rank_and_suit(card);
    view! { <span class=format!("glyph {}", suit_class(card.suit())) translate="no" aria-hidden="true" inner_html=shapes /> }
}

/// The sprite's shape `i-<name>`.
#[component]
pub fn Icon(name: &'static str) -> impl IntoView {
    view! { <span class="icon" inner_html=markup::icon_shape(name) /> }
}

/// The rank as a card's corner has it.
pub fn rank_label(rank: Rank) -> &'static str {
    ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
        [usize::from(rank).clamp(1, 13) - 1]
}
