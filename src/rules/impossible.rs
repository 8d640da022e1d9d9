use super::{GameKind, Seat};
use crate::cards::{Card, Rank};

/// Why some options, or a written-out position, cannot be the start of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impossible {
    // Options.
    SeatCount { game: GameKind, seats: usize },
    UnknownOption,
    NoValue { key: &'static str },
    OutOfRange { key: &'static str, min: u64, max: u64 },
    TooFewCards { seats: usize, needed: usize, cards: usize },
    SuitsAndRanksOnly,
    SuddenGrabInTurns,

    // A position of any game.
    Copies { card: Card, found: usize, wanted: usize },
    Turn(Seat),

    // A position of STACKED!
    StackLists,
    Quiet,
    HandOverLimit { seat: Seat, cards: usize, limit: u8 },
    StackTooTall { seat: Seat, tallest: Rank },
    TwoStacksOfSuit(Seat),
    TwoActiveStacks(Seat),

    // A position of Smokestack.
    WonLists,
    HandNotFour { seat: Seat, cards: usize },
    NoHolder,
    SquareNotFour,
    PileInRealTime,
    CardsOutsidePile,
    PileWithoutSet,
    TurnWithoutTurns,
    TooManyIdleTurns,
    WonNoSet(Seat),
}
