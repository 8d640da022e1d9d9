//! Smokestack's clock, and the queue in which moves wait until no earlier one can still be on its way.

use super::referee::{Mover, Ruling};
use crate::cards::CardSet;
use crate::live::Ms;
use crate::live::message::{Breach, Clock};
use crate::rules::Seat;
use crate::rules::smokestack::{Action, Move, State};
use crate::table::Table;
use crate::table::smokestack::{Driver, Speed, Timing};

pub const COUNTDOWN: Ms = 3_000;

struct Held {
    mv: Move,
    /// For a person's move: who sent it, and the hand that they saw.
    from: Option<(Mover, CardSet)>,
}

pub struct Race {
    pub table: Table<State>,
    driver: Driver,
    /// The game's time when the clock last stopped.
    banked: Ms,
    runs_from: Option<Ms>,
    /// Earliest first.
    held: Vec<Held>,
}

impl Race {
    /// Takes up the game with its clock stopped.
    pub fn new(table: Table<State>, speed: Speed) -> Race {
        let driver = Driver::new(Timing::Person(speed), table.bot_seed());
        let banked = table.record().now().board().now;
        Race { table, driver, banked, runs_from: None, held: Vec::new() }
    }

    pub fn clock(&self, now: Ms) -> Clock {
        Clock {
            at: self.banked + self.runs_from.map_or(0, |from| now.saturating_sub(from)),
            runs_in: self.runs_from.map(|from| from.saturating_sub(now)),
        }
    }

    /// Stops the clock, or starts it after a countdown. Returns whether that is a change.
    pub fn set_running(&mut self, running: bool, now: Ms) -> bool {
        let changes = running != self.runs_from.is_some();
        if changes {
            self.banked = self.clock(now).at;
            self.runs_from = running.then_some(now + COUNTDOWN);
        }
        changes
    }

    /// Queues a person's move at the time that it claims, as far as that can be believed.
    pub fn enter(
        &mut self,
        mover: Mover,
        (action, claimed, hand): (Action, Ms, CardSet),
        now: Ms,
    ) -> Result<(), Breach> {
        let clock = self.clock(now);
        if clock.runs_in != Some(0) {
            return Err(Breach::Paused);
        }
        let believed = claimed.clamp(clock.at.saturating_sub(mover.leeway), clock.at);
        let at = believed.max(self.last_held_by(mover.seat));
        self.hold(Move::Act { at, seat: mover.seat, action }, Some((mover, hand)));
        Ok(())
    }

    /// A seat's own moves keep the order in which it sent them.
    fn last_held_by(&self, seat: Seat) -> Ms {
        let is_own = |held: &&Held| held.from.is_some_and(|(mover, _)| mover.seat == seat);
        self.held.iter().rfind(is_own).map_or(0, |held| held.mv.at())
    }

    fn hold(&mut self, mv: Move, from: Option<(Mover, CardSet)>) {
        let place = self.held.iter().take_while(|held| held.mv.at() <= mv.at()).count();
        self.held.insert(place, Held { mv, from });
    }

    /// Judges the earliest move, once it has waited for `window`. Bots' moves wait like anyone's.
    pub fn rule(&mut self, window: Ms, now: Ms) -> Option<Ruling> {
        let clock = self.clock(now);
        let is_running = clock.runs_in == Some(0);
        while is_running && let Some(mv) = self.driver.due(&self.table, clock.at) {
            self.hold(mv, None);
        }
        if self.held.first()?.mv.at() + window > clock.at && is_running {
            return None;
        }
        let Held { mut mv, from } = self.held.remove(0);
        // The window may have been shorter when the last move was judged.
        let (Move::Act { at, .. } | Move::Wait { at }) = &mut mv;
        *at = self.table.record().now().board().now.max(*at);
        let refusal = if self.calls_a_lost_hand(mv, from.map(|(_, hand)| hand)) {
            Some(Breach::HandChanged.to_string())
        } else {
            self.table.play(mv).err().map(|refusal| refusal.to_string())
        };
        Some(Ruling { mover: from.map(|(mover, _)| mover), refusal })
    }

    /// A set that was swept away while its call waited was no false call, and earns no lockout.
    fn calls_a_lost_hand(&self, mv: Move, seen: Option<CardSet>) -> bool {
        let Move::Act { seat, action: Action::Call, .. } = mv else { return false };
        let view = self.table.view(seat);
        seen.map_or(view.set_in_hand().is_none(), |hand| hand != view.hand)
    }
}
