//! The STACKED! bots (docs/bots.md). They keep nothing between moves, so a game can resume anywhere.

mod builds;
mod yardstick;

use crate::cards::{Card, CardSet, Shuffler};
use crate::players::Level;
use crate::rules::stacked::{Move, View};

/// The bot's next move. It must be this seat's turn.
pub fn choose(_level: Level, view: &View, seed: u64) -> Move {
    yardstick::choose(view, &mut Shuffler::new(seed))
}

/// A sensible discard for a turn that plays itself. `None` if every card is pinned.
pub fn spare_card(view: &View, pinned: CardSet) -> Option<Card> {
    yardstick::furthest(view, view.hand.faces() - pinned, &mut Shuffler::new(0))
}
