//! The few decisions of a game in which the expert would clearly have played otherwise.

use crate::bots::stacked::weights;
use crate::coach::{self, Lapse};
use crate::rules::Game;
use crate::rules::stacked::{Event, State, View};
use crate::session::replay::Replay;

/// A review lists at most this many: the costliest.
pub const MOST_FINDINGS: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    /// Just before the move.
    pub position: usize,
    /// What its player could know.
    pub view: View,
    /// What the move caused.
    pub events: Vec<Event>,
    pub lapse: Lapse,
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
    /// Looks at the next move if a person made it. Returns false at the end, and while the expert has not loaded.
    pub fn advance(&mut self, replay: &Replay<State>) -> bool {
        let position = self.done;
        if position == replay.timeline.last() || !weights::are_loaded() {
            return false;
        }
        self.done += 1;
        let game = replay.game_at(position);
        if let (Some(played), Some(seat)) = (replay.move_at(position), game.to_move())
            && replay.about.players[seat].is_person()
            && let Some(lapse) = coach::review(&game.view(seat), played)
        {
            let events = replay.events_between(position, position + 1).to_vec();
            self.keep(Finding { position, view: game.view(seat), events, lapse });
        }
        true
    }

    /// A chance that was passed up turn after turn is listed once, where it cost most.
    fn keep(&mut self, new: Finding) {
        let topic = |finding: &Finding| (finding.view.seat, finding.lapse.better.mv);
        let repeats = |old: &Finding| topic(old) == topic(&new);
        if self.findings.iter().any(|old| repeats(old) && old.lapse.cost() >= new.lapse.cost()) {
            return;
        }
        self.findings.retain(|old| !repeats(old));
        self.findings.push(new);
        if self.findings.len() > MOST_FINDINGS {
            let cheapest =
                (0..self.findings.len()).min_by_key(|&index| self.findings[index].lapse.cost());
            self.findings.remove(cheapest.unwrap_or(0));
        }
    }
}
