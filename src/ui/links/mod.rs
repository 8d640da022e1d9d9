//! The screens of turn links and challenges, and the box that takes a pasted link.

mod arrival;
mod challenge;
mod paste;
mod sheet;
mod turn;
mod waiting;

pub use arrival::TurnArrives;
pub use challenge::ChallengeArrives;
pub use paste::PastePage;
pub use turn::{SendLink, TakeUpTurn};
pub use waiting::{Waiting, follow_mailbox, needs_link};
