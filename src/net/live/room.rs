//! Who is at a table, as the host tells it.

use serde::{Deserialize, Serialize};

use crate::cards::SEED_LIMIT;
use crate::players::{FACES, Level, Player, portraits};
use crate::record::{About, Mode, PublicKey, Series};
use crate::rules::{Seat, Seats, Setup};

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
    /// For their places in this evening's games.
    pub points: u16,
    pub face: Option<u8>,
    pub has_hints: bool,
    /// Whether the game waits a little while they read how it is played.
    pub is_reading: bool,
    /// An offer to take the evening over is sealed to it.
    pub key: Option<PublicKey>,
}

impl Member {
    pub fn player(&self) -> Player {
        Player { bot: self.bot, face: self.face, ..Player::person(&self.name) }
    }
}

/// Of two tables that carry one evening on, the greater stands: the later, and then the one whose host sat earlier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Succession {
    pub generation: u16,
    pub precedence: u8,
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
    /// The members who would play if a game were dealt next.
    pub next: Seats,
    /// How many games the evening has had.
    pub games: u16,
    /// Whether the host has ended the evening, so that its podium shows.
    pub is_ended: bool,
    pub succession: Succession,
}

impl Room {
    pub fn is_sound(&self) -> bool {
        let members = self.members.len();
        let is_tidy = |member: &Member| {
            Player::person(&member.name).name == member.name
                && member.face.is_none_or(|face| face < FACES)
        };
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

    /// By member, the portrait that shows.
    pub fn portraits(&self) -> Vec<usize> {
        portraits(&Vec::from_iter(self.members.iter().map(Member::player)))
    }

    /// The members who have points, best first, each with their place from 1.
    pub fn podium(&self) -> Vec<(Seat, usize)> {
        let merit = |seat: Seat| (self.members[seat].points, self.members[seat].wins);
        let seats = || (0..self.members.len()).filter(|&seat| self.members[seat].points > 0);
        let place = |seat| 1 + seats().filter(|&other| merit(other) > merit(seat)).count();
        let mut podium = Vec::from_iter(seats().map(|seat| (seat, place(seat))));
        tiny_sort::stable::sort_by_key(&mut podium, |it| it.1);
        podium
    }

    /// Whether the session that a guest had in this room still holds in the next.
    pub fn has_same_game(&self, next: &Room) -> bool {
        self.setup == next.setup && self.about() == next.about()
    }

    /// The details of the game on the table, as far as a guest knows them.
    pub fn about(&self) -> Option<About> {
        Some(About {
            id: self.game?,
            players: self.members[..self.seated].iter().map(Member::player).collect(),
            mode: Mode::Live,
            series: self.series.clone(),
            own_seat: self.own_seat(),
            watched: self.own_seat().is_none(),
            ..About::default()
        })
    }
}
