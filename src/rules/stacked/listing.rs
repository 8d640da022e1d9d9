//! Legal moves one by one, for the referee and for random play. The page works with the sets.

use super::{Legal, Move};

impl Legal {
    /// Every move, each once.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        moves.extend(self.draw.then_some(Move::Draw));
        moves.extend(self.takes());
        self.builds().for_each(|mv| moves.push(mv));
        self.blocking_moves().for_each(|mv| moves.push(mv));
        self.discards.iter().for_each(|card| moves.push(Move::Discard(card)));
        moves
    }

    /// One of the moves, without writing them out: if there is a choice, `choose` is told of how many, and answers with an index.
    #[inline]
    pub fn pick(&self, choose: impl FnOnce(usize) -> usize) -> Option<Move> {
        if self.draw {
            return if self.can_take() { self.pick_among_takes(choose) } else { Some(Move::Draw) };
        }
        // Most turns have nothing to play.
        if self.playable().is_empty() {
            return self.discards.pick(choose).map(Move::Discard);
        }
        self.pick_among_plays(choose)
    }

    #[inline(never)]
    fn pick_among_takes(self, choose: impl FnOnce(usize) -> usize) -> Option<Move> {
        [Move::Draw].into_iter().chain(self.takes()).nth(choose(1 + self.takes().count()))
    }

    #[inline(never)]
    fn pick_among_plays(self, choose: impl FnOnce(usize) -> usize) -> Option<Move> {
        let (plays, discards) =
            (|| self.builds().chain(self.blocking_moves()), self.discards.len());
        match choose(discards + plays().count()) {
            index if index < discards => self.discards.pick(|_| index).map(Move::Discard),
            index => plays().nth(index - discards),
        }
    }
}
