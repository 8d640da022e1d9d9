//! The STACKED! bots (docs/bots.md). They keep nothing between moves, so a game can resume anywhere.

mod builds;
#[cfg(any(test, feature = "tuner"))]
pub mod calibration;
mod census;
mod easy;
mod expert;
mod normal;
mod plain;
mod rivals;
#[cfg(test)]
pub mod tests;
#[cfg(not(target_arch = "wasm32"))]
pub mod trial;
#[cfg(feature = "tuner")]
pub mod tuner;
mod urgent;

mod yardstick;

pub use builds::builds;
pub use census::Census;
pub use expert::{Appraiser, weights};
pub use normal::{is_useless, spare_card};
pub use urgent::winning_move;

use rivals::Habits;

use crate::cards::Shuffler;
use crate::players::Level;
use crate::rules::stacked::{Move, View};

/// The bot's next move. It must be this seat's turn.
pub fn choose(level: Level, view: &View, seed: u64) -> Move {
    choose_by(level, view, &mut Shuffler::new(seed))
}

/// Whether the bot cannot move until the expert's [`weights`] have come.
pub fn needs_weights(level: Level) -> bool {
    level == Level::Expert || Habits::of(level).asks_expert()
}

fn choose_by(level: Level, view: &View, dice: &mut Shuffler) -> Move {
    match level {
        Level::Easy => easy::choose(view, dice),
        Level::Normal => normal::choose(view, dice),
        Level::Expert => expert::choose(view, dice),
        Level::Yardstick => yardstick::choose(view, dice),
        rival => Habits::of(rival).choose(view, dice),
    }
}
