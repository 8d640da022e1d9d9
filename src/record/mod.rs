//! Records: where a game started and what was played, as values and as text (docs/records.md).

mod about;
mod by_link;
mod error;
mod fields;
#[cfg(not(target_arch = "wasm32"))]
mod input;
mod json;
pub mod link;
mod mail;
pub mod notation;
mod options;
mod secret;
mod series;
mod settle;
mod smokestack;
mod split;
mod stacked;
#[cfg(test)]
mod tests;

pub use about::{About, Challenge, Day, Mode, Played};
pub use by_link::Call;
pub use error::{Error, Expected};
pub use fields::{Fields, is_default, lenient};
#[cfg(not(target_arch = "wasm32"))]
pub use input::{check_size, read, read_either};
pub use json::{MAX_BYTES, Written, read_setup, without_secret};
#[cfg(not(target_arch = "wasm32"))]
pub use json::{Reading, read_value};
pub use mail::{MAX_KEYS, Mail, Offer, PublicKey, SetAside};
#[cfg(not(target_arch = "wasm32"))]
pub use options::{read_options, write_options};
pub use secret::Secret;
pub use series::Series;
pub use settle::{Arrival, Stage};
pub use split::{Part, SplitFault, Splitter};
pub use stacked::read_stacks;

use crate::rules::{self, Game, GameKind, Seat, Seats, Setup};

/// For links and `arena`. A saved game may go on longer.
pub const MAX_MOVES: usize = 50_000;

/// One game. Every move in it has been accepted by the rules.
#[derive(Clone, Debug, PartialEq)]
pub struct Record<G: Game> {
    pub about: About,
    start: G,
    moves: Vec<G::Move>,
    now: G,
}

impl<G: Game> Record<G> {
    pub fn new(start: G, about: About) -> Self {
        Record { about, start, moves: Vec::new(), now: start }
    }

    pub fn start(&self) -> &G {
        &self.start
    }

    pub fn moves(&self) -> &[G::Move] {
        &self.moves
    }

    /// Counts the moves before the start too, in a stretch of a game by link.
    pub fn moves_made(&self) -> usize {
        self.about.skipped + self.moves.len()
    }

    /// The game after the last move.
    pub fn now(&self) -> &G {
        &self.now
    }

    pub fn setup(&self) -> Setup {
        Setup::of::<G>(self.start.options())
    }

    /// Won or resigned.
    pub fn is_finished(&self) -> bool {
        self.now.is_over() || self.about.resigned
    }

    /// `None` once it is finished, and in real time.
    pub fn to_move(&self) -> Option<Seat> {
        self.now.to_move().filter(|_| !self.about.resigned)
    }

    /// By link, whoever is left when the others have resigned.
    pub fn winners(&self) -> Seats {
        if self.about.resigned && self.about.is_deserted() {
            self.about.stayers()
        } else {
            self.now.winners()
        }
    }

    pub fn play(
        &mut self,
        mv: G::Move,
        mut report: &mut dyn FnMut(G::Event),
    ) -> Result<(), G::Refusal> {
        self.now.play(mv, &mut report)?;
        self.moves.push(mv);
        Ok(())
    }

    /// Plays `moves` up to the first refused one, and returns whether there was none.
    pub fn extend(&mut self, moves: &[G::Move]) -> bool {
        moves.iter().all(|&mv| self.play(mv, &mut |_| {}).is_ok())
    }

    /// The game after its first `moves` moves. Each event is reported with the index of the move that caused it.
    pub fn replay(&self, moves: usize, report: &mut dyn FnMut(usize, G::Event)) -> G {
        let mut game = self.start;
        for (index, &mv) in self.moves.iter().take(moves).enumerate() {
            let mut report: &mut dyn FnMut(G::Event) = &mut |event| report(index, event);
            let accepted = game.play(mv, &mut report).is_ok();
            debug_assert!(accepted, "a recorded move was accepted once");
        }
        game
    }

    /// Seeds a bot's next decision. It follows the deal, so that everyone who plays that deal meets the same bots.
    pub fn bot_seed(&self) -> u64 {
        self.about.deal.unwrap_or(self.about.id).rotate_left(20) ^ self.moves_made() as u64
    }

    /// Keeps only the first `moves` moves.
    pub fn truncate(&mut self, moves: usize) {
        self.now = self.replay(moves, &mut |_, _| {});
        self.moves.truncate(moves);
    }
}

/// A record of either game.
#[derive(Clone, Debug, PartialEq)]
pub enum AnyRecord {
    Stacked(Box<Record<rules::stacked::State>>),
    Smokestack(Box<Record<rules::smokestack::State>>),
}

/// Evaluates an expression for whichever game an [`AnyRecord`] holds.
macro_rules! either {
    ($any:expr, $record:pat => $body:expr) => {
        match $any {
            $crate::record::AnyRecord::Stacked($record) => $body,
            $crate::record::AnyRecord::Smokestack($record) => $body,
        }
    };
}
pub(crate) use either;

impl AnyRecord {
    pub fn kind(&self) -> GameKind {
        self.setup().kind()
    }

    pub fn setup(&self) -> Setup {
        either!(self, record => record.setup())
    }

    pub fn is_finished(&self) -> bool {
        either!(self, record => record.is_finished())
    }

    pub fn to_move(&self) -> Option<Seat> {
        either!(self, record => record.to_move())
    }

    pub fn winners(&self) -> Seats {
        either!(self, record => record.winners())
    }

    pub fn about(&self) -> &About {
        either!(self, record => &record.about)
    }

    pub fn about_mut(&mut self) -> &mut About {
        either!(self, record => &mut record.about)
    }
}
