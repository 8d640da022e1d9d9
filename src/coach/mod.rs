//! Hints, the card tracker and the analysis of decisions in STACKED!. Each knows only a seat's view.

mod analysis;
mod hint;
#[cfg(test)]
mod playouts;
mod reason;
#[cfg(test)]
mod tests;
mod tracker;

pub use analysis::{Analysis, CLEARLY, Decision, Draw, ranked};
pub use hint::{Hint, hint};
pub use reason::Reason;
pub use tracker::{Copies, Stalled, Tracker};
