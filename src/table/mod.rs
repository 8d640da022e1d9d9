//! A game in progress: its record, what has happened in it, and whose move is due. Time is passed in.

pub mod relay;
pub mod replay;
pub mod smokestack;
pub mod stacked;
mod words;

pub use words::{Cast, counted, listed};

use crate::players::{Level, Player};
use crate::record::{About, Record};
use crate::rules::{Game, Seat};

/// An event, with the index of the move that caused it.
pub type Logged<G> = (usize, <G as Game>::Event);

#[derive(Clone, Debug)]
pub struct Table<G: Game> {
    record: Record<G>,
    log: Vec<Logged<G>>,
}

impl<G: Game> Table<G> {
    /// A new game on deal `number`, for the players in `about`.
    pub fn deal(options: G::Options, number: u64, about: About) -> Self {
        let start = G::deal(options, about.players.len(), number);
        Table::resume(Record::new(start, About { deal: Some(number), ..about }))
    }

    pub fn resume(record: Record<G>) -> Self {
        let mut log = Vec::new();
        record.replay(usize::MAX, &mut |index, event| log.push((index, event)));
        Table { record, log }
    }

    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    pub fn about(&self) -> &About {
        &self.record.about
    }

    pub fn about_mut(&mut self) -> &mut About {
        &mut self.record.about
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.about().players[seat]
    }

    pub fn view(&self, seat: Seat) -> G::View {
        self.record.now().view(seat)
    }

    pub fn to_move(&self) -> Option<Seat> {
        self.record.now().to_move()
    }

    pub fn is_over(&self) -> bool {
        self.record.now().is_over()
    }

    /// Everything that has happened, oldest first.
    pub fn log(&self) -> &[Logged<G>] {
        &self.log
    }

    /// The log without its move numbers.
    pub fn events(&self) -> Vec<G::Event> {
        self.log.iter().map(|&(_, event)| event).collect()
    }

    /// The one road of every move, whoever makes it. Returns what the move caused.
    pub fn play(&mut self, mv: G::Move) -> Result<Vec<G::Event>, G::Refusal> {
        let (index, mut events) = (self.record.moves().len(), Vec::new());
        self.record.play(mv, &mut |event| events.push(event))?;
        self.log.extend(events.iter().map(|&event| (index, event)));
        Ok(events)
    }

    /// Takes back every move after the first `moves`.
    pub fn rewind(&mut self, moves: usize) {
        self.record.truncate(moves);
        self.log.truncate(self.log.partition_point(|&(index, _)| index < moves));
    }

    /// The bot whose turn it is, if it is a bot's.
    pub fn bot_to_move(&self) -> Option<(Seat, Level)> {
        let seat = self.to_move()?;
        Some((seat, self.player(seat).bot?))
    }

    /// Seeds a bot's next decision. It follows the deal, so that everyone who plays that deal meets the same bots.
    pub fn bot_seed(&self) -> u64 {
        self.about().deal.unwrap_or(self.about().id).rotate_left(20)
            ^ self.record.moves_made() as u64
    }
}
