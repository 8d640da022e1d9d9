//! A rush: as many puzzles as can be solved in three minutes, each harder than the last.

use serde::{Deserialize, Serialize};

const LENGTH_MS: u64 = 180_000;
const FIRST_DIFFICULTY: i32 = 650;
/// What each solved puzzle adds to the difficulty.
const STEP: i32 = 40;

/// It is saved, and its time runs on while the page is closed. Times are milliseconds since 1970.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rush {
    /// Tells its result from every other.
    pub began: u64,
    used_ms: u64,
    /// When `used_ms` was last brought up to date.
    at: u64,
    /// Each puzzle's number, and whether it was solved.
    pub tried: Vec<(u32, bool)>,
    /// The puzzle on the table. It stays there for a moment after its verdict.
    pub puzzle: u32,
    pub best_before: Option<u16>,
}

impl Rush {
    /// This many misses end it, so that guessing does not pay.
    pub const LIVES: usize = 3;

    pub fn new(began: u64, best_before: Option<u16>, now: u64) -> Rush {
        Rush { began, used_ms: 0, at: now, tried: Vec::new(), puzzle: 0, best_before }
    }

    /// A clock that is set back gives no time.
    pub fn tick(&mut self, now: u64) {
        self.used_ms = self.used_ms.saturating_add(now.saturating_sub(self.at));
        self.at = now;
    }

    pub fn has_verdict(&self) -> bool {
        self.tried.last().is_some_and(|tried| tried.0 == self.puzzle)
    }

    /// A puzzle that ends after the rush does not count.
    pub fn judge(&mut self, is_solved: bool, now: u64) {
        self.tick(now);
        if !self.is_over() && !self.has_verdict() {
            self.tried.push((self.puzzle, is_solved));
        }
    }

    pub fn solved(&self) -> usize {
        self.tried.iter().filter(|tried| tried.1).count()
    }

    pub fn missed(&self) -> usize {
        self.tried.len() - self.solved()
    }

    pub fn ms_left(&self) -> u64 {
        LENGTH_MS.saturating_sub(self.used_ms)
    }

    pub fn is_over(&self) -> bool {
        self.ms_left() == 0 || self.missed() >= Rush::LIVES
    }

    /// Of the next puzzle.
    pub fn difficulty(&self) -> i32 {
        FIRST_DIFFICULTY + STEP * self.solved() as i32
    }
}
