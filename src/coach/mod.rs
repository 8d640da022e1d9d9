//! Hints, the card tracker and the review of a decision in STACKED!. Each knows only a seat's view.

mod hint;
mod review;
#[cfg(test)]
mod tests;
mod tracker;

#[cfg(test)]
pub use hint::explain;
pub use hint::{Hint, Reason, hint};
pub use review::{Lapse, review};
pub use tracker::{Copies, Stalled, Tracker};
