//! The few decisions of a STACKED! game in which the expert would clearly have played otherwise.

use super::Reel;
use crate::coach;
use crate::record::About;
use crate::rules::stacked::{Move, State};
use crate::rules::{Game, Seat};
use crate::table::Cast;
use crate::table::stacked::story;

/// A review lists at most this many: the costliest.
pub(super) const MOST_FINDINGS: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    /// Just before the move.
    pub position: usize,
    pub seat: Seat,
    /// What was played, what the expert would have, and why.
    pub text: String,
    better: Move,
    pub(super) cost: u8,
}

/// A review under way. It goes one move at a time, so that its owner decides how long to work.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// How many positions have been looked at.
    pub done: usize,
    /// In the order of the game.
    pub findings: Vec<Finding>,
}

impl Review {
    /// Looks at the next move if a person made it, and returns whether there was a move left.
    pub fn advance(&mut self, reel: &Reel<State>, about: &About) -> bool {
        let position = self.done;
        let Some(&step) = reel.steps.get(position) else { return false };
        self.done += 1;
        let game = reel.game_at(position);
        if let (Some(played), Some(seat)) = (step, game.to_move())
            && about.players[seat].is_person()
            && let Some(lapse) = coach::review(&game.view(seat), played)
        {
            let cast = Cast { players: &about.players, you: Some(seat) };
            let text = format!(
                "{} Better: {} {} Chance to win: {}%, not {}%.",
                story::tell(reel.events_between(position, position + 1), cast),
                lapse.better.advice(cast),
                lapse.better.why(cast),
                lapse.chance_if_better,
                lapse.chance_as_played
            );
            self.keep(Finding {
                position,
                seat,
                text,
                better: lapse.better.mv,
                cost: lapse.cost(),
            });
        }
        true
    }

    /// A chance that was passed up turn after turn is listed once, where it cost most.
    fn keep(&mut self, new: Finding) {
        let repeats = |old: &Finding| (old.seat, old.better) == (new.seat, new.better);
        if self.findings.iter().any(|old| repeats(old) && old.cost >= new.cost) {
            return;
        }
        self.findings.retain(|old| !repeats(old));
        self.findings.push(new);
        if self.findings.len() > MOST_FINDINGS {
            let cheapest = (0..self.findings.len()).min_by_key(|&index| self.findings[index].cost);
            self.findings.remove(cheapest.unwrap_or(0));
        }
    }
}
