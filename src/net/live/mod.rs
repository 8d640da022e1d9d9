//! Live tables: the protocol between a host and its guests (docs/online.md). Bytes and time are passed in.
//!
//! The host's own player is a [`Guest`] like the others, on a line with no delay.

mod guest;
mod host;
mod message;
mod online;
mod room;
mod roster;
mod servers;
mod signal;
#[cfg(test)]
pub mod tests;

pub use guest::{Guest, TableNews};
pub use host::{HOME, Host, LineId, Revision, Unreadable};
pub use message::{Breach, Farewell, Introduction, MAX_TO_GUEST_BYTES};
pub use online::{Invitation, Offer, OnlineGuest, OnlineHost, TableKeys, read_offer, write_offer};
pub use room::{MAX_MEMBERS, Member, Presence, Room, Succession};
pub use roster::{Roster, public_key};
pub use servers::{BadServers, Server, read_servers};
pub use signal::Signal;

use crate::session::Ms;

/// The other end counts as dropped after this long without a word, while pings are quick.
const SILENCE: Ms = 5_000;
