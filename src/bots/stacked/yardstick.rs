//! The fixed player that others are measured against. Never tune it.

use super::builds::{Build, builds};
use crate::cards::{Card, CardSet, Shuffler};
use crate::rules::stacked::{Legal, Move, View};

pub fn choose(view: &View, chance: &mut Shuffler) -> Move {
    let (legal, hand) = (view.legal(), view.hand.faces());
    if legal.draw {
        return if legal.take && take_builds_taller(view) { Move::Take } else { Move::Draw };
    }
    best_build(view, &legal, hand)
        .map(|build| build.mv)
        .or_else(|| tallest_block(&legal))
        .or_else(|| furthest(view, legal.discards, chance).map(Move::Discard))
        // Only when it is asked about a card that someone else chose to take.
        .or_else(|| legal.builds().next())
        .unwrap_or(Move::Draw)
}

fn take_builds_taller(view: &View) -> bool {
    let reach =
        |hand| best_build(view, &view.board.plays(hand), hand).map(|build| build.top.rank());
    let hand = view.hand.faces();
    view.board.discard.top().is_some_and(|top| reach(hand.with(top)) > reach(hand))
}

fn best_build(view: &View, legal: &Legal, hand: CardSet) -> Option<Build> {
    builds(legal, hand)
        .filter(|build| build.top.rank() >= view.stacks().height(build.top.suit()))
        .max_by_key(|build| build.top.rank())
}

fn tallest_block(legal: &Legal) -> Option<Move> {
    legal.blocking_moves().max_by_key(|&mv| match mv {
        Move::Block(_, card) => card.rank(),
        _ => 0,
    })
}

pub fn furthest(view: &View, cards: CardSet, chance: &mut Shuffler) -> Option<Card> {
    let stacks = view.stacks();
    let (mut most, mut furthest) = (0, CardSet::EMPTY);
    for card in cards {
        let height = stacks.height(card.suit());
        let distance = if card.rank() <= height || view.hand.more_than(1).contains(card) {
            u8::MAX
        } else {
            let elsewhere = stacks.active().is_some_and(|stack| stack.top.suit() != card.suit());
            card.rank() - height + if elsewhere { 4 } else { 0 }
        };
        if distance > most {
            (most, furthest) = (distance, CardSet::EMPTY);
        }
        if distance == most {
            furthest = furthest.with(card);
        }
    }
    furthest.iter().nth(chance.below(furthest.len().max(1)))
}
