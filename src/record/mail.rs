//! What a device keeps of a game by link, beside all that its turn links say.

use serde::{Deserialize, Serialize};

use super::Secret;
use crate::rules::Seat;

pub type PublicKey = [u8; 32];

/// More devices than this in one game are not offered its rematch.
pub const MAX_KEYS: usize = 32;

/// A rematch. Of two the lower stands.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Offer {
    pub seat: Seat,
    /// The new game's secret, once for each device's key.
    pub sealed: Vec<Vec<u8>>,
}

/// What this device has had to give up, until its player has read that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SetAside {
    OwnTurn,
    OtherTurn,
    /// Somebody else took the seat first.
    Seat,
}

/// Like the mailbox's secret, it is left out of a game's file and of a bug report.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Mail {
    /// This device's private key for the game follows from it.
    pub own_key: Option<Secret>,
    /// Those of every device in the game, in order.
    pub keys: Vec<PublicKey>,
    pub offer: Option<Offer>,
    /// The id of the game that this device has dealt to follow this one.
    pub sequel: Option<u64>,
    /// Whether it follows another, so that the same people find it without a link.
    pub is_sequel: bool,
    /// While this device's person is in mid-turn, how many moves had been made as that began.
    pub turn_began: Option<usize>,
    pub set_aside: Option<SetAside>,
    /// The name of this device's person, while their seat is somebody else's and no other is free.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub displaced: Option<String>,
}

impl Mail {
    pub fn add_keys(&mut self, keys: &[PublicKey]) {
        self.keys.extend(keys);
        tiny_sort::stable::sort(&mut self.keys);
        self.keys.dedup();
        self.keys.truncate(MAX_KEYS);
    }
}
