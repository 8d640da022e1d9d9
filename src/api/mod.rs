//! The public interface. It is a promise, so it wraps the engine's own types and shows none of them.

mod bot;
mod card;
mod contest;
mod each_game;
mod error;
mod game;
mod report;
mod rules;
mod view;

pub use bot::{Bot, Entrant};
pub use card::{Card, Move};
pub use contest::Contest;
pub use error::Error;
pub use game::Game;
pub use report::Report;
pub use rules::Rules;
pub use view::{Stack, View};
