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
mod wire;

pub use guest::{Guest, News, Shown};
pub use host::{HOME, Host, LineId};
pub use message::{AnySight, MAX_MEMBERS, MAX_TO_GUEST_BYTES, Play, Presence, Room, Setup};
pub use qr::read_qr;
pub use servers::{Server, read_servers};
pub use signal::Signal;

pub use crate::rules::smokestack::Ms;

/// The other end counts as dropped after this long without a word.
const SILENCE: Ms = 5_000;
