//! Playing many games among bots and summing them up (docs/arena.md). Threads or workers run it.

mod experiment;
mod figures;
mod findings;
#[cfg(any(not(target_arch = "wasm32"), feature = "worker"))]
mod measure;
#[cfg(any(test, feature = "worker"))]
mod par;
#[cfg(any(test, feature = "worker"))]
mod qr;
#[cfg(test)]
mod qr_tests;
mod series;
mod statistics;
mod tally;
#[cfg(test)]
mod tests;
#[cfg(all(target_arch = "wasm32", feature = "worker"))]
mod worker;

#[cfg(any(not(target_arch = "wasm32"), feature = "worker"))]
pub use experiment::Batch;
pub use experiment::{Against, Experiment, Side};
pub use figures::{Figures, QUESTIONS, differences, is_share};
pub use findings::Findings;
pub use series::Series;
pub use statistics::Estimate;
pub use tally::{Sample, Tally};

/// A game of turns has no clock, so its minutes are worked out at this pace.
pub const SECONDS_A_MOVE: u64 = 2;
