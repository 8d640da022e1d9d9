//! What a player's history means: results, ratings, streaks and the ladder. All of it follows from the history and
//! today's date, so two histories merge with no conflict.

mod daily;
pub mod ladder;
mod measures;
mod outcome;
mod puzzles;
mod rating;
mod streak;
mod tally;

use std::collections::BTreeMap;

pub use daily::{Attempt, Daily};
pub use measures::top_score;
pub use outcome::{CUSTOM, Outcome, preset_of};
pub use puzzles::{PuzzleResult, Subject, Tried};
pub use rating::{Fared, Ratings};
pub use tally::{Best, Tally};

use crate::record::Day;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// By the game's id.
    outcomes: BTreeMap<u64, Outcome>,
    /// By the day and the daily game's name.
    attempts: BTreeMap<(Day, &'static str), Attempt>,
    puzzles: BTreeMap<Subject, PuzzleResult>,
}

impl Progress {
    /// The first result of a game stands.
    pub fn add_outcome(&mut self, outcome: Outcome) {
        self.outcomes.entry(outcome.id).or_insert(outcome);
    }

    pub fn add(&mut self, other: Progress) {
        for outcome in other.outcomes.into_values() {
            self.add_outcome(outcome);
        }
        for attempt in other.attempts.into_values() {
            self.add_attempt(attempt);
        }
        for result in other.puzzles.into_values() {
            self.add_puzzle(result);
        }
    }

    pub fn outcome(&self, id: u64) -> Option<&Outcome> {
        self.outcomes.get(&id)
    }

    /// Oldest first.
    pub fn outcomes(&self) -> Vec<&Outcome> {
        let mut outcomes = Vec::from_iter(self.outcomes.values());
        tiny_sort::stable::sort_by_key(&mut outcomes, |outcome| (outcome.finished, outcome.id));
        outcomes
    }
}
