//! A gentle player: it builds whenever it can, but is a little careless about which far card it lets go.

use super::{plain::Style, yardstick};
use crate::cards::{ACE, Card, Shuffler};
use crate::rules::stacked::{Move, View};

/// Cards this far from being played all look alike to it.
const HORIZON: u8 = 7;

pub fn choose(view: &View, dice: &mut Shuffler) -> Move {
    Style { distance, blocks_from: ACE }.choose(view, dice)
}

fn distance(view: &View, card: Card) -> u8 {
    match yardstick::distance(view, card) {
        u8::MAX => u8::MAX,
        distance => distance.min(HORIZON),
    }
}
