//! The rules of both games: state, moves, legality, events and views. No clock, no browser, no text formats.

mod games;
mod impossible;
mod options;
#[cfg(test)]
pub mod playout;
mod seats;
mod setup;
pub mod smokestack;
pub mod stacked;
#[cfg(test)]
mod tests;

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use games::GameKind;
pub(crate) use games::with_game;
pub use impossible::Impossible;
pub use options::{Declared, GameOptions, Values};
pub use seats::{BySeat, Seat, Seats};
pub use setup::Setup;

use crate::cards::{Card, CardSet};

/// Milliseconds.
pub type Ms = u64;

pub const MIN_SEATS: usize = 2;

/// The whole state of a game, hidden cards included.
pub trait Game: Copy + PartialEq + Debug + Send + Sync + 'static {
    const KIND: GameKind;
    type Options: GameOptions;
    type Move: Value;
    /// Something that a move caused. Events are public: none names a hidden card.
    type Event: Value;
    /// Why a move is not allowed. `words` displays it as a sentence for the player who tried it.
    type Refusal: Value;
    type View: SeatView<Self>;

    /// The start of deal `number`, for options and seats that [`Setup::check`] accepts.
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

/// What one seat may know of a game.
pub trait SeatView<G: Game>: Value {
    fn seat(&self) -> Seat;
    fn seats(&self) -> usize;
    fn options(&self) -> G::Options;
    fn to_move(&self) -> Option<Seat>;
    fn winners(&self) -> Seats;
    fn held(&self) -> Vec<Card>;
    /// The game's clock at its last move. `None` in a game of turns.
    fn time(&self) -> Option<Ms>;

    /// Only what is public, for a screen that others can see. The result is for showing, and is not sound.
    fn without_hand(self) -> Self;

    /// Whether a view that came from outside is safe for the rules, the bots and the screens.
    fn is_sound(&self) -> bool;

    /// Whether a view from outside is only what is public, and is safe to show.
    fn is_sound_without_hand(&self) -> bool;

    /// Whether an event that came from outside is safe to show with this view, which must be sound.
    fn could_follow(&self, event: G::Event) -> bool;
}

/// Plain data that can be sent to another device.
pub trait Value: Copy + PartialEq + Debug + Send + Sync + Serialize + DeserializeOwned {}

impl<T: Copy + PartialEq + Debug + Send + Sync + Serialize + DeserializeOwned> Value for T {}

fn require<E>(condition: bool, otherwise: E) -> Result<(), E> {
    if condition { Ok(()) } else { Err(otherwise) }
}

/// Checks that `cards` are exactly `copies` of each of `faces`.
fn check_cards(cards: &[Card], faces: CardSet, copies: usize) -> Result<(), Impossible> {
    let mut counts = [0; 64];
    for card in cards.iter() {
        counts[card.index()] += 1;
    }
    for card in CardSet::DECK | CardSet::JOKERS {
        let (found, wanted) = (counts[card.index()], if faces.contains(card) { copies } else { 0 });
        if found != wanted {
            return Err(Impossible::Copies { card, found, wanted });
        }
    }
    Ok(())
}
