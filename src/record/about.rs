//! The product's own fields of a record. None changes a result, so one that makes no sense is left out, not refused.

use serde_json::Value;

use super::notation::write_cards;
use super::{Fields, Series, object};
use crate::cards::SEED_LIMIT;
use crate::players::{Level, Player, Speed};
use crate::rules::Seat;

/// Far above any game's length, and low enough to add to on every platform.
pub(super) const MAX_MOVE_NUMBER: usize = 1 << 30;

/// How the people in a game reach the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

    fn id(self) -> &'static str {
        ["device", "tabletop", "link", "live"][self as usize]
    }
}

/// A friend's result on the same deal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub name: String,
    pub won: bool,
    /// Their tallest stack, or their points.
    pub score: u8,
    /// Their turns of STACKED!, or their seconds of Smokestack.
    pub length: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct About {
    /// Tells this game from every other, on every device. Below 2^53; 0 in a record from elsewhere.
    pub id: u64,
    /// One per seat.
    pub players: Vec<Player>,
    pub mode: Mode,
    /// The deal number, unless the game began from a set position.
    pub deal: Option<u64>,
    /// In a game by link, how many moves were made before this record's start.
    pub skipped: usize,
    /// Whether a hint was used, or an undo went back past a revealed card.
    pub assisted: bool,
    /// The date, as `YYYY-MM-DD`, of which this is the daily game.
    pub daily: Option<String>,
    pub challenge: Option<Challenge>,
    /// The match that this game is part of.
    pub series: Option<Series>,
    /// The slowest speed at which bots have played this game in real time. A challenge holds its bots to it.
    pub speed: Option<Speed>,
    /// Whether the only person gave up. That closes the game as a loss, and is no move.
    pub resigned: bool,
    /// Whether this is somebody else's game, kept only to be watched. Links leave it out.
    pub watched: bool,
    /// Whether it was split off from a saved game by an old turn link. Links leave it out.
    pub copy: bool,
    /// In a game by link or at a live table, the seat that was last played from this device. Links leave it out.
    pub own_seat: Option<Seat>,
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

    pub fn read(fields: Fields, seats: usize) -> About {
        let number = |field| fields.number(field).ok().filter(|&number| number < SEED_LIMIT);
        let listed = fields.list("players").unwrap_or_default();
        let player = |seat: Seat| {
            listed
                .get(seat)
                .and_then(read_player)
                .unwrap_or_else(|| Player::person(&format!("Player {}", seat + 1)))
        };
        About {
            id: number("id").unwrap_or(0),
            players: (0..seats).map(player).collect(),
            mode: Mode::ALL
                .into_iter()
                .find(|mode| fields.text("mode") == Ok(mode.id()))
                .unwrap_or_default(),
            deal: number("deal"),
            skipped: move_number(fields, "skipped").unwrap_or(0),
            assisted: fields.flag("assisted").unwrap_or(false),
            daily: fields.text("daily").ok().filter(|date| is_date(date)).map(str::to_owned),
            challenge: fields.get("challenge").ok().and_then(read_challenge),
            series: fields.get("match").ok().and_then(|value| Series::read(value, seats)),
            ..About::default()
        }
    }

    pub(super) fn fields(&self) -> Vec<(&'static str, Value)> {
        vec![
            ("id", (self.id != 0).then_some(self.id).into()),
            ("players", self.players.iter().map(write_player).collect()),
            ("mode", (self.mode != Mode::Device).then_some(self.mode.id()).into()),
            ("deal", self.deal.into()),
            ("skipped", (self.skipped != 0).then_some(self.skipped).into()),
            ("assisted", self.assisted.then_some(true).into()),
            ("daily", self.daily.as_deref().into()),
            ("challenge", self.challenge.as_ref().map(write_challenge).into()),
            ("match", self.series.as_ref().map(Series::write).into()),
        ]
    }
}

pub(super) fn is_date(text: &str) -> bool {
    text.len() == 10 && text.is_ascii()
}

fn move_number(fields: Fields, field: &str) -> Option<usize> {
    fields.small(field).ok().filter(|&number| number <= MAX_MOVE_NUMBER)
}

fn read_player(value: &Value) -> Option<Player> {
    let fields = Fields::of("player", value).ok()?;
    Some(Player {
        bot: fields.text("bot").ok().and_then(Level::from_id),
        auto: fields.flag("auto").unwrap_or(false),
        pinned: fields.cards("pinned").unwrap_or_default().into_iter().collect(),
        seen: move_number(fields, "seen"),
        ..Player::person(fields.text("name").ok()?)
    })
}

fn write_player(player: &Player) -> Value {
    let pinned: Vec<_> = player.pinned.iter().collect();
    object(vec![
        ("name", player.name.as_str().into()),
        ("bot", player.bot.map(Level::id).into()),
        ("auto", player.auto.then_some(true).into()),
        ("pinned", (!pinned.is_empty()).then(|| write_cards(&pinned)).into()),
        ("seen", player.seen.into()),
    ])
}

fn read_challenge(value: &Value) -> Option<Challenge> {
    let fields = Fields::of("challenge", value).ok()?;
    Some(Challenge {
        name: Player::person(fields.text("name").ok()?).name,
        won: fields.flag("won").ok()?,
        score: fields.number("score").ok()?.try_into().ok()?,
        length: fields.number("length").ok()?.try_into().ok()?,
    })
}

fn write_challenge(challenge: &Challenge) -> Value {
    object(vec![
        ("name", challenge.name.as_str().into()),
        ("won", challenge.won.into()),
        ("score", challenge.score.into()),
        ("length", challenge.length.into()),
    ])
}
