//! Who is at a table, as the host tells it.

use serde::{Deserialize, Serialize};

use crate::cards::SEED_LIMIT;
use crate::players::{Level, Player};
use crate::record::{About, Mode, Series};
use crate::rules::{Seat, Setup};

/// People and bots, seated or not.
pub const MAX_MEMBERS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Presence {
    Here,
    Dropped,
    /// Dropped, with a bot in the seat until they are back.
    StoodIn,
    /// Gone on purpose in mid-game. A bot plays the seat to the end.
    Left,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub name: String,
    pub bot: Option<Level>,
    pub presence: Presence,
    /// The games won at this table.
    pub wins: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    /// Of the game on the table, or else of the next.
    pub setup: Setup,
    /// How many games a match has. 1 is no match.
    pub match_length: u8,
    pub is_locked: bool,
    /// In seat order.
    pub members: Vec<Member>,
    pub host: Seat,
    pub you: Seat,
    /// The id of the game on the table, which the first `seated` members play. The others watch.
    pub game: Option<u64>,
    pub seated: usize,
    /// The match that this game is part of.
    pub series: Option<Series>,
}

impl Room {
    pub fn is_sound(&self) -> bool {
        let members = self.members.len();
        let is_tidy = |member: &Member| Player::person(&member.name).name == member.name;
        members <= MAX_MEMBERS
            && self.host.max(self.you) < members
            && self.seated <= members
            && self.game.is_none_or(|id| id < SEED_LIMIT)
            && self.members.iter().all(is_tidy)
            && self.series.as_ref().is_none_or(|it| !it.is_over() && it.points.len() == self.seated)
    }

    /// `None` for somebody who watches.
    pub fn own_seat(&self) -> Option<Seat> {
        (self.you < self.seated).then_some(self.you)
    }

    /// Whether the session that a guest had in this room still holds in the next.
    pub fn has_same_game(&self, next: &Room) -> bool {
        self.setup == next.setup && self.about() == next.about()
    }

    /// The details of the game on the table, as far as a guest knows them.
    pub fn about(&self) -> Option<About> {
        let player = |member: &Member| Player { bot: member.bot, ..Player::person(&member.name) };
        Some(About {
            id: self.game?,
            players: self.members[..self.seated].iter().map(player).collect(),
            mode: Mode::Live,
            series: self.series.clone(),
            own_seat: self.own_seat(),
            watched: self.own_seat().is_none(),
            ..About::default()
        })
    }
}
