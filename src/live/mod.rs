//! Live tables: the protocol between a host and its guests (docs/live.md). Bytes and time are passed in.
//!
//! The host's own player is a [`Guest`] like the others, on a line with no delay.

mod guest;
mod host;
mod message;
mod qr;
mod servers;
mod signal;
#[cfg(test)]
mod tests;

pub use guest::{Guest, News};
pub use host::{HOME, Host, LineId, Unreadable};
pub use message::{
    Breach, Farewell, MAX_MEMBERS, MAX_TO_GUEST_BYTES, Presence, Room, answer_older,
};
pub use qr::read_qr;
pub use servers::{BadServers, Server, read_servers};
pub use signal::Signal;

use crate::session::Ms;

/// The other end counts as dropped after this long without a word.
const SILENCE: Ms = 5_000;
