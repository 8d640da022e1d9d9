//! The screens of games by link and of challenges, and the box that takes a pasted link.

mod arrival;
mod calls;
mod challenge;
mod game;
mod join;
mod new_game;
mod paste;
mod sheet;
mod waiting;

pub use arrival::TurnArrives;
pub use calls::{CallingGames, announce_calls, provide};
pub use challenge::ChallengeArrives;
pub use game::LinkGame;
pub use new_game::NewLinkGame;
pub use paste::PastePage;
