//! Numbers that nobody can predict.

use crate::cards::SEED_LIMIT;

/// A whole number from 1 to just below 2^53.
pub fn number() -> u64 {
    // Every browser that runs WebAssembly has the secure generator; the clock is only a last resort.
    (getrandom::u64().unwrap_or_else(|_| js_sys::Date::now() as u64) % SEED_LIMIT).max(1)
}
