//! Direct connections between browsers in one room, as the page is asked to make them.

use crate::net::live::LineId;

/// A number that tells a table from every other that the page has been at, and a line of it.
pub type PeerId = (u32, LineId);

#[derive(Clone, Debug, PartialEq)]
pub enum PeerCommand {
    /// Makes an offer, or answers this one.
    Open(PeerId, Option<String>),
    Accept(PeerId, String),
    Send(PeerId, Vec<u8>),
    Close(PeerId),
}

pub enum PeerEvent {
    /// This side's offer or answer is ready.
    Described(String),
    Open,
    Message(Vec<u8>),
    /// No route to the other side works, for now.
    Failed,
    Closed,
    /// The browser would not make the connection, in its own words.
    Broken(String),
}

/// Why the last attempt to connect in the same room went wrong.
#[derive(Clone, Debug, PartialEq)]
pub enum PeerTrouble {
    NoAddress,
    Refused(String),
    GuestUnreached,
    HostUnreached,
}
