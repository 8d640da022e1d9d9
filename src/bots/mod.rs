//! Bots turn a seat's view into a move. They never see the full state.

pub mod smokestack;
pub mod stacked;

use crate::cards::Shuffler;

/// The expert is tuned on deals from here up, so a fair measure stays below.
pub const FIRST_PRACTICE_DEAL: u64 = 1 << 52;

/// The deal of game `index` among those that `seed` gives for measuring bots and rules.
pub fn deal_of_series(seed: u64, index: u32) -> u64 {
    (Shuffler::new(seed).next_seed() + u64::from(index)) % FIRST_PRACTICE_DEAL
}
