//! The plain controls that every screen is made of.

mod button;
mod dialog;
mod flow;
mod inputs;
mod messages;
mod page;
mod question;
pub mod tap_guard;

pub use button::{Button, Door, LinkButton};
pub use dialog::{Confirm, Dialog, has_dialog};
pub use flow::{Remount, WhileSome, count_up};
pub use inputs::{Choice, LinesForm, TextField, Toggle};
pub use messages::{Messages, announce, announce_soon, forget_announcements, toast};
pub use page::{Bar, DeadEnd, Page, Redirect, set_title, title};
pub use question::{Question, Questions};
