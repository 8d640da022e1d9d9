//! How puzzles went. Only a first try is kept, so of two results for the same thing the earlier stands.

use serde::{Deserialize, Serialize};

use super::format::encode;
use super::{Day, Error, Progress, Store};
use crate::puzzles::Mark;
use crate::rating::{Ending, Ratings};
use crate::record::is_default;

/// In the database, and under `progress/` in local storage.
pub(super) const FOLDER: &str = "puzzle/";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleResult {
    #[serde(flatten)]
    pub tried: Tried,
    /// Milliseconds since 1970.
    pub finished: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Tried {
    Puzzle {
        number: u32,
        difficulty: u16,
        mark: Mark,
    },
    Day {
        date: Day,
        mark: Mark,
        /// Opened on a later day, so it is no part of a streak.
        #[serde(default, skip_serializing_if = "is_default")]
        late: bool,
    },
    Rush {
        solved: u16,
    },
}

fn number_key(number: u32) -> String {
    format!("{FOLDER}number/{number}")
}

fn day_key(day: Day) -> String {
    format!("{FOLDER}day/{day}")
}

impl PuzzleResult {
    pub(super) fn key(&self) -> String {
        match self.tried {
            Tried::Puzzle { number, .. } => number_key(number),
            Tried::Day { date, .. } => day_key(date),
            Tried::Rush { .. } => format!("{FOLDER}rush/{}", self.finished),
        }
    }
}

impl Progress {
    pub fn add_puzzle(&mut self, result: PuzzleResult) {
        let first = self.puzzles.entry(result.key()).or_insert(result);
        if result.finished < first.finished {
            *first = result;
        }
    }

    pub fn has_tried(&self, number: u32) -> bool {
        self.puzzles.contains_key(&number_key(number))
    }

    /// How the puzzle of that day went, and whether it was late.
    pub fn daily_puzzle(&self, day: Day) -> Option<(Mark, bool)> {
        let Tried::Day { mark, late, .. } = self.puzzles.get(&day_key(day))?.tried else {
            return None;
        };
        Some((mark, late))
    }

    /// The difficulty and the mark of each puzzle that has been tried, oldest first.
    pub fn puzzle_marks(&self) -> Vec<(u16, Mark)> {
        let mut results = Vec::from_iter(self.puzzles.values());
        results.sort_by_key(|result| result.finished);
        let mark = |result: &PuzzleResult| match result.tried {
            Tried::Puzzle { difficulty, mark, .. } => Some((difficulty, mark)),
            _ => None,
        };
        results.into_iter().filter_map(mark).collect()
    }

    /// A puzzle that was solved with a hint leaves it as it is.
    pub fn puzzle_ratings(&self) -> Ratings {
        Ratings::of(self.puzzle_marks().into_iter().filter_map(|(difficulty, mark)| match mark {
            Mark::Solved => Some((difficulty, Ending::Won)),
            Mark::Hinted => None,
            Mark::Missed => Some((difficulty, Ending::Lost)),
        }))
    }

    pub fn best_rush(&self) -> Option<u16> {
        let solved = |it: &PuzzleResult| {
            if let Tried::Rush { solved } = it.tried { Some(solved) } else { None }
        };
        self.puzzles.values().filter_map(solved).max()
    }
}

impl Store {
    pub fn count_puzzle(&mut self, result: PuzzleResult) -> Result<(), Error> {
        let key = format!("progress/{}", result.key());
        if self.buffer.get(&key).is_none() {
            self.buffer.stage((key, encode(&result)));
        }
        self.flush()
    }
}
