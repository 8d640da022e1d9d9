//! The rules of both games: state, moves, legality, events and views. No clock, no browser, no text formats.

mod games;
#[cfg(test)]
pub mod playout;
mod seats;
pub mod smokestack;
pub mod stacked;

use std::fmt::{Debug, Display};

pub use games::GameKind;
pub(crate) use games::{any_game, either, with_game};
pub use seats::{Seat, Seats};

use crate::cards::{Card, CardSet};

pub const MIN_SEATS: usize = 2;

/// The whole state of a game, hidden cards included.
pub trait Game: Copy + PartialEq + Debug + Send + Sync + 'static {
    const KIND: GameKind;
    type Options: Copy + PartialEq + Debug + Send + Sync;
    type Move: Copy + PartialEq + Debug + Send + Sync;
    /// Something that a move caused. Events are public: none names a hidden card.
    type Event: Copy + PartialEq + Debug + Send + Sync;
    /// Why a move is not allowed, displayed as a sentence for the player who tried it.
    type Refusal: Display + Debug;
    /// What one seat may know.
    type View: Copy + PartialEq + Debug + Send + Sync;

    /// The start of deal `number`, for a seat count that [`GameKind::check_seats`] accepts.
    fn deal(options: Self::Options, seats: usize, number: u64) -> Self;

    /// Makes the move and reports what it caused, or refuses it and changes nothing.
    fn play(
        &mut self,
        mv: Self::Move,
        report: &mut impl FnMut(Self::Event),
    ) -> Result<(), Self::Refusal>;

    fn view(&self, seat: Seat) -> Self::View;
    fn options(&self) -> Self::Options;
    fn seats(&self) -> usize;

    /// Decides every shuffle from here on.
    fn seed(&self) -> u64;

    /// Whose turn it is: nobody's in real time, or once the game is over.
    fn to_move(&self) -> Option<Seat>;

    /// The seat's tallest stack, or its points.
    fn score(&self, seat: Seat) -> u8;

    /// Empty while the game goes on.
    fn winners(&self) -> Seats;

    fn is_over(&self) -> bool {
        !self.winners().is_empty()
    }
}

/// Why a written-out position cannot be the start of a game.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Impossible {
    #[error("{} is for 2 to {} players, not {seats}.", game.title(), game.max_seats())]
    SeatCount { game: GameKind, seats: usize },
    #[error("The position has {found} of the {card}, and this game has {wanted}.")]
    Copies { card: Card, found: usize, wanted: usize },
    #[error("It cannot be the turn of seat {0}, which is not in play.")]
    Turn(Seat),
    #[error("Seat {seat} cannot hold {cards} cards: {rule}.")]
    HandSize { seat: Seat, cards: usize, rule: &'static str },
    #[error("Seat {seat} {fault}.")]
    Seat { seat: Seat, fault: &'static str },
    #[error("{0}")]
    Table(&'static str),
}

fn require<E>(condition: bool, otherwise: E) -> Result<(), E> {
    if condition { Ok(()) } else { Err(otherwise) }
}

/// Checks that `cards` are exactly `copies` of each of `faces`.
fn check_cards(cards: &[Card], faces: CardSet, copies: usize) -> Result<(), Impossible> {
    let mut counts = [0; 64];
    cards.iter().for_each(|card| counts[card.index()] += 1);
    for card in CardSet::DECK | CardSet::JOKERS {
        let (found, wanted) = (counts[card.index()], if faces.contains(card) { copies } else { 0 });
        if found != wanted {
            return Err(Impossible::Copies { card, found, wanted });
        }
    }
    Ok(())
}
