//! Facts about a hand that every style weighs.

use crate::cards::{Card, CardSet};
use crate::rules::smokestack::{Board, Options};

/// The cards that are in no set yet.
pub fn in_play(board: &Board) -> CardSet {
    board.won.iter().flatten().fold(board.options.cards(), |cards, set| cards - set.cards)
}

/// The most points that taking `card` makes of `hand`.
pub fn points_with(options: Options, hand: CardSet, card: Card) -> u8 {
    hand.iter().map(|give| options.points(hand.without(give).with(card))).max().unwrap_or(0)
}
