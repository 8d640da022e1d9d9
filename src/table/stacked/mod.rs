//! What a table of STACKED! adds to the rules for the people who play at it.

pub mod fast_forward;
pub mod lessons;
pub mod pace;
pub mod prompt;
pub mod runs;
pub mod story;
#[cfg(test)]
mod tests;
mod undo;

use super::Table;
use crate::bots;
use crate::rules::stacked::{Move, State};

impl Table<State> {
    /// The next move, if it is a bot's turn.
    pub fn bot_move(&self) -> Option<Move> {
        let (seat, level) = self.bot_to_move()?;
        Some(bots::stacked::choose(level, &self.view(seat), self.bot_seed()))
    }
}
