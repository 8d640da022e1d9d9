//! What a hand is worth.

use super::style::Style;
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

impl Style {
    /// The worth of holding `hand` beside `square`.
    pub fn worth(&self, board: &Board, hand: CardSet, square: CardSet) -> i32 {
        let options = board.options;
        let points = usize::from(options.points(hand));
        if points > 0 {
            return self.set[points];
        }
        let live = if self.counts_cards { in_play(board) } else { options.cards() } - hand;
        let (mut outs, mut next) = (0, 0);
        for card in live {
            let points = usize::from(points_with(options, hand, card));
            outs += self.out[points];
            if square.contains(card) {
                next = next.max(self.next[points]);
            }
        }
        let kinship: i32 =
            hand.iter().map(|card| self.kin(options, card, hand.without(card))).sum();
        outs * 48 / live.len().max(1) as i32 + next + kinship
    }

    /// How well `card` goes with `others`.
    pub fn kin(&self, options: Options, card: Card, others: CardSet) -> i32 {
        let pair = |other: Card| {
            let apart = card.rank().abs_diff(other.rank());
            if card.is_joker() || other.is_joker() {
                self.near_rank * 3 + self.same_suit
            } else if options.suits_only {
                i32::from(card.suit() == other.suit()) * (self.near_rank * 2 + self.same_suit)
            } else if options.ranks_only {
                i32::from(apart == 0) * (self.near_rank * 2 + self.same_suit)
            } else {
                [2, 2, 1].get(usize::from(apart)).unwrap_or(&0) * self.near_rank
                    + i32::from(card.suit() == other.suit()) * self.same_suit
            }
        };
        others.iter().map(pair).sum()
    }
}
