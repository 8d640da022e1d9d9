//! STACKED!, by Allen Taylor, with the rulings that the rules page lists.

mod board;
mod legal;
#[cfg(not(target_arch = "wasm32"))]
mod listing;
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

pub use board::{Board, Phase, View};
pub use legal::Legal;
pub use position::Position;
pub use refusal::Refusal;
pub use stacks::{Stack, Stacks};
pub use state::State;

use super::Seat;
use crate::cards::Card;

pub const MAX_SEATS: usize = 4;
/// Of each face: the game uses three decks.
pub const COPIES: usize = 3;
pub const CARDS: usize = 52 * COPIES;
pub const HAND_LIMIT: usize = 10;
/// A hand smaller than this draws up to `REFILL`, and may not take the discard.
pub const SHORT_HAND: usize = 5;
const REFILL: usize = 7;
/// The game is called at this many reshuffles in a row with no card played.
const QUIET_LIMIT: u8 = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    #[default]
    Classic,
    Brisk,
}

impl Pace {
    /// How many cards a draw gives to a hand that is not short.
    pub fn draw(self) -> usize {
        match self {
            Pace::Classic => 1,
            Pace::Brisk => 5,
        }
    }
}

/// A move of the seat whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Draw,
    Take,
    Play(Card),
    Restart(Card),
    Unblock(Card, Card),
    Block(Seat, Card),
    Discard(Card),
}

impl Move {
    /// The card that it takes from the hand: of two, the first.
    pub fn card(self) -> Option<Card> {
        match self {
            Move::Draw | Move::Take => None,
            Move::Play(card) | Move::Restart(card) | Move::Unblock(card, _) => Some(card),
            Move::Block(_, card) | Move::Discard(card) => Some(card),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
