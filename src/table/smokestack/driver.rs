//! Moves the bots of a real-time game, and ends a Mad Grab that has run out.

use super::pace::{Pace, Timing};
use crate::bots::smokestack::{Dice, decide};
use crate::cards::CardSet;
use crate::players::Level;
use crate::rules::Seat;
use crate::rules::smokestack::{Action, Event, MAX_SEATS, Move, Ms, Stage, State, View};
use crate::table::Table;

/// Something to show at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    Event(Event),
    /// A seat reached for cards that had just gone.
    TooLate {
        seat: Seat,
        action: Action,
    },
}

impl Happening {
    /// The sign of a refused move, if it was a race for cards.
    pub fn of_refused(mv: Move) -> Option<Happening> {
        match mv {
            Move::Act {
                seat, action: action @ (Action::Swap { .. } | Action::Grab(_)), ..
            } => Some(Happening::TooLate { seat, action }),
            _ => None,
        }
    }
}

/// What a bot does when its time comes.
#[derive(Clone, Copy, Debug)]
enum Step {
    Look,
    /// Checks that the move which it found for this hand is still there.
    Glance(Action, CardSet),
    Land(Action),
}

/// Holds no cards and needs no saving: a new driver takes up any game.
#[derive(Clone, Debug)]
pub struct Driver {
    /// May be changed in mid-game.
    pub timing: Timing,
    dice: Dice,
    /// Nothing for a person, or for a bot that has only just sat down.
    plans: [Option<(Ms, Step)>; MAX_SEATS],
    /// The time of the last `wait` handed out.
    closed: Option<Ms>,
}

impl Driver {
    pub fn new(timing: Timing, seed: u64) -> Driver {
        Driver { timing, dice: Dice::new(seed), plans: [None; MAX_SEATS], closed: None }
    }

    /// When to call [`advance`](Driver::advance) or [`due`](Driver::due) next. Ask again after every move.
    pub fn next_wake(&self, table: &Table<State>) -> Option<Ms> {
        let bot = self.next_bot(table).map(|(at, ..)| at);
        bot.into_iter().chain(self.closing(table)).min()
    }

    /// Plays everything that is due by `now`.
    pub fn advance(&mut self, table: &mut Table<State>, now: Ms) -> Vec<Happening> {
        let mut happenings = Vec::new();
        while let Some(mv) = self.due(table, now) {
            match table.play(mv) {
                Ok(events) => happenings.extend(events.into_iter().map(Happening::Event)),
                Err(_) => happenings.extend(Happening::of_refused(mv)),
            }
        }
        happenings
    }

    /// The next move that is due by `now`, once, for a caller that orders and plays the moves itself.
    ///
    /// The table says who is a bot, so a seat changes hands by changing its player there.
    pub fn due(&mut self, table: &Table<State>, now: Ms) -> Option<Move> {
        for seat in table.about().people() {
            self.plans[seat] = None;
        }
        loop {
            let at = self.next_wake(table).filter(|&at| at <= now)?;
            if self.closing(table) == Some(at) {
                self.closed = Some(at);
                return Some(Move::Wait { at });
            }
            let (_, seat, level) = self.next_bot(table)?;
            if let Some(action) = self.step(level, &table.view(seat), at, now) {
                return Some(Move::Act { at, seat, action });
            }
        }
    }

    fn next_bot(&self, table: &Table<State>) -> Option<(Ms, Seat, Level)> {
        let board = table.record().now().board();
        let seats = if board.stage == Stage::Over || board.options.turns { 0 } else { board.seats };
        let bot = |seat: Seat| {
            let at = self.plans[seat].map_or(0, |(at, _)| at).max(board.now);
            Some((at, seat, table.player(seat).bot?))
        };
        (0..seats).filter_map(bot).min_by_key(|&(at, ..)| at)
    }

    fn closing(&self, table: &Table<State>) -> Option<Ms> {
        let board = table.record().now().board();
        let at = board.mad_grab_closes().max(board.now);
        (board.stage == Stage::MadGrab && !board.options.turns && self.closed != Some(at))
            .then_some(at)
    }

    /// Takes a bot's next step, and returns its move if its hand has landed.
    fn step(&mut self, level: Level, view: &View, at: Ms, now: Ms) -> Option<Action> {
        let (pace, dice) = (Pace::of(level, self.timing), &mut self.dice);
        let plan = &mut self.plans[view.seat];
        let mut landed = None;
        let (delay, next) = match *plan {
            None => (now - at + pace.notice(dice), Step::Look),
            Some((_, Step::Look)) => match decide(level, view, at, dice.below(1 << 30) as u64) {
                Some(action) if !pace.is_instant() => {
                    (pace.search(action, dice), Step::Glance(action, view.hand))
                }
                action => {
                    landed = action;
                    (pace.notice(dice), Step::Look)
                }
            },
            Some((_, Step::Glance(action, hand))) => {
                if hand == view.hand && view.check(at, action).is_ok() {
                    (pace.reach(dice), Step::Land(action))
                } else {
                    (0, Step::Look)
                }
            }
            Some((_, Step::Land(action))) => {
                landed = Some(action);
                (pace.notice(dice), Step::Look)
            }
        };
        *plan = Some((at.saturating_add(delay), next));
        landed
    }
}
