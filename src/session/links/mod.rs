//! Games that travel as links: turn by turn, or as a challenge.

mod absent;
mod by_link;
mod challenge;
mod joining;
#[cfg(test)]
mod tests;
mod turn;

pub use absent::play_on;
pub use by_link::ByLink;
pub use joining::deal_by_link;
