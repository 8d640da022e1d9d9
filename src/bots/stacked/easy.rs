//! A gentle player: it builds whenever it can, but is a little careless about which far card it lets go.

use super::{plain::Style, yardstick};
use crate::cards::{Card, Shuffler};
use crate::rules::stacked::{Move, View};

pub fn choose(view: &View, dice: &mut Shuffler) -> Move {
    Style { distance, blocks_with: |_, _| true }.choose(view, dice)
}

fn distance(view: &View, card: Card) -> u8 {
    // Cards that are half a suit or more from being played all look alike to it.
    let horizon = view.board.options.goal.div_ceil(2);
    match yardstick::distance(view, card) {
        u8::MAX => u8::MAX,
        distance => distance.min(horizon),
    }
}
