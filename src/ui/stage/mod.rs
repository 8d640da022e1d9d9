//! What the tables of both games share: the frame, touch, keys, sound, the curtain and the result.

mod cue;
mod curtain;
mod frame;
mod gesture;
pub mod keys;
mod result;
mod sitting;

pub use cue::Cue;
pub use curtain::Curtain;
pub use frame::Frame;
pub use gesture::{CardButton, Gesture, follow_pointers};
pub use result::{ResultPanel, headline};
pub use sitting::Sitting;
