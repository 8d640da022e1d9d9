//! The plain controls that every screen is made of.

mod button;
mod dialog;
mod flow;
mod inputs;
mod loaded;
mod messages;
mod page;
mod question;
pub mod tap_guard;

use leptos::prelude::*;

pub use button::{Button, Door, LinkButton};
pub use dialog::{Confirm, Dialog, Popup, has_dialog};
pub use flow::{Each, If, IfSome, Remount, WhileSome, after_change, count_up, effect, memo};
pub use inputs::{Choice, Form, LinesForm, TextField, Toggle};
pub use loaded::Loaded;
pub use messages::{Messages, announce, announce_soon, forget_announcements, toast};
pub use page::{Bar, DeadEnd, Page, Redirect, Title, set_title};
pub use question::{Question, Questions};

/// Provides the contexts that the kit's parts share.
pub(super) fn provide() {
    provide_context(messages::Noticeboard::default());
    provide_context(question::Asked::default());
    provide_context(Title(RwSignal::new(document().title())));
    tap_guard::install();
}
