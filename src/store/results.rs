//! Writing results as they happen. Each is kept under what it is about, so that none is counted twice.

use serde::{Deserialize, Serialize};

use super::format::encode;
use super::{Error, Store};
use crate::progress::{Attempt, Daily, Outcome, PuzzleResult, Subject, Tried};
use crate::record::{AnyRecord, Day, Mode, Record, Written};
use crate::rules::Seat;

/// Local storage has them in this folder, until they move to the database.
pub(super) const LOCAL: &str = "progress/";
pub(super) const RESULTS: &str = "result/";
pub(super) const ATTEMPTS: &str = "daily/";
pub(super) const PUZZLES: &str = "puzzle/";
const CLOCK: &str = "clock";

pub(super) fn result_key(id: u64) -> String {
    format!("{RESULTS}{id}")
}

pub(super) fn local_result_key(id: u64) -> String {
    format!("{LOCAL}{RESULTS}{id}")
}

pub(super) fn attempt_key(daily: Daily, day: Day) -> String {
    format!("{ATTEMPTS}{day}/{}", daily.name())
}

pub(super) fn local_attempt_key(daily: Daily, day: Day) -> String {
    format!("{LOCAL}{ATTEMPTS}{}/{day}", daily.name())
}

pub(super) fn puzzle_key(subject: Subject) -> String {
    match subject {
        Subject::Number(number) => format!("{PUZZLES}number/{number}"),
        Subject::Day(day) => format!("{PUZZLES}day/{day}"),
        Subject::Rush(began) => format!("{PUZZLES}rush/{began}"),
    }
}

#[derive(Serialize, Deserialize)]
struct Stamps {
    latest: u64,
}

impl Store {
    /// The time for a new result: `now`, or just after the last one if the clock has been set back.
    pub fn stamp(&mut self, now: u64) -> u64 {
        let last = self.read::<Stamps>(CLOCK).map(|clock| clock.latest).max(self.last_stamp);
        let latest = last.map_or(now, |last| now.max(last.saturating_add(1)));
        self.last_stamp = Some(latest);
        // With no room, this tab still remembers it.
        _ = self.buffer.write(&[(CLOCK.into(), encode(&Stamps { latest }))]);
        latest
    }

    /// Counts a game that has just ended, if it says whose result it is.
    pub(super) fn count(&mut self, record: &AnyRecord, now: u64) {
        let about = record.about();
        let counts = !about.watched && about.mode != Mode::Live && about.deal.is_some();
        if counts && let Some(seat) = about.solo() {
            self.stage_result(record, seat, now);
        }
    }

    /// Counts a live game for the seat that was played from this device.
    pub fn count_seat(&mut self, record: &AnyRecord, seat: Seat, now: u64) -> Result<(), Error> {
        self.stage_result(record, seat, now);
        self.flush()
    }

    /// A game's first ending stands.
    fn stage_result(&mut self, record: &AnyRecord, seat: Seat, now: u64) {
        let key = local_result_key(record.about().id);
        if self.buffer.get(&key).is_none()
            && let Some(outcome) = Outcome::of(record, seat, self.stamp(now))
        {
            self.buffer.stage((key, encode(&outcome)));
        }
    }

    /// Makes a new game the day's attempt, if it is a daily game and the first.
    pub(super) fn claim_daily<G: Written>(&mut self, record: &Record<G>) {
        let (Some(date), Some(game)) = (record.about.day(), Daily::of(record.setup())) else {
            return;
        };
        let key = local_attempt_key(game, date);
        if self.buffer.get(&key).is_none() {
            self.buffer.stage((key, encode(&Attempt::new(game, date, record.about.id))));
        }
    }

    /// Gives it its time, for the next flush.
    pub fn count_tried(&mut self, tried: Tried, now: u64) -> PuzzleResult {
        let result = PuzzleResult { tried, finished: self.stamp(now) };
        self.count_puzzle(result);
        result
    }

    /// For the next flush.
    pub fn count_puzzle(&mut self, result: PuzzleResult) {
        let key = format!("{LOCAL}{}", puzzle_key(result.subject()));
        if self.buffer.get(&key).is_none()
            || self.read(&key).is_some_and(|old| result.replaces(old))
        {
            self.buffer.stage((key, encode(&result)));
        }
    }
}
