//! Numbers that nobody can predict.

use crate::cards::SEED_LIMIT;

/// A whole number from 1 to just below 2^53.
pub fn number() -> u64 {
    (getrandom::u64().expect("the browser has a secure generator") % SEED_LIMIT).max(1)
}
