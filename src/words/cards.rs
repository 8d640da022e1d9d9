//! Cards as they are said aloud.

use fluent_bundle::FluentValue;

use super::{display, t};
use crate::cards::{Card, Rank, Suit};

/// "ace", "7", "queen".
pub fn rank_name(rank: Rank) -> String {
    t!("rank", rank = rank)
}

display!(Suit, |suit| match suit {
    Suit::Spades => t!("spades"),
    Suit::Hearts => t!("hearts"),
    Suit::Diamonds => t!("diamonds"),
    Suit::Clubs => t!("clubs"),
});

display!(Card, |card| match (card.is_joker(), card.suit()) {
    (true, Suit::Spades) => t!("black-joker"),
    (true, _) => t!("red-joker"),
    (false, suit) => t!("card", rank = rank_name(card.rank()), suit = suit.to_string()),
});

impl From<Card> for FluentValue<'_> {
    fn from(card: Card) -> Self {
        card.to_string().into()
    }
}

impl From<Suit> for FluentValue<'_> {
    fn from(suit: Suit) -> Self {
        suit.to_string().into()
    }
}
