//! Handing a link to somebody.

mod game;
mod link;
mod text;

pub use game::{ShareButton, ShareDialog, TurnLink, challenge_verdict};
pub use link::{Qr, Share};
pub use text::ShareText;
