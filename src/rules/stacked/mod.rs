//! STACKED!, by Allen Taylor, with the rulings that the rules page lists.

mod board;
mod legal;
mod options;
#[cfg(not(target_arch = "wasm32"))]
mod pick;
#[cfg(test)]
mod playout;
mod position;
mod refusal;
#[cfg(test)]
pub mod set_up;
mod stacks;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub use board::{Board, Phase};
pub use legal::Legal;
pub use options::Options;
pub use position::Position;
pub use refusal::Refusal;
pub use stacks::{Stack, Stacks};
pub use state::State;
pub use view::View;

use serde::{Deserialize, Serialize};

use super::Seat;
use crate::cards::Card;

pub const MAX_SEATS: usize = 4;
/// Of each face, under any options.
pub const MAX_COPIES: usize = 4;
pub const MAX_CARDS: usize = 52 * MAX_COPIES;
/// A hand smaller than this draws up to `REFILL`, and may not take the discard.
pub const SHORT_HAND: usize = 5;
const REFILL: usize = 7;
/// The game is called at this many reshuffles in a row with no card played.
const QUIET_LIMIT: u8 = 6;

/// A move of the seat whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Draw,
    /// Takes the top discard.
    Take,
    /// Takes the uppermost copy of a discard that is within reach and not on top.
    TakeCard(Card),
    Play(Card),
    Restart(Card),
    Unblock(Card, Card),
    /// The unblock of a game whose `unblock` is 1.
    UnblockOne(Card),
    Block(Seat, Card),
    Discard(Card),
}

impl Move {
    /// The card that it takes from the hand: of two, the first.
    pub fn card(self) -> Option<Card> {
        match self {
            Move::Draw | Move::Take | Move::TakeCard(_) => None,
            Move::Play(card) | Move::Restart(card) | Move::Unblock(card, _) => Some(card),
            Move::UnblockOne(card) | Move::Block(_, card) | Move::Discard(card) => Some(card),
        }
    }

    /// Whether it is a draw or a take.
    #[cfg(any(not(target_arch = "wasm32"), feature = "worker"))]
    pub fn starts_turn(self) -> bool {
        self.card().is_none()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    Drew {
        seat: Seat,
        count: usize,
    },
    Took {
        seat: Seat,
        card: Card,
    },
    /// `card` went on the seat's stack of its suit.
    Built {
        seat: Seat,
        card: Card,
    },
    /// The stack up to `top` went out of play, with its blocker.
    Killed {
        seat: Seat,
        top: Card,
    },
    Unblocked {
        seat: Seat,
        blocker: Card,
    },
    Blocked {
        seat: Seat,
        target: Seat,
        card: Card,
    },
    Discarded {
        seat: Seat,
        card: Card,
    },
    /// With `redealt`, every hand was shuffled in too.
    Reshuffled {
        redealt: bool,
    },
    TurnEnded {
        seat: Seat,
    },
    Won {
        seat: Seat,
    },
    /// Nobody has played for so long that the tallest stack wins.
    Called,
}
