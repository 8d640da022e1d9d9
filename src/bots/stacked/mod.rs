//! The STACKED! bots (docs/bots.md). They keep nothing between moves, so a game can resume anywhere.

mod builds;
mod census;
mod easy;
mod expert;
mod normal;
mod plain;
#[cfg(test)]
pub mod tests;
#[cfg(not(target_arch = "wasm32"))]
pub mod trial;
#[cfg(feature = "tuner")]
pub mod tuner;
mod urgent;
pub mod weights;
mod yardstick;

pub use census::Census;
pub use expert::chance_after;
pub use normal::spare_card;
pub use urgent::winning_move;

use crate::cards::Shuffler;
use crate::players::Level;
use crate::rules::stacked::{Move, View};

/// The bot's next move. It must be this seat's turn.
pub fn choose(level: Level, view: &View, seed: u64) -> Move {
    let choose = match level {
        Level::Easy => easy::choose,
        Level::Normal => normal::choose,
        Level::Expert => expert::choose,
        Level::Yardstick => yardstick::choose,
    };
    choose(view, &mut Shuffler::new(seed))
}
