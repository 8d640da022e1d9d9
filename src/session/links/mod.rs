//! Games that travel as links: turn by turn, or as a challenge.

mod arrival;
mod challenge;
mod mailbox;
#[cfg(test)]
mod tests;
mod turn;

pub use arrival::Arrival;
pub use turn::Recap;
