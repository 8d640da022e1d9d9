//! The fixed player that others are measured against. Never tune it.

use super::plain::Style;
use crate::cards::{Card, Shuffler};
use crate::rules::stacked::{Move, View};

pub fn choose(view: &View, dice: &mut Shuffler) -> Move {
    Style { distance, blocks_with: |_, _| true }.choose(view, dice)
}

pub fn distance(view: &View, card: Card) -> u8 {
    let stacks = view.stacks();
    let height = stacks.height(card.suit());
    if card.rank() <= height || view.hand.more_than(1).contains(card) {
        return u8::MAX;
    }
    let elsewhere = stacks.active().is_some_and(|stack| stack.top.suit() != card.suit());
    card.rank() - height + if elsewhere { 4 } else { 0 }
}
