//! The daily games: one deal of each for every calendar date, and the first attempt at it.

use chrono::Datelike;
use serde::{Deserialize, Serialize};

use super::measures::Measured;
use super::{Outcome, Progress};
use crate::record::{Day, is_default};
use crate::rules::{GameKind, Setup, with_game};

/// A way to play that has a daily game. It is stored as its [name](Daily::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Daily {
    pub setup: Setup,
    /// Its place among its game's.
    index: usize,
}

impl Daily {
    /// The player has the first, and `normal` bots the rest.
    pub const SEATS: usize = 4;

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
    /// Dealt on a later day. It speaks for a result that has no `keeps_day`.
    #[serde(default, skip_serializing_if = "is_default")]
    late: bool,
}

impl Attempt {
    pub fn new(game: Daily, date: Day, id: u64) -> Attempt {
        Attempt { game, date, id, late: false }
    }

    fn keeps_day(self, outcome: &Outcome) -> bool {
        outcome.keeps_day.unwrap_or(!self.late)
    }
}

impl Progress {
    /// The first attempt at a day stands, unless only a later one is finished, or keeps the day.
    pub fn add_attempt(&mut self, attempt: Attempt) {
        let worth = |it: &Attempt| self.outcome(it.id).map(|outcome| it.keeps_day(outcome));
        let first = self.attempt(attempt.game, attempt.date);
        if first.is_none_or(|first| attempt.id != first.id && worth(&attempt) > worth(&first)) {
            self.attempts.insert((attempt.date, attempt.game.name()), attempt);
        }
    }

    pub fn attempts(&self) -> impl Iterator<Item = Attempt> {
        self.attempts.values().copied()
    }

    pub fn attempt(&self, daily: Daily, day: Day) -> Option<Attempt> {
        self.attempts.get(&(day, daily.name())).copied()
    }

    /// How that day's attempt ended, if it has.
    pub fn daily_outcome(&self, daily: Daily, day: Day) -> Option<&Outcome> {
        self.outcome(self.attempt(daily, day)?.id)
    }

    /// That day's result, if it keeps the day.
    pub fn keeping_outcome(&self, daily: Daily, day: Day) -> Option<&Outcome> {
        let attempt = self.attempt(daily, day)?;
        self.outcome(attempt.id).filter(|outcome| attempt.keeps_day(outcome))
    }
}
