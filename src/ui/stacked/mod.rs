//! STACKED! on screen.

mod controls;
mod director;
mod fast_forward;
mod hand;
mod local;
mod news;
mod piles;
mod race;
mod shortcuts;
mod table;
mod tracker;

pub use controls::{Controls, Held};
pub use local::local_game;
pub use news::log_list;
pub use table::StackedTable;
