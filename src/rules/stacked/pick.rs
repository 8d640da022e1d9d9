//! Picks one legal move without listing them, for random play.

use super::{Legal, Move};

impl Legal {
    /// One of the moves, without writing them out: if there is a choice, `choose` is told of how many, and answers with an index.
    #[inline]
    pub fn pick(&self, choose: impl FnOnce(usize) -> usize) -> Option<Move> {
        // Each rare case gets a copy of only what it needs, so that the common ones can stay in registers.
        let Legal {
            take,
            deeper_takes,
            plays,
            restarts,
            unblocks,
            one_card_unblocks,
            blocks: [a, b, c, d],
            discards,
            ..
        } = *self;
        if self.draw && !self.can_take() {
            Some(Move::Draw)
        } else if self.draw {
            Legal { take, deeper_takes, ..Legal::default() }.pick_among_takes(choose)
        } else if self.playable().is_empty() {
            discards.pick(choose).map(Move::Discard)
        } else {
            Legal {
                plays,
                restarts,
                unblocks,
                one_card_unblocks,
                blocks: [a, b, c, d],
                discards,
                ..Legal::default()
            }
            .pick_among_plays(choose)
        }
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
