//! The screens of puzzles.

mod hub;
mod lapses;
mod pack;
mod rated;
mod rush;
mod table;

pub use hub::PuzzlesPage;
pub use lapses::Lapses;
pub use rated::{DailyPuzzle, NumberedPuzzle, PuzzleRun};
pub use rush::PuzzleRush;
