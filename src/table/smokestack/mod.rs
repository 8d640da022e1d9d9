//! Smokestack at the table: bots in real time and in turns, and what may be undone.

mod driver;
pub mod lessons;
mod pace;
pub mod story;
#[cfg(test)]
mod tests;

pub use driver::{Driver, Happening};
pub use pace::{Speed, Timing};

use super::Table;
use crate::bots::smokestack::choose;
use crate::rules::smokestack::{Event, Move, State};

impl Table<State> {
    /// When taking turns, the next move of the bot whose turn it is.
    pub fn bot_move(&self) -> Option<Move> {
        let (seat, level) = self.bot_to_move()?;
        Some(Move::Act { at: 0, seat, action: choose(level, &self.view(seat), self.bot_seed()) })
    }

    /// Plays a table of bots to its end, in real time or in turns, or until it has `max_moves` moves.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn play_out(&mut self, timing: Timing, max_moves: usize) {
        let mut driver = Driver::new(timing, self.bot_seed());
        while self.record().moves().len() < max_moves {
            if let Some(mv) = self.bot_move() {
                if self.play(mv).is_err() {
                    return;
                }
            } else if let Some(now) = driver.next_wake(self) {
                driver.advance(self, now);
            } else {
                return;
            }
        }
    }

    /// Whether the last move is a swap of the turn that is still going on. Any other move shows new cards.
    pub fn can_undo_swap(&self) -> bool {
        self.to_move().is_some() && matches!(self.log().last(), Some((_, Event::Swapped { .. })))
    }
}
