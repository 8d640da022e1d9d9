//! Cards, collections of them, and the seeded shuffle. Knows of no game.

mod bag;
mod card;
mod pile;
mod set;
mod shuffle;

pub use bag::Bag;
pub use card::{ACE, Card, KING, Rank, Suit};
pub use pile::Pile;
pub use set::CardSet;
pub use shuffle::{SEED_LIMIT, Shuffler, below};
