//! What the other people in a game by link know of one of them.

use serde::{Deserialize, Serialize};

/// All that people can say to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reaction {
    Hello,
    WellPlayed,
    Wow,
    Oops,
    Thanks,
}

impl Reaction {
    /// Links name a reaction by its index here.
    pub const ALL: [Reaction; 5] =
        [Reaction::Hello, Reaction::WellPlayed, Reaction::Wow, Reaction::Oops, Reaction::Thanks];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Post {
    /// When they took a free seat, in seconds since 1970.
    pub joined: u32,
    /// The number of their latest turn, counting from 1 the turns that any person has played themselves.
    pub turn: u16,
    /// What they said with that turn.
    pub reaction: Option<Reaction>,
    pub has_resigned: bool,
    /// They use no relay, so each turn must reach them as a link.
    pub is_by_hand: bool,
    /// The earlier games that they have won, from rematch to rematch.
    pub wins: u16,
    /// Whether a device of theirs has said that it holds the game as it stands.
    pub has_got: bool,
    pub has_seen_result: bool,
}
