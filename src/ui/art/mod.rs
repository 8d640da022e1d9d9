//! Cards and icons, as inline SVG.

mod face;
mod shapes;

use leptos::prelude::*;

use crate::cards::{Card, Rank, Suit};
use shapes::Emblem;

/// How much of a card's face is drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    /// Pips and court figures.
    Full,
    /// The rank and one large suit, for cards under about 40 px wide.
    Mini,
}

/// A `.card` with nothing in it shows its back, which the style draws.
pub const BACK: &str = "";

/// What a `.card` holds to show this face in full.
pub fn face(card: Card) -> String {
    card_svg(Some(card), Detail::Full)
}

/// What a `.card` holds to show this face, or with `None` its back.
pub fn card_svg(card: Option<Card>, detail: Detail) -> String {
    let Some(card) = card else { return BACK.into() };
    let (class, shapes) = (suit_class(card.suit()), face::shapes(card, detail));
    format!(r#"<svg class="{class}" viewBox="0 0 100 140" aria-hidden="true">{shapes}</svg>"#)
}

/// The class that gives an element the suit's colour.
pub fn suit_class(suit: Suit) -> &'static str {
    ["ink-spades", "ink-hearts", "ink-diamonds", "ink-clubs"][suit as usize]
}

/// A face-up card with its name. It is as wide as the CSS property `--card-width` says.
pub fn card(card: Card, detail: Detail) -> AnyView {
    view! { <span class="card" role="img" aria-label=card.to_string() inner_html=card_svg(Some(card), detail) /> }
        .into_any()
}

/// A card that is only a picture: a back, or a face whose name is given nearby.
pub fn picture(card: Option<Card>, detail: Detail) -> AnyView {
    view! { <span class="card" inner_html=card_svg(card, detail) /> }.into_any()
}

/// A suit's shape, in the colour and size of the text round it.
pub fn suit(suit: Suit) -> AnyView {
    let path = Emblem::of(suit).path(&[(12, 12)], 100);
    let svg = format!(r#"<svg viewBox="0 0 24 24" aria-hidden="true">{path}</svg>"#);
    view! { <span class="suit" inner_html=svg /> }.into_any()
}

/// Fifteen pips, one above another, for the edges of the cards in a stack.
pub fn pip_column(suit: Suit) -> AnyView {
    let places: [_; 15] = std::array::from_fn(|row| (12, 24 + row * 44));
    let path = Emblem::of(suit).path(&places, 100);
    let svg = format!(r#"<svg viewBox="0 0 24 660" aria-hidden="true">{path}</svg>"#);
    view! { <span class="pips" inner_html=svg /> }.into_any()
}

/// The sprite's shape `i-<name>`.
pub fn icon(name: &str) -> AnyView {
    let svg =
        format!(r##"<svg viewBox="0 0 24 24" aria-hidden="true"><use href="#i-{name}"/></svg>"##);
    view! { <span class="icon" inner_html=svg /> }.into_any()
}

/// The rank as a card's corner has it.
pub fn rank_label(rank: Rank) -> &'static str {
    ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
        [usize::from(rank).clamp(1, 13) - 1]
}
