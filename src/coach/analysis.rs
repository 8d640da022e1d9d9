//! Tells a seat's choices from its cards (docs/bots.md).

use crate::bots::stacked::Appraiser;
use crate::rules::stacked::{Move, View};

/// A point at which a seat had a real choice.
#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    /// Of the move in its game.
    pub index: usize,
    pub played: Move,
    /// Every legal move with its chance of winning, best first.
    pub moves: Vec<(Move, f32)>,
}

impl Decision {
    /// Judged on `view` alone. `None` if there was only one move.
    pub fn of(index: usize, view: &View, played: Move) -> Option<Decision> {
        let legal = Some(view.legal().moves())
            .filter(|legal| legal.len() > 1 && legal.contains(&played))?;
        let mut appraiser = Appraiser::new(view);
        let mut moves = Vec::from_iter(legal.into_iter().map(|mv| (mv, appraiser.after(mv))));
        tiny_sort::stable::sort_by(&mut moves, |one, other| other.1.total_cmp(&one.1));
        Some(Decision { index, played, moves })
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
    /// Adds one of the seat's moves, with its views on either side of it.
    pub fn add(&mut self, index: usize, before: &View, played: Move, after: &View) {
        let decision = Decision::of(index, before, played);
        // A draw that deals every hand afresh is no draw of some cards.
        if played == Move::Draw && before.hand.minus(after.hand).len() == 0 {
            let mut appraiser = Appraiser::new(before);
            let known = decision.as_ref().and_then(|it| it.chance_of(played));
            let expected = known.unwrap_or_else(|| appraiser.after(played));
            let chance =
                appraiser.after_drawing(&Vec::from_iter(after.hand.minus(before.hand).iter()));
            self.draws.push(Draw { index, expected, chance });
        }
        self.decisions.extend(decision);
    }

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
