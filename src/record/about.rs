//! The product's own fields of a record. None changes a result, so one that makes no sense is left out, not refused.

use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Map, Value};

use super::notation::{read_cards, write_cards};
use super::{Mail, Series, is_default, lenient};
use crate::cards::SEED_LIMIT;
use crate::players::{FACES, Level, Player, Post, Speed, Unnamed, tidy_name, with_distinct_names};
use crate::record::Secret;
use crate::rules::Seat;

/// Far above any game's length, and low enough to add to on every platform.
pub(super) const MAX_MOVE_NUMBER: usize = 1 << 30;

/// How the people in a game reach the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// One person against bots, or several who pass the device.
    #[default]
    Device,
    /// Smokestack with open hands round one screen.
    Tabletop,
    Link,
    Live,
}

impl Mode {
    pub(super) const ALL: [Mode; 4] = [Mode::Device, Mode::Tabletop, Mode::Link, Mode::Live];
}

/// A friend's result on the same deal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    pub name: String,
    pub won: bool,
    /// Their tallest stack, or their points.
    pub score: u8,
    /// Their turns of STACKED!, or their seconds of Smokestack.
    pub length: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub assisted: bool,
}

/// A calendar date, in no time zone.
pub type Day = chrono::NaiveDate;

/// The day of the player's first move, and of the latest move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    pub first: Day,
    pub last: Day,
}

/// Read it with [`About::read`], which adds the players and checks the rest.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct About {
    /// Tells this game from every other, on every device. Below 2^53; 0 in a record from elsewhere.
    #[serde(skip_serializing_if = "is_default")]
    pub id: u64,
    /// One per seat.
    #[serde(serialize_with = "StoredPlayer::write_all", skip_deserializing)]
    pub players: Vec<Player>,
    #[serde(skip_serializing_if = "is_default")]
    pub mode: Mode,
    /// The deal number, unless the game began from a set position.
    #[serde(skip_serializing_if = "is_default")]
    pub deal: Option<u64>,
    /// In a game by link, how many moves were made before this record's start.
    #[serde(skip_serializing_if = "is_default")]
    pub skipped: usize,
    /// Whether a hint was used, or an undo went back past a revealed card.
    #[serde(skip_serializing_if = "is_default")]
    pub assisted: bool,
    /// The date, as `YYYY-MM-DD`, of which this is the daily game.
    #[serde(skip_serializing_if = "is_default")]
    pub daily: Option<String>,
    /// In a daily game, once its player has moved. Links leave it out.
    #[serde(skip_serializing_if = "is_default")]
    pub played: Option<Played>,
    #[serde(skip_serializing_if = "is_default")]
    pub challenge: Option<Challenge>,
    /// The match that this game is part of.
    #[serde(rename = "match", skip_serializing_if = "is_default")]
    pub series: Option<Series>,
    /// The slowest speed at which bots have played this game in real time. A challenge holds its bots to it.
    #[serde(skip_serializing_if = "is_default")]
    pub speed: Option<Speed>,
    /// Whether the only person gave up, or by link all but one. That closes the game, and is no move.
    #[serde(skip_serializing_if = "is_default")]
    pub resigned: bool,
    /// Whether this is somebody else's game, kept only to be watched. Links leave it out.
    #[serde(skip_serializing_if = "is_default")]
    pub watched: bool,
    /// Whether it was split off from a saved game, by an old turn link or an import. Links leave it out.
    #[serde(skip_serializing_if = "is_default")]
    pub copy: bool,
    /// In a game by link or at a live table, the seat that was last played from this device. Links leave it out.
    #[serde(skip_serializing_if = "is_default")]
    pub own_seat: Option<Seat>,
    /// In a game by link whose turns deliver themselves. It leaves the device only in a turn link or a whole backup.
    #[serde(skip_serializing_if = "is_default")]
    pub mailbox: Option<Secret>,
    #[serde(skip_serializing_if = "is_default")]
    pub mail: Mail,
}

impl About {
    pub fn people(&self) -> Vec<Seat> {
        (0..self.players.len()).filter(|&seat| self.players[seat].is_person()).collect()
    }

    /// The seat of the only person, in a game against bots alone.
    pub fn solo(&self) -> Option<Seat> {
        match self.people()[..] {
            [seat] => Some(seat),
            _ => None,
        }
    }

    /// Names the only person for a friend to read. A bot of that name gets another.
    pub fn sign(&mut self, typed: &str) {
        if let Some(seat) = self.solo() {
            self.players[seat].name = Player::typed(typed, Unnamed::Friend).name;
            self.players = with_distinct_names(std::mem::take(&mut self.players));
        }
    }

    /// For somebody else's game, whose player is not the reader.
    pub fn disown(&mut self) {
        if self
            .solo()
            .is_some_and(|seat| Unnamed::read(&self.players[seat].name) == Some(Unnamed::You))
        {
            self.sign("");
        }
    }

    /// The day of which this is the player's own daily game.
    pub fn day(&self) -> Option<Day> {
        self.daily.as_ref().filter(|_| !self.watched)?.parse().ok()
    }

    /// From a record's fields, for a game of this many seats.
    pub fn read(fields: &Map<String, Value>, seats: usize) -> About {
        let mut about: About = lenient(fields);
        let listed =
            |seat: Seat| StoredPlayer::read(fields.get("players")?.get(seat)?.as_object()?);
        let unnamed = |seat: Seat| Player::unnamed(Unnamed::Seat(seat));
        if let Some(it) = &mut about.challenge {
            it.name = tidy_name(&it.name);
        }
        About {
            id: if about.id < SEED_LIMIT { about.id } else { 0 },
            players: (0..seats).map(|seat| listed(seat).unwrap_or_else(|| unnamed(seat))).collect(),
            deal: about.deal.filter(|&deal| deal < SEED_LIMIT),
            skipped: if about.skipped <= MAX_MOVE_NUMBER { about.skipped } else { 0 },
            daily: about.daily.filter(|date| is_date(date)),
            series: about.series.filter(|series| !series.is_over() && series.points.len() == seats),
            own_seat: about.own_seat.filter(|&seat| seat < seats),
            ..about
        }
    }
}

pub(super) fn is_date(text: &str) -> bool {
    text.len() == 10 && text.is_ascii()
}

/// A [`Player`] as a record has it.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredPlayer {
    name: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    bot: Option<Level>,
    #[serde(skip_serializing_if = "is_default")]
    auto: bool,
    #[serde(skip_serializing_if = "is_default")]
    pinned: String,
    #[serde(skip_serializing_if = "is_default")]
    seen: Option<usize>,
    #[serde(skip_serializing_if = "is_default")]
    face: Option<u8>,
    #[serde(skip_serializing_if = "is_default")]
    post: Post,
}

impl StoredPlayer {
    fn read(fields: &Map<String, Value>) -> Option<Player> {
        let StoredPlayer { name, bot, auto, pinned, seen, face, post } = lenient(fields);
        let pinned = read_cards(&pinned).unwrap_or_default().into_iter().collect();
        let seen = seen.filter(|&seen| seen <= MAX_MOVE_NUMBER);
        let face = face.filter(|&face| face < FACES);
        Some(Player { name: tidy_name(&name?), bot, auto, pinned, seen, face, post })
    }

    fn write_all<S: Serializer>(players: &[Player], out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(players.iter().cloned().map(
            |Player { name, bot, auto, pinned, seen, face, post }| {
                let pinned = write_cards(&Vec::from_iter(pinned));
                StoredPlayer { name: Some(name), bot, auto, pinned, seen, face, post }
            },
        ))
    }
}
