//! The turn that `easy`, `normal` and `yardstick` share: build as high as possible, else block, then discard.

use super::builds::{Build, builds};
use crate::cards::{Card, CardSet, Shuffler};
use crate::rules::stacked::{Legal, Move, View};

/// How little a bot wants a card.
type Distance = fn(&View, Card) -> u8;

pub struct Style {
    pub distance: Distance,
    /// Whether it would spend this card on a block.
    pub blocks_with: fn(&View, Card) -> bool,
}

impl Style {
    pub fn choose(&self, view: &View, dice: &mut Shuffler) -> Move {
        let (legal, hand) = (view.legal(), view.hand.faces());
        if legal.draw {
            return best_take(view, &legal).unwrap_or(Move::Draw);
        }
        best_build(view, &legal, hand)
            .map(|build| build.mv)
            .or_else(|| self.tallest_block(view, &legal))
            .or_else(|| furthest(view, legal.discards, self.distance, dice).map(Move::Discard))
            // Only when it is asked about a card that someone else chose to take.
            .or_else(|| legal.builds().chain(legal.blocking_moves()).next())
            .unwrap_or(Move::Draw)
    }

    fn tallest_block(&self, view: &View, legal: &Legal) -> Option<Move> {
        let is_worth_it = |mv: &Move| mv.card().is_some_and(|card| (self.blocks_with)(view, card));
        legal.blocking_moves().filter(is_worth_it).max_by_key(|mv| mv.card().map(Card::rank))
    }
}

pub fn furthest(
    view: &View,
    cards: CardSet,
    distance: Distance,
    dice: &mut Shuffler,
) -> Option<Card> {
    let (mut most, mut furthest) = (0, CardSet::EMPTY);
    for card in cards {
        let distance = distance(view, card);
        if distance > most {
            (most, furthest) = (distance, CardSet::EMPTY);
        }
        if distance == most {
            furthest = furthest.with(card);
        }
    }
    furthest.pick(|ties| dice.below(ties))
}

/// The take that makes the best build tallest, if any makes it taller. Of equals, the uppermost.
fn best_take(view: &View, legal: &Legal) -> Option<Move> {
    if !legal.can_take() {
        return None;
    }
    let (board, hand) = (&view.board, view.hand.faces());
    let height = |hand| best_build(view, &board.plays(hand), hand).map(|build| build.top.rank());
    let (mut best, mut tallest) = (None, height(hand));
    for card in board.within_reach() {
        let height = height(hand.with(card));
        if height > tallest {
            (best, tallest) = (Some(board.take_of(card)), height);
        }
    }
    best
}

fn best_build(view: &View, legal: &Legal, hand: CardSet) -> Option<Build> {
    builds(legal, hand)
        .filter(|build| build.top.rank() >= view.stacks().height(build.top.suit()))
        .max_by_key(|build| build.top.rank())
}
