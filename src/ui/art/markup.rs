//! The small pictures as markup, for the pieces of a table.

use super::shapes::Emblem;
use super::{rank_label, suit_class};
use crate::cards::Card;
use crate::session::Mood;

/// The sprite's shape `i-<name>`.
pub(super) fn icon_shape(name: &str) -> String {
    format!(r##"<svg viewBox="0 0 24 24" aria-hidden="true"><use href="#i-{name}"/></svg>"##)
}

pub fn icon(name: &str) -> String {
    format!(r#"<span class="icon">{}</span>"#, icon_shape(name))
}

pub(super) fn rank_and_suit(card: Card) -> String {
    let pip = Emblem::of(card.suit()).path(&[(12, 12)], 100);
    format!(r#"{}<svg viewBox="0 0 24 24">{pip}</svg>"#, rank_label(card.rank()))
}

pub fn glyph(card: Card) -> String {
    format!(r#"<span class="glyph {}">{}</span>"#, suit_class(card.suit()), rank_and_suit(card))
}

pub(super) fn portrait_class(number: usize, mood: Mood) -> String {
    format!("portrait player-{number} {}", ["calm", "glad", "sly", "cross"][mood as usize])
}

pub fn portrait(number: usize, mood: Mood) -> String {
    format!(r#"<span class="{}"></span>"#, portrait_class(number, mood))
}
