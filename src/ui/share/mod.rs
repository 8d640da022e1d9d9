//! Handing a link to somebody.

mod game;
mod link;

pub use game::{ShareButton, ShareDialog, TurnLink, challenge_verdict};
pub use link::Share;
