use crate::record::{About, Record};
use crate::rules::Game;

/// A record, with the events that its moves caused.
#[derive(Clone, Debug)]
pub struct History<G: Game> {
    record: Record<G>,
    events: Vec<G::Event>,
    /// For each move, the index of its first event.
    starts: Vec<usize>,
}

impl<G: Game> History<G> {
    pub fn new(record: Record<G>) -> Self {
        History::after(Vec::new(), record)
    }

    /// For a record that starts in mid-game, after the `earlier` events.
    pub fn after(earlier: Vec<G::Event>, record: Record<G>) -> Self {
        let empty = Record::new(*record.start(), record.about.clone());
        let mut history = History { record: empty, events: earlier, starts: Vec::new() };
        for &mv in record.moves() {
            history.play(mv).expect("a recorded move was accepted once");
        }
        history
    }

    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    pub fn into_record(self) -> Record<G> {
        self.record
    }

    pub fn game(&self) -> &G {
        self.record.now()
    }

    pub fn about(&self) -> &About {
        &self.record.about
    }

    pub fn about_mut(&mut self) -> &mut About {
        &mut self.record.about
    }

    /// Oldest first.
    pub fn events(&self) -> &[G::Event] {
        &self.events
    }

    /// What the moves from the one at `index` on have caused.
    pub fn events_from(&self, index: usize) -> &[G::Event] {
        &self.events[self.starts.get(index).copied().unwrap_or(self.events.len())..]
    }

    /// The index of the move that caused the event at `index`.
    pub fn cause_of(&self, index: usize) -> usize {
        self.starts.partition_point(|&start| start <= index).saturating_sub(1)
    }

    /// Returns what the move caused.
    pub fn play(&mut self, mv: G::Move) -> Result<&[G::Event], G::Refusal> {
        let start = self.events.len();
        self.record.play(mv, &mut |event| self.events.push(event))?;
        self.starts.push(start);
        Ok(&self.events[start..])
    }

    /// Takes back every move after the first `moves`.
    pub fn rewind(&mut self, moves: usize) {
        self.events.truncate(self.events.len() - self.events_from(moves).len());
        self.starts.truncate(moves);
        self.record.truncate(moves);
    }

    pub fn bot_seed(&self) -> u64 {
        self.record.bot_seed()
    }
}
