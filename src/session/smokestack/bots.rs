//! Moves the bots of a real-time game, and ends a Mad Grab that has run out.

use super::pace::Pace;
use crate::bots::smokestack::{Dice, decide};
use crate::cards::CardSet;
use crate::players::Level;
use crate::rules::smokestack::{Action, MAX_SEATS, Move, Ms, Stage, State, View};
use crate::rules::{Game, Seat};
use crate::session::playable::{Movers, Timed};
use crate::session::{History, Preferences};

/// What a bot does when its time comes.
#[derive(Clone, Copy, Debug)]
enum Plan {
    Look,
    /// Checks that the move which it found for this hand is still there.
    Glance(Action, CardSet),
    Land(Action),
}

/// Holds no cards and needs no saving: a new one takes up any game.
#[derive(Clone, Debug)]
pub struct Bots {
    dice: Dice,
    /// Nothing for a person, or for a bot that has only just sat down.
    plans: [Option<(Ms, Plan)>; MAX_SEATS],
    /// The time of the last `wait` handed out.
    closed: Option<Ms>,
}

impl Movers<State> for Bots {
    fn next_wake(&self, history: &History<State>) -> Option<Ms> {
        let bot = self.next_bot(history).map(|(at, ..)| at);
        bot.into_iter().chain(self.closing(history)).min()
    }

    fn due(
        &mut self,
        history: &History<State>,
        now: Ms,
        preferences: Preferences,
    ) -> Option<Timed<State>> {
        for seat in history.about().people() {
            self.plans[seat] = None;
        }
        loop {
            let at = self.next_wake(history).filter(|&at| at <= now)?;
            if self.closing(history) == Some(at) {
                self.closed = Some(at);
                return Some((at, None, Move::Wait { at }));
            }
            let (_, seat, level) = self.next_bot(history)?;
            let pace = Pace::of(level, preferences);
            if let Some(action) = self.step(level, pace, &history.game().view(seat), at, now) {
                return Some((at, Some(seat), Move::Act { at, seat, action }));
            }
        }
    }
}

impl Bots {
    pub fn new(seed: u64) -> Bots {
        Bots { dice: Dice::new(seed), plans: [None; MAX_SEATS], closed: None }
    }

    fn next_bot(&self, history: &History<State>) -> Option<(Ms, Seat, Level)> {
        let board = history.game().board();
        let seats = if board.stage == Stage::Over { 0 } else { board.seats };
        let bot = |seat: Seat| {
            let at = self.plans[seat].map_or(0, |(at, _)| at).max(board.now);
            Some((at, seat, history.about().players[seat].bot?))
        };
        (0..seats).filter_map(bot).min_by_key(|&(at, ..)| at)
    }

    fn closing(&self, history: &History<State>) -> Option<Ms> {
        let board = history.game().board();
        let at = board.mad_grab_closes().max(board.now);
        (board.stage == Stage::MadGrab && self.closed != Some(at)).then_some(at)
    }

    /// Takes a bot's next step, and returns its move if its hand has landed.
    fn step(&mut self, level: Level, pace: Pace, view: &View, at: Ms, now: Ms) -> Option<Action> {
        let dice = &mut self.dice;
        let plan = &mut self.plans[view.seat];
        let mut landed = None;
        let (delay, next) = match *plan {
            None => (now - at + pace.notice(dice), Plan::Look),
            Some((_, Plan::Look)) => match decide(level, view, at, dice.below(1 << 30) as u64) {
                Some(action) if !pace.is_instant() => {
                    (pace.search(action, dice), Plan::Glance(action, view.hand))
                }
                action => {
                    landed = action;
                    (pace.notice(dice), Plan::Look)
                }
            },
            Some((_, Plan::Glance(action, hand))) => {
                if hand == view.hand && view.check(at, action).is_ok() {
                    (pace.reach(dice), Plan::Land(action))
                } else {
                    (0, Plan::Look)
                }
            }
            Some((_, Plan::Land(action))) => {
                landed = Some(action);
                (pace.notice(dice), Plan::Look)
            }
        };
        *plan = Some((at.saturating_add(delay), next));
        landed
    }
}
