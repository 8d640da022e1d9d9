//! How puzzles went. Only a first try counts, so of two results for the same thing the earlier stands.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Fared, Progress, Ratings, streak};
use crate::puzzles::{Ended, Listed, Mark};
use crate::record::{Day, Played, is_default};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleResult {
    #[serde(flatten)]
    pub tried: Tried,
    /// As [`Outcome::finished`](super::Outcome::finished). A rush has the time at which it began.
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
    /// It was met in a rush, which is not rated and leaves it no first try.
    Rushed {
        number: u32,
    },
    Day {
        date: Day,
        mark: Mark,
        /// Whether it is no part of a streak.
        #[serde(default, skip_serializing_if = "is_default")]
        late: bool,
    },
    /// It grows as the rush goes on.
    Rush {
        solved: u16,
    },
}

/// What a result is about. Each has one result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    Number(u32),
    Day(Day),
    Rush(u64),
}

impl PuzzleResult {
    pub fn subject(self) -> Subject {
        match self.tried {
            Tried::Puzzle { number, .. } | Tried::Rushed { number } => Subject::Number(number),
            Tried::Day { date, .. } => Subject::Day(date),
            Tried::Rush { .. } => Subject::Rush(self.finished),
        }
    }

    fn solved_in_rush(&self) -> Option<u16> {
        if let Tried::Rush { solved } = self.tried { Some(solved) } else { None }
    }

    /// Whether it takes the place of another result of its subject.
    pub fn replaces(self, other: PuzzleResult) -> bool {
        let order = |it: PuzzleResult| (it.finished, Reverse(it.solved_in_rush()));
        order(self) < order(other)
    }
}

impl Progress {
    pub fn add_puzzle(&mut self, result: PuzzleResult) {
        let known = self.puzzles.entry(result.subject()).or_insert(result);
        if result.replaces(*known) {
            *known = result;
        }
    }

    pub fn puzzles(&self) -> impl Iterator<Item = PuzzleResult> {
        self.puzzles.values().copied()
    }

    pub fn has_tried(&self, number: u32) -> bool {
        self.puzzles.contains_key(&Subject::Number(number))
    }

    /// What a try that has just ended adds. `day` is the one whose puzzle it is, and `today` the present one.
    pub fn results_of(
        &self,
        listed: Listed,
        day: Option<Day>,
        ended: Ended,
        today: Day,
    ) -> Vec<Tried> {
        let Listed { number, difficulty, .. } = listed;
        let earlier = self.puzzles.get(&Subject::Number(number)).map(|it| it.tried);
        let mut results = Vec::new();
        if earlier.is_none() {
            results.push(Tried::Puzzle { number, difficulty, mark: ended.mark });
        }
        if let Some(date) = day.filter(|&day| self.day_result(day).is_none()) {
            let mark = match (ended.mark, earlier) {
                (mark, None | Some(Tried::Puzzle { mark: Mark::Solved, .. })) => mark,
                // The answer may have been seen then.
                (Mark::Solved, _) => Mark::Hinted,
                (mark, _) => mark,
            };
            let keeps = |first| streak::keeps(date, Played { first, last: today });
            let late = ended.was_given_up || !ended.begun.is_some_and(keeps);
            results.push(Tried::Day { date, mark, late });
        }
        results
    }

    pub(super) fn day_result(&self, day: Day) -> Option<PuzzleResult> {
        self.puzzles.get(&Subject::Day(day)).copied()
    }

    pub(super) fn puzzle_days(&self) -> impl Iterator<Item = Day> {
        self.puzzles
            .keys()
            .filter_map(|it| if let Subject::Day(day) = *it { Some(day) } else { None })
    }

    /// How the puzzle of that day went.
    pub fn daily_mark(&self, day: Day) -> Option<Mark> {
        if let Tried::Day { mark, .. } = self.day_result(day)?.tried { Some(mark) } else { None }
    }

    /// The difficulty and the mark of each puzzle that has had a first try, oldest first.
    pub fn puzzle_marks(&self) -> Vec<(u16, Mark)> {
        let mut results = Vec::from_iter(self.puzzles());
        tiny_sort::stable::sort_by_key(&mut results, |result| (result.finished, result.subject()));
        let mark = |result: PuzzleResult| match result.tried {
            Tried::Puzzle { difficulty, mark, .. } => Some((difficulty, mark)),
            _ => None,
        };
        results.into_iter().filter_map(mark).collect()
    }

    /// A puzzle that was solved with a hint leaves it as it is.
    pub fn puzzle_ratings(&self) -> Ratings {
        Ratings::of(self.puzzle_marks().into_iter().filter_map(|(difficulty, mark)| match mark {
            Mark::Solved => Some((difficulty, Fared::Won)),
            Mark::Hinted => None,
            Mark::Missed => Some((difficulty, Fared::Lost)),
        }))
    }

    pub fn best_rush(&self) -> Option<u16> {
        self.puzzles.values().filter_map(PuzzleResult::solved_in_rush).max()
    }
}
