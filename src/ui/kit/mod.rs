//! The plain controls that every screen is made of. None is generic, so each is in the download once.

mod button;
mod dialog;
mod flow;
mod inputs;
mod messages;
mod page;
pub mod tap_guard;

pub use button::{Button, LinkButton};
pub use dialog::{Confirm, Dialog};
pub use flow::{Keyed, When, classes, trickle, watch};
pub use inputs::{Choice, TextField, Toggle};
pub use messages::{Messages, announce, forget_announcements, toast};
pub use page::{Bar, Page};
