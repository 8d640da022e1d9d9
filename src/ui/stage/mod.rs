//! What the tables of both games share: the frame, touch, keys, motion, sound, the curtain and the result.

mod cue;
mod curtain;
mod frame;
mod gesture;
pub mod keys;
mod motion;
mod result;
mod sitting;

pub use cue::Cue;
pub use curtain::Curtain;
pub use frame::Frame;
pub use gesture::{CardButton, Gesture, follow_pointers};
pub use motion::Scene;
pub use result::{ResultPanel, headline};
pub use sitting::Sitting;
