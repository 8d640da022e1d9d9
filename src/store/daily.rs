//! The daily game: one deal for each calendar date, the first attempt at it, and the streak.

use std::fmt;

use serde_json::Value;

use super::shelf::Entry;
use super::{Outcome, Store, length_text, parse_versioned, score_text, statistics, versioned};
use crate::record::{About, json_text};
use crate::rules::GameKind;
use crate::table::counted;

pub(super) const FOLDER: &str = "progress/daily/";

/// A calendar date, in no time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day {
    pub year: u32,
    /// From 1.
    pub month: u32,
    pub day: u32,
}

impl Day {
    /// Reads `YYYY-MM-DD`.
    pub fn parse(text: &str) -> Option<Day> {
        let mut numbers = text.split('-').map(|part| part.parse().ok());
        let date = Day { year: numbers.next()??, month: numbers.next()??, day: numbers.next()?? };
        let is_real =
            (1..=12).contains(&date.month) && (1..=date.days_in_month()).contains(&date.day);
        (is_real && date.to_string() == text).then_some(date)
    }

    fn days_in_month(self) -> u32 {
        let leap = self.year.is_multiple_of(if self.year.is_multiple_of(100) { 400 } else { 4 });
        match self.month {
            2 => 28 + u32::from(leap),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        }
    }

    pub fn previous(self) -> Day {
        match (self.month, self.day) {
            (1, 1) => Day { year: self.year.saturating_sub(1), month: 12, day: 31 },
            (month, 1) => {
                let earlier = Day { month: month - 1, ..self };
                Day { day: earlier.days_in_month(), ..earlier }
            }
            (_, day) => Day { day: day - 1, ..self },
        }
    }

    /// The day's deal number. Players on different versions compare results, so this never changes.
    pub fn deal(self, kind: GameKind) -> u64 {
        let date = u64::from(self.year) * 10_000 + u64::from(self.month * 100 + self.day);
        // Scattered, so that the number on screen today does not spell out tomorrow's.
        let mixed = (date * 2 + kind as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mixed ^ mixed >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) % 1_000_000_000
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

fn key(kind: GameKind, day: Day) -> String {
    format!("{FOLDER}{}/{day}", kind.id())
}

fn attempt(kind: GameKind, day: Day, id: u64) -> Entry {
    let fields =
        vec![("game", kind.id().into()), ("date", day.to_string().into()), ("id", id.into())];
    (key(kind, day), json_text(&versioned(fields)))
}

pub(super) fn read_attempt(value: &Value) -> Option<Entry> {
    let kind = GameKind::from_id(value["game"].as_str()?)?;
    Some(attempt(kind, Day::parse(value["date"].as_str()?)?, value["id"].as_u64()?))
}

impl Store {
    pub(super) fn claim_daily(&mut self, kind: GameKind, about: &About) {
        if let Some(day) = about.daily.as_deref().and_then(Day::parse)
            && self.shelf.get(&key(kind, day)).is_none()
        {
            self.shelf.stage(attempt(kind, day, about.id));
        }
    }

    /// The id of the first game started on that day's deal.
    pub fn daily_attempt(&self, kind: GameKind, day: Day) -> Option<u64> {
        parse_versioned(&self.shelf.get(&key(kind, day))?).ok()?["id"].as_u64()
    }

    /// How the first attempt ended, if it has.
    pub fn daily_outcome(&self, kind: GameKind, day: Day) -> Option<Outcome> {
        self.outcome_at(&statistics::key(self.daily_attempt(kind, day)?))
    }

    /// The day's result for a chat. It names no suit and no card of the deal, so it spoils nothing.
    pub fn daily_boast(&self, kind: GameKind, day: Day) -> Option<String> {
        let Outcome { won, score, length, assisted, .. } = self.daily_outcome(kind, day)?;
        let (height, length) = (usize::from(score), length_text(kind, length));
        let (picture, reached) = match kind {
            GameKind::Stacked => (
                "🟧".repeat(height) + &"⬜".repeat(13_usize.saturating_sub(height)),
                format!("{height} of 13"),
            ),
            GameKind::Smokestack => {
                ("🏭".to_owned() + &"💨".repeat(height), score_text(kind, score))
            }
        };
        Some(format!(
            "Daily {} {day}\n{picture}\n{} {reached} in {length}{}\nStreak: {}",
            kind.title(),
            if won { "Won with" } else { "Reached" },
            if assisted { ", assisted" } else { "" },
            counted(self.daily_streak(kind, day), "day"),
        ))
    }

    /// Days in a row whose game was finished, won or not. Today's does not break it until the day is over.
    pub fn daily_streak(&self, kind: GameKind, today: Day) -> usize {
        let finished = |day: &Day| self.daily_outcome(kind, *day).is_some();
        let earlier = std::iter::successors(Some(today.previous()), |day| Some(day.previous()));
        usize::from(finished(&today)) + earlier.take_while(finished).count()
    }
}
