//! Cards as they are said aloud.

use fluent_bundle::FluentValue;

use super::{Phrase, display, phrase};
use crate::cards::{Card, Rank, Suit};
use crate::rules::smokestack::SetKind;

/// "ace", "7", "queen".
pub fn rank_name(rank: Rank) -> Phrase {
    phrase!("rank", rank = rank)
}

/// Lets a value be shown, and be a variable of a message, as the phrase that names it.
macro_rules! named {
    ($type:ty, |$value:ident| $phrase:expr) => {
        impl From<$type> for Phrase {
            fn from($value: $type) -> Phrase {
                $phrase
            }
        }

        impl From<$type> for FluentValue<'_> {
            fn from(value: $type) -> Self {
                Phrase::from(value).into()
            }
        }

        display!($type, |value| Phrase::from(*value).to_string());
    };
}

named!(Suit, |suit| match suit {
    Suit::Spades => phrase!("spades"),
    Suit::Hearts => phrase!("hearts"),
    Suit::Diamonds => phrase!("diamonds"),
    Suit::Clubs => phrase!("clubs"),
});

named!(Card, |card| match (card.is_joker(), card.suit()) {
    (true, Suit::Spades) => phrase!("black-joker"),
    (true, _) => phrase!("red-joker"),
    (false, suit) => phrase!("card", rank = rank_name(card.rank()), suit = suit),
});

named!(SetKind, |kind| match kind {
    SetKind::Smokestack => phrase!("set-smokestack"),
    SetKind::StraightStack => phrase!("set-straight"),
    SetKind::DoubleSmokestack => phrase!("set-double"),
});
