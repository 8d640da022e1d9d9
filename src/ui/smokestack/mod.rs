//! Smokestack on screen: the table that every kind of game shares, and the games played on this device.

mod director;
mod dock;
mod keyboard;
mod local;
mod middle;
mod plate;
mod real_time;
mod scramble;
mod signs;
mod slot;
mod table;
mod touch;
mod turns;

pub use keyboard::{SHORTCUTS, TABLE_SHORTCUTS};
pub use local::local_game;
pub use scramble::Scramble;
pub use table::SmokestackTable;
