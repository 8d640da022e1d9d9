//! What the host and a guest say to each other. A game's own parts travel as bytes, which its session reads.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Room;
use crate::players::Reaction;
use crate::rules::{GameKind, Seat};
use crate::session::Ms;

/// The first byte of every message. Any change to what follows it takes a new number.
pub const VERSION: u8 = 4;
pub const MAX_TO_HOST_BYTES: usize = 256;
/// Holds the longest game's moves, and is what every browser's data channel carries in one piece.
pub const MAX_TO_GUEST_BYTES: usize = 1 << 18;
pub const MAX_MOVES: usize = 20_000;

/// Why a message is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Breach {
    Malformed,
    TooLarge,
    TooFrequent,
    OtherVersion,
    /// The sender has no seat in the game on the table.
    NotSeated,
    OtherGame,
    Admitted,
    TooLong,
}

/// Why the host lets a guest go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Farewell {
    Full,
    Removed,
    Replaced,
    Closed,
    Locked,
    /// The host has gone over to a table that somebody else has opened in this one's place.
    Moved,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ToHost {
    /// `key` is the guest's secret, which wins its seat back after a drop.
    Hello {
        name: String,
        key: u64,
    },
    Pong {
        sent: Ms,
    },
    /// A `session::Sent`, for the game with this id.
    Move {
        game: u64,
        sent: Vec<u8>,
    },
    /// Asks for a ping now.
    Knock,
    React(Reaction),
    Leave,
    /// Asks what an invitation leads to, before joining.
    Look {
        key: u64,
    },
    Introduce(Introduction),
}

/// What a member says of themselves, beside their name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Introduction {
    pub face: Option<u8>,
    /// By game, whether they have yet to be shown how it is played.
    pub is_new: [bool; GameKind::ALL.len()],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToGuest {
    /// After `patience` with no word, either end counts as dropped.
    Ping {
        sent: Ms,
        patience: u16,
    },
    Room(Room),
    /// A `session::Update`. With `is_first` its events are the past, told to someone who has just sat down.
    Update {
        update: Vec<u8>,
        is_first: bool,
    },
    Refused(Breach),
    /// All that a guest needs to deal the finished game again and play it through.
    Finish {
        deal: u64,
        moves: Vec<u8>,
    },
    Farewell(Farewell),
    Reacted(Seat, Reaction),
    /// For somebody who is only looking. Its `you` means nothing.
    Preview(Room),
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("every list has a known length")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Breach> {
    match postcard::take_from_bytes(bytes) {
        Ok((value, [])) => Ok(value),
        _ => Err(Breach::Malformed),
    }
}

pub fn write(message: &impl Serialize) -> Vec<u8> {
    encode(&(VERSION, message))
}

pub fn read<M: DeserializeOwned>(bytes: &[u8], limit: usize) -> Result<M, Breach> {
    match bytes {
        _ if bytes.len() > limit => Err(Breach::TooLarge),
        [] => Err(Breach::Malformed),
        [VERSION, body @ ..] => decode(body),
        _ => Err(Breach::OtherVersion),
    }
}
