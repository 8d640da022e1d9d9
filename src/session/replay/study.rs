use super::{Replay, Replayed, Sign};
use crate::rules::Seat;

/// The analysis of one seat's game. It takes in one position at a time, so that its owner decides how long to work.
pub trait Study<G: Replayed>: Send + Sync + 'static {
    fn new(seat: Seat) -> Self;
    fn seat(&self) -> Seat;
    /// For each position in order, the last included.
    fn add(&mut self, replay: &Replay<G>, position: usize);
    /// The positions worth a look.
    fn marks(&self) -> Vec<(usize, Sign)>;
    /// The chance of winning, at the positions where it is known.
    fn chances(&self) -> &[(usize, f32)];
    /// Where the game turned.
    fn turn(&self) -> Option<usize>;
}

impl<G: Replayed> Replay<G> {
    #[cfg(test)]
    pub fn study(&self, seat: Seat) -> G::Study {
        let mut study = G::Study::new(seat);
        for position in 0..=self.timeline.last() {
            study.add(self, position);
        }
        study
    }
}
