use super::Hint;
use super::hint::explain;
use crate::bots::stacked::{Appraiser, choose};
use crate::cards::CardSet;
use crate::players::Level;
use crate::rules::stacked::{Move, View};

/// A smaller gap between two of the network's verdicts is within its own error.
const CLEARLY: f32 = 0.04;

/// A decision that the expert would clearly have made otherwise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lapse {
    pub played: Move,
    pub better: Hint,
    /// The expert's estimate of the chance of winning after its own move, in percent.
    pub chance_if_better: u8,
    /// The same after the move that was played.
    pub chance_as_played: u8,
}

impl Lapse {
    /// How much it mattered, in percentage points.
    pub fn cost(&self) -> u8 {
        self.chance_if_better - self.chance_as_played
    }
}

/// Judges the legal move `played` on what its player could know, which is `view`.
pub fn review(view: &View, played: Move) -> Option<Lapse> {
    let better =
        view.is_my_turn().then(|| choose(Level::Expert, view, 0)).filter(|&mv| mv != played)?;
    let weigh = |mut appraiser: Appraiser| [better, played].map(|mv| appraiser.after(mv));
    let [if_better, as_played] = weigh(Appraiser::unscaled(view));
    if if_better - as_played < CLEARLY {
        return None;
    }
    let [chance_if_better, chance_as_played] =
        weigh(Appraiser::new(view)).map(|chance| (chance * 100.0 + 0.5) as u8);
    let let_go = played.card().map_or(CardSet::EMPTY, CardSet::of);
    (chance_if_better > chance_as_played).then(|| Lapse {
        played,
        better: explain(view, better, let_go),
        chance_if_better,
        chance_as_played,
    })
}
