//! Tells a seat's choices from its cards (docs/bots.md).

use crate::bots::stacked::{Appraiser, choose};
use crate::cards::Bag;
use crate::players::Level;
use crate::rules::stacked::{Move, View};

/// A smaller gap between two chances is not worth a word.
pub const CLEARLY: f32 = 0.02;

/// Every legal move with its chance of winning, best first.
pub fn ranked(view: &View) -> Vec<(Move, f32)> {
    let mut appraiser = Appraiser::new(view);
    let mut moves =
        Vec::from_iter(view.legal().moves().into_iter().map(|mv| (mv, appraiser.after(mv))));
    tiny_sort::stable::sort_by(&mut moves, |one, other| other.1.total_cmp(&one.1));
    moves
}

/// A point at which a seat had a real choice.
#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    /// Of the move in its game.
    pub index: usize,
    pub played: Move,
    /// As [`ranked`].
    pub moves: Vec<(Move, f32)>,
}

impl Decision {
    /// Judged on `view` alone. `None` if there was only one move.
    pub fn of(index: usize, view: &View, played: Move) -> Option<Decision> {
        let legal = view.legal().moves();
        (legal.len() > 1 && legal.contains(&played)).then(|| Decision {
            index,
            played,
            moves: ranked(view),
        })
    }

    pub fn best(&self) -> (Move, f32) {
        self.moves[0]
    }

    pub fn chance_of(&self, mv: Move) -> Option<f32> {
        self.moves.iter().find(|it| it.0 == mv).map(|it| it.1)
    }

    pub fn loss(&self) -> f32 {
        self.chance_of(self.played).map_or(0.0, |chance| self.best().1 - chance)
    }

    /// The expert's own move never is one, though it may heed a rule of thumb or sample other draws.
    pub fn is_lapse(&self, view: &View) -> bool {
        self.loss() >= CLEARLY && choose(Level::Expert, view, 0) != self.played
    }

    /// The mean loss of a move that is picked at random.
    fn stakes(&self) -> f32 {
        self.best().1 - self.moves.iter().map(|it| it.1).sum::<f32>() / self.moves.len() as f32
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Draw {
    pub index: usize,
    /// The mean over the cards that it might have brought.
    pub expected: f32,
    pub chance: f32,
}

impl Draw {
    /// From the seat's views on either side of a draw, and the cards that the deck truly held: those that the seat had
    /// not seen include what the rivals chose to keep. `None` if the hands were dealt afresh.
    pub fn of(index: usize, before: &View, deck: Bag, after: &View) -> Option<Draw> {
        (before.hand.minus(after.hand).len() == 0).then(|| {
            let (mut appraiser, cards) =
                (Appraiser::new(before), Vec::from_iter(after.hand.minus(before.hand).iter()));
            let expected = if deck.len() >= cards.len().max(1) {
                appraiser.mean_of_draws(deck.iter().collect())
            } else {
                appraiser.after(Move::Draw)
            };
            Draw { index, expected, chance: appraiser.after_drawing(&cards) }
        })
    }

    pub fn luck(self) -> f32 {
        self.chance - self.expected
    }
}

/// One seat's game so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Analysis {
    pub decisions: Vec<Decision>,
    pub draws: Vec<Draw>,
}

impl Analysis {
    pub fn loss(&self) -> f32 {
        self.decisions.iter().fold(0.0, |sum, it| sum + it.loss())
    }

    pub fn luck(&self) -> f32 {
        self.draws.iter().fold(0.0, |sum, it| sum + it.luck())
    }

    /// 100 for the best move every time, and 0 for losing as much as random moves would. `None` if nothing was at stake.
    pub fn accuracy(&self) -> Option<u8> {
        let stakes: f32 = self.decisions.iter().map(Decision::stakes).sum();
        (stakes > 0.0).then(|| (100.0 * (1.0 - self.loss() / stakes) + 0.5) as u8)
    }
}
