//! The shuffle is part of the record format (docs/records.md): no change here may alter its results.

use rand::Rng;
use rand_pcg::Pcg32;

use super::Card;

/// Seeds and deal numbers stay below this, so that JSON numbers hold them exactly.
pub const SEED_LIMIT: u64 = 1 << 53;

const STREAM: u64 = 0x0a02_bdbf_7bb3_c0a7;

/// One use of a game's seed. It hands on a new seed, so a position and a seed are all that a game needs to go on.
pub struct Shuffler(Pcg32);

impl Shuffler {
    pub fn new(seed: u64) -> Shuffler {
        // Multiplying by an odd number spreads neighbouring deal numbers over the whole state.
        Shuffler(Pcg32::new(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15), STREAM))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        below(&mut self.0, bound)
    }

    /// Fisher–Yates, from the top of the pile down.
    pub fn shuffle(&mut self, cards: &mut [Card]) {
        for last in (1..cards.len()).rev() {
            cards.swap(last, self.below(last + 1));
        }
    }

    pub fn next_seed(mut self) -> u64 {
        let high = u64::from(self.0.next_u32());
        (high << 32 | u64::from(self.0.next_u32())) % SEED_LIMIT
    }
}

/// A uniform number below `bound`, by Lemire's method on 32 bits, so that it is the same on every platform.
pub fn below(rng: &mut Pcg32, bound: usize) -> usize {
    let bound = bound as u32;
    loop {
        let product = u64::from(rng.next_u32()) * u64::from(bound);
        let fraction = product as u32;
        if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
            return (product >> 32) as usize;
        }
    }
}
