//! Hints, the card tracker and the analysis of decisions in STACKED!. Each knows only a seat's view.

#[cfg(not(target_arch = "wasm32"))]
mod analysis;
mod hint;
mod review;
#[cfg(test)]
mod tests;
mod tracker;

#[cfg(not(target_arch = "wasm32"))]
pub use analysis::{Analysis, Decision};
#[cfg(test)]
pub use hint::explain;
pub use hint::{Hint, Reason, hint};
pub use review::{Lapse, review};
pub use tracker::{Copies, Stalled, Tracker};
