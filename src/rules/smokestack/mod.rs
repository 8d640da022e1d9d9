//! Smokestack, in real time or taking turns, with the rulings that the rules page lists.

mod board;
mod legal;
mod options;
#[cfg(test)]
mod playout;
mod position;
mod refusal;
mod sets;
mod state;
#[cfg(test)]
pub mod tests;
mod turns;
mod view;

pub use board::{Board, Square, Stage, WonSet};
pub use legal::Legal;
pub use options::Options;
pub use position::Position;
pub use refusal::Refusal;
pub use sets::SetKind;
pub use state::State;
pub use turns::Turns;
pub use view::View;

use serde::{Deserialize, Serialize};

use super::Seat;
use crate::cards::{Card, CardSet};

pub use crate::rules::Ms;

pub const MAX_SEATS: usize = 12;
/// The cards in a hand, in a set and in the square.
pub const HAND: usize = 4;
const MAX_CARDS: usize = 54;
const LOCKOUT: Ms = 2_000;
/// The Mad Grab may be called after this long with no trade, or `SCORELESS_WAIT` with no score.
const QUIET_WAIT: Ms = 3_000;
const SCORELESS_WAIT: Ms = 20_000;
/// The Mad Grab ends this long after its start or its last set.
pub const GRAB_WINDOW: Ms = 15_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Swap { give: Card, take: Card },
    Call,
    Sweep,
    Replenish,
    MadGrab,
    Grab([Card; HAND]),
    Pass,
}

impl Action {
    /// The grab of these cards, if they are four.
    pub fn grab(cards: CardSet) -> Option<Action> {
        let mut each = cards.iter();
        let four = [each.next()?, each.next()?, each.next()?, each.next()?];
        each.next().is_none().then_some(Action::Grab(four))
    }

    /// The cards that the action names.
    pub fn cards(self) -> CardSet {
        match self {
            Action::Swap { give, take } => CardSet::of(give).with(take),
            Action::Grab(cards) => cards.into_iter().collect(),
            _ => CardSet::EMPTY,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Act { at: Ms, seat: Seat, action: Action },
    Wait { at: Ms },
}

impl Move {
    pub fn at(self) -> Ms {
        match self {
            Move::Act { at, .. } | Move::Wait { at } => at,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    Swapped {
        seat: Seat,
        give: Card,
        take: Card,
    },
    /// A set was called from the hand, or grabbed from the pile.
    Scored {
        set: WonSet,
        grabbed: bool,
    },
    /// A call or a grab was no set.
    LockedOut {
        seat: Seat,
    },
    Swept {
        seat: Seat,
    },
    Voted {
        seat: Seat,
    },
    Replenished {
        gone: [Card; 2],
        fresh: [Card; 2],
    },
    /// With no caller it started by itself.
    MadGrab {
        caller: Option<Seat>,
    },
    Passed {
        seat: Seat,
    },
    TurnEnded {
        seat: Seat,
    },
    Ended,
}
