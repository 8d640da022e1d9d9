//! The validator: why a move is not allowed.

use serde::{Deserialize, Serialize};

use super::{Action, Board, HAND, Ms, Stage, View};
use crate::cards::{Card, CardSet};
use crate::rules::{Seat, require};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    Over,
    Earlier(Ms),
    NoSeat(Seat),
    LockedOut(Ms),
    NoHand,
    NotHeld(Card),
    NotInSquare(Card),
    NobodyToSweep,
    Resting(Ms),
    DeckTooSmall,
    VotedAlready,
    DeckNotSpent(usize),
    StillTrading(Ms),
    NoMadGrabYet,
    OnlyGrabs,
    TimeIsUp,
    NotInPile(Card),
    RepeatedCard,
    NotYourTurn,
    NoTurns,
    NoClock,
    Automatic,
    TradedAlready,
    NoSet,
}

impl View {
    pub fn check(&self, at: Ms, action: Action) -> Result<(), Refusal> {
        self.board.check(self.hand, at, self.seat, action)
    }
}

/// Refuses until `due`, saying how long is left.
fn require_time(at: Ms, due: Ms, otherwise: fn(Ms) -> Refusal) -> Result<(), Refusal> {
    require(at >= due, otherwise(due.saturating_sub(at)))
}

impl Board {
    pub(super) fn check_wait(&self, at: Ms) -> Result<(), Refusal> {
        self.check_time(at)?;
        require(self.turns.is_none(), Refusal::NoClock)
    }

    fn check_time(&self, at: Ms) -> Result<(), Refusal> {
        require(self.stage != Stage::Over, Refusal::Over)?;
        require(at >= self.now, Refusal::Earlier(self.now))
    }

    pub(super) fn check(
        &self,
        hand: CardSet,
        at: Ms,
        seat: Seat,
        action: Action,
    ) -> Result<(), Refusal> {
        self.check_time(at)?;
        require(seat < self.seats, Refusal::NoSeat(seat))?;
        require_time(at, self.locked_until[seat], Refusal::LockedOut)?;
        self.check_variant(at, seat, action)?;
        match (self.stage, action) {
            (_, Action::Pass) => Ok(()),
            (Stage::MadGrab, Action::Grab(cards)) => self.check_grab(at, cards),
            (Stage::MadGrab, _) => Err(Refusal::OnlyGrabs),
            (_, Action::Grab(_)) => Err(Refusal::NoMadGrabYet),
            (_, Action::MadGrab) => {
                require(self.deck_is_spent(), Refusal::DeckNotSpent(self.deck_size))?;
                require_time(at, self.mad_grab_opens(), Refusal::StillTrading)
            }
            _ if !self.holders.contains(seat) => Err(Refusal::NoHand),
            (_, Action::Swap { give, take }) => {
                require(hand.contains(give), Refusal::NotHeld(give))?;
                require(self.square_cards().contains(take), Refusal::NotInSquare(take))
            }
            (_, Action::Call) => self.check_claim(hand),
            (_, Action::Sweep) => {
                require(self.holders.len() >= 2, Refusal::NobodyToSweep)?;
                require_time(at, self.sweep_rest_until[seat], Refusal::Resting)
            }
            (_, Action::Replenish) => {
                require(self.deck_size >= 2, Refusal::DeckTooSmall)?;
                require(!self.votes.contains(seat), Refusal::VotedAlready)
            }
        }
    }

    /// What differs between real time and taking turns.
    fn check_variant(&self, at: Ms, seat: Seat, action: Action) -> Result<(), Refusal> {
        let Some(turns) = self.turns else {
            return require(action != Action::Pass, Refusal::NoTurns);
        };
        require(at == 0, Refusal::NoClock)?;
        require(seat == turns.turn, Refusal::NotYourTurn)?;
        match action {
            Action::Replenish | Action::MadGrab => Err(Refusal::Automatic),
            Action::Swap { .. } | Action::Sweep => require(!turns.traded, Refusal::TradedAlready),
            _ => Ok(()),
        }
    }

    fn check_grab(&self, at: Ms, cards: [Card; HAND]) -> Result<(), Refusal> {
        require(at < self.mad_grab_closes(), Refusal::TimeIsUp)?;
        let cards: CardSet = cards.into_iter().collect();
        (cards - self.pile).first().map_or(Ok(()), |missing| Err(Refusal::NotInPile(missing)))?;
        require(cards.len() == HAND, Refusal::RepeatedCard)?;
        self.check_claim(cards)
    }

    /// In real time a false claim is accepted, and punished with a lockout.
    fn check_claim(&self, cards: CardSet) -> Result<(), Refusal> {
        require(self.turns.is_none() || self.options.set_of(cards).is_some(), Refusal::NoSet)
    }
}
