//! The turn-based variant, which is Stackhouse's own.

use serde::{Deserialize, Serialize};

use super::{Action, Event, Stage, State};
use crate::rules::{Seat, Seats};

/// With the deck spent, this many scoreless turns per holder start the Mad Grab.
const SCORELESS_ROUNDS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turns {
    pub turn: Seat,
    /// Whether this turn has had its swap or sweep.
    pub traded: bool,
    /// Whether this turn has had a call.
    pub scored: bool,
    /// Turns in a row that were nothing but a pass, before or in the Mad Grab.
    pub idle: usize,
    /// Turns in a row without a call, counted once the deck is spent.
    pub scoreless: usize,
}

impl Turns {
    pub fn starting_with(turn: Seat) -> Turns {
        Turns { turn, traded: false, scored: false, idle: 0, scoreless: 0 }
    }

    pub(super) fn is_sound(self, seats: usize) -> bool {
        self.turn < seats && self.idle <= seats && self.scoreless <= SCORELESS_ROUNDS * seats
    }

    /// Whether so many turns have gone by without a score that the Mad Grab starts.
    pub(super) fn is_stalled(self, holders: Seats) -> bool {
        self.scoreless >= SCORELESS_ROUNDS * holders.len()
    }
}

impl State {
    /// Ends the turn if `action`, which has just been made, ends it.
    pub(super) fn advance_turn(&mut self, action: Action, report: &mut dyn FnMut(Event)) {
        let Some(mut turns) = self.board.turns else { return };
        let seat = turns.turn;
        turns.traded |= matches!(action, Action::Swap { .. } | Action::Sweep);
        turns.scored |= matches!(action, Action::Call | Action::Grab(_));
        let holds_set = self.board.options.set_of(self.hands[seat]).is_some();
        if action != Action::Pass
            && self.board.holders.contains(seat)
            && (holds_set || !turns.traded)
        {
            self.board.turns = Some(turns);
            return;
        }
        let mut next = Turns::starting_with(seat);
        next.idle = if turns.traded || turns.scored { 0 } else { turns.idle + 1 };
        match self.board.stage {
            Stage::Trading => {
                next.scoreless = if turns.scored || !self.board.deck_is_spent() {
                    0
                } else {
                    turns.scoreless + 1
                };
                next = self.break_standstill(next, report);
            }
            Stage::MadGrab if next.idle == self.board.seats => self.end(report),
            _ => {}
        }
        if self.board.stage != Stage::Over {
            let players = if self.board.stage == Stage::Trading {
                self.board.holders
            } else {
                Seats::all(self.board.seats)
            };
            next.turn = players.after(seat);
            report(Event::TurnEnded { seat });
        }
        self.board.turns = Some(next);
    }

    fn break_standstill(&mut self, turns: Turns, report: &mut dyn FnMut(Event)) -> Turns {
        let all_idle = turns.idle == self.board.holders.len();
        if self.board.deck_is_spent() && (all_idle || turns.is_stalled(self.board.holders)) {
            self.start_mad_grab(None, report);
        } else if all_idle {
            self.replenish(report);
        } else {
            return turns;
        }
        Turns::starting_with(turns.turn)
    }
}
