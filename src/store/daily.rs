//! The daily games: one deal of each for every calendar date, and the first attempt at it.

use chrono::Datelike;
use serde::{Deserialize, Serialize};

use super::format::encode;
use super::measures::Measured;
use super::{Outcome, Store, results};
use crate::record::{Record, Written, is_default};
use crate::rules::{GameKind, Setup, with_game};

pub(super) const FOLDER: &str = "progress/daily/";

/// A calendar date, in no time zone.
pub type Day = chrono::NaiveDate;

/// A way to play that has a daily game. It is stored as its [name](Daily::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Daily {
    pub setup: Setup,
    /// Its place among its game's.
    index: usize,
}

impl Daily {
    pub fn all_of(kind: GameKind) -> impl Iterator<Item = Daily> {
        let presets = with_game!(kind, G => G::DAILY_PRESETS).iter().enumerate();
        presets.filter_map(move |(index, id)| {
            Some(Daily { setup: Setup::from_text(kind, id).ok()?, index })
        })
    }

    pub fn all() -> impl Iterator<Item = Daily> {
        GameKind::ALL.into_iter().flat_map(Daily::all_of)
    }

    pub fn of(setup: Setup) -> Option<Daily> {
        Daily::all_of(setup.kind()).find(|daily| daily.setup == setup)
    }

    pub fn is_standard(self) -> bool {
        self.index == 0
    }

    /// The game's id for its standard rules, or else the preset's.
    pub fn name(self) -> &'static str {
        self.setup.preset().filter(|_| !self.is_standard()).unwrap_or(self.setup.kind().id())
    }

    /// The day's deal number. Players on different versions compare results, so this never changes.
    pub fn deal(self, day: Day) -> u64 {
        let date = u64::from(day.year_ce().1) * 10_000 + u64::from(day.month() * 100 + day.day());
        let number = date * 2 + self.setup.kind() as u64 + ((self.index as u64) << 40);
        // Scattered, so that the number on screen today does not spell out tomorrow's.
        let mixed = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mixed ^ mixed >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) % 1_000_000_000
    }
}

impl From<Daily> for String {
    fn from(daily: Daily) -> String {
        daily.name().into()
    }
}

impl TryFrom<String> for Daily {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Daily, Self::Error> {
        Daily::all().find(|daily| daily.name() == name).ok_or("an unknown daily game")
    }
}

/// The game that counts for a date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub game: Daily,
    pub date: Day,
    pub id: u64,
    /// Started on a later day, so it is no part of a streak.
    #[serde(default, skip_serializing_if = "is_default")]
    pub late: bool,
}

pub(super) fn key(daily: Daily, day: Day) -> String {
    format!("{FOLDER}{}/{day}", daily.name())
}

impl Store {
    /// Makes a new game the day's attempt, if it is a daily game and the first.
    pub(super) fn claim_daily<G: Written>(&mut self, record: &Record<G>) {
        let about = &record.about;
        if let Some(date) = about.daily.as_ref().and_then(|date| date.parse().ok())
            && let Some(game) = Daily::of(record.setup()).filter(|_| !about.watched)
        {
            self.claim(Attempt { game, date, id: about.id, late: false });
        }
    }

    /// For a game of a past day, before it is first saved.
    pub fn claim_late(&mut self, game: Daily, date: Day, id: u64) {
        self.claim(Attempt { game, date, id, late: true });
    }

    fn claim(&mut self, attempt: Attempt) {
        let key = key(attempt.game, attempt.date);
        if self.buffer.get(&key).is_none() {
            self.buffer.stage((key, encode(&attempt)));
        }
    }

    /// Whether today's attempt is finished. Local storage does not know of days long past.
    pub fn is_daily_done(&self, daily: Daily, today: Day) -> bool {
        let attempt = self.read::<Attempt>(&key(daily, today));
        attempt.is_some_and(|attempt| self.read::<Outcome>(&results::key(attempt.id)).is_some())
    }
}
