//! A rush: as many puzzles as can be solved in three minutes, each harder than the last.

const LENGTH_MS: u64 = 180_000;
const FIRST_DIFFICULTY: i32 = 650;
/// What each solved puzzle adds to the difficulty.
const STEP: i32 = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct Rush {
    started: u64,
    /// Each puzzle's number, and whether it was solved.
    pub tried: Vec<(u32, bool)>,
}

impl Rush {
    /// This many misses end it, so that guessing does not pay.
    pub const LIVES: usize = 3;

    pub fn new(now: u64) -> Rush {
        Rush { started: now, tried: Vec::new() }
    }

    /// A puzzle that ends after the rush does not count.
    pub fn add(&mut self, number: u32, is_solved: bool, now: u64) {
        if !self.is_over(now) {
            self.tried.push((number, is_solved));
        }
    }

    pub fn solved(&self) -> usize {
        self.tried.iter().filter(|tried| tried.1).count()
    }

    pub fn missed(&self) -> usize {
        self.tried.len() - self.solved()
    }

    pub fn ms_left(&self, now: u64) -> u64 {
        (self.started + LENGTH_MS).saturating_sub(now)
    }

    pub fn is_over(&self, now: u64) -> bool {
        self.ms_left(now) == 0 || self.missed() == Rush::LIVES
    }

    /// Of the next puzzle.
    pub fn difficulty(&self) -> i32 {
        FIRST_DIFFICULTY + STEP * self.solved() as i32
    }
}
