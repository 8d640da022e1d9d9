//! The scheduler of games in real time: the clock, and a queue in which a move waits until no earlier one can come.

use super::clock::{COUNTDOWN, Clock, Reading};
use super::playable::Movers;
use super::referee::Referee;
use super::{
    Controller, Ms, News, Playable, Preferences, Rejection, Scheduler, Session, Ticket, TooLate,
};
use crate::cards::CardSet;
use crate::rules::{Seat, SeatView};

/// What shows the time is redrawn this often.
const TICK: Ms = 200;

pub(super) struct RealTime<G: Playable> {
    pub clock: Clock,
    /// `None` where the moves come from a host.
    movers: Option<Box<dyn Movers<G>>>,
    /// Earliest first.
    queue: Vec<Queued<G>>,
    /// How long a move waits in the queue. Only a live table has one.
    window: Option<Ms>,
}

struct Queued<G: Playable> {
    at: Ms,
    seat: Option<Seat>,
    mv: G::Move,
    /// For a person's move: its ticket, and the hand that they saw.
    sent: Option<(Ticket, CardSet)>,
}

impl<G: Playable> RealTime<G> {
    pub fn new(clock: Clock, movers: Option<Box<dyn Movers<G>>>) -> Self {
        RealTime { clock, movers, queue: Vec::new(), window: None }
    }

    fn enqueue(&mut self, held: Queued<G>) {
        // The moment itself settles a tie. By order of arrival the host would win them all.
        let order = |it: &Queued<G>| (it.at, it.seat.map(|seat| seat as Ms ^ (it.at % 17)));
        self.queue.insert(self.queue.partition_point(|other| order(other) <= order(&held)), held);
    }
}

impl<G: Playable> Session<G> {
    pub(super) fn real_time(&self) -> Option<&RealTime<G>> {
        if let Scheduler::RealTime(real_time) = &self.scheduler { Some(real_time) } else { None }
    }

    pub(super) fn real_time_mut(&mut self) -> Option<&mut RealTime<G>> {
        if let Scheduler::RealTime(real_time) = &mut self.scheduler {
            Some(real_time)
        } else {
            None
        }
    }

    /// The game's time, which is never before its last move.
    pub(super) fn time(&self) -> Ms {
        let last_move = self.referee.view(self.front).time().unwrap_or(0);
        self.real_time().map_or(self.still_time, |it| it.clock.time(self.now)).max(last_move)
    }

    /// A game of turns reads as running, at 0.
    pub fn reading(&self) -> Reading {
        let turns = Reading { at: 0, runs_in: Some(0) };
        self.real_time().map_or(turns, |real_time| real_time.clock.reading(self.now))
    }

    pub fn clock_is_running(&self) -> bool {
        self.real_time().is_some_and(|real_time| real_time.clock.is_running(self.now))
    }

    /// Whether a pause or a countdown has turned the cards over.
    pub(super) fn is_covered(&self) -> bool {
        self.real_time().is_some() && !self.clock_is_running() && !self.is_over()
    }

    /// Stops the clock, or starts it after a countdown. Returns whether that is a change.
    pub fn set_running(&mut self, running: bool) -> bool {
        let now = self.now;
        let Some(RealTime { clock, .. }) = self.real_time_mut() else { return false };
        let changes = running == clock.is_paused();
        if running {
            clock.start(now + COUNTDOWN)
        } else {
            clock.stop(now)
        }
        changes
    }

    pub(super) fn set_clock(&mut self, reading: Reading) {
        let clock = Clock::from_reading(reading, self.now);
        if let Some(real_time) = self.real_time_mut() {
            real_time.clock = clock;
        }
    }

    pub(super) fn can_pause(&self) -> bool {
        self.real_time().is_some() && self.is_local()
    }

    pub(super) fn pause(&mut self) {
        if self.can_pause()
            && self.set_running(false)
            && !self.is_over()
            && let Some((rules, history)) = G::REAL_TIME.zip(self.history())
            && let Some(mark) = rules.time_mark(history.game(), self.time())
        {
            _ = self.play(mark);
        }
    }

    pub(super) fn resume(&mut self) {
        if self.can_pause() && !self.is_over() {
            self.set_running(true);
        }
    }

    /// Has every move wait this long for earlier ones from further away.
    pub fn set_window(&mut self, window: Ms) {
        if let Some(real_time) = self.real_time_mut() {
            real_time.window = Some(window);
        }
    }

    pub(super) fn hold(&mut self, ticket: Ticket, action: G::Action, at: Ms, seen: CardSet) {
        let Some(real_time) = self.real_time_mut() else { return };
        // A seat's own moves keep the order in which it sent them.
        let own = real_time.queue.iter().rfind(|held| held.seat == Some(ticket.seat));
        let at = own.map_or(at, |held| held.at.max(at));
        let mv = G::make_move(action, ticket.seat, at);
        real_time.enqueue(Queued { at, seat: Some(ticket.seat), mv, sent: Some((ticket, seen)) });
    }

    /// A challenge holds its bots to the speed that the challenger played at.
    fn preferences_in_force(&self) -> Preferences {
        let fixed = self.about().speed.filter(|_| self.about().challenge.is_some());
        Preferences { speed: fixed.unwrap_or(self.preferences.speed), ..self.preferences }
    }

    pub(super) fn step_real_time(&mut self) -> bool {
        let (preferences, now) = (self.preferences_in_force(), self.now);
        let (Scheduler::RealTime(real_time), Referee::Local(history)) =
            (&mut self.scheduler, &self.referee)
        else {
            return false;
        };
        let (time, is_running) = (real_time.clock.time(now), real_time.clock.is_running(now));
        let window = real_time.window.unwrap_or(0);
        if real_time.queue.first().is_some_and(|held| held.at + window <= time || !is_running) {
            return self.flush_queue();
        }
        let movers = real_time.movers.as_mut().filter(|_| is_running);
        let Some((at, seat, mv)) = movers.and_then(|it| it.due(history, time, preferences)) else {
            return false;
        };
        real_time.enqueue(Queued { at, seat, mv, sent: None });
        let is_slowest = self.about().speed.is_none_or(|slowest| preferences.speed < slowest);
        if is_slowest && self.is_local() && self.about().solo().is_some() {
            self.about_mut().speed = Some(preferences.speed);
        }
        true
    }

    /// Judges the earliest move in the queue, and returns whether there was one.
    pub(super) fn flush_queue(&mut self) -> bool {
        let (Scheduler::RealTime(real_time), Referee::Local(history)) =
            (&mut self.scheduler, &self.referee)
        else {
            return false;
        };
        let Some(rules) = G::REAL_TIME.filter(|_| !real_time.queue.is_empty()) else {
            return false;
        };
        let Queued { seat, mv, sent, .. } = real_time.queue.remove(0);
        // The window may have been shorter when the last move was judged.
        let mv = rules.in_order(history.game(), mv);
        let has_waited = real_time.window.is_some();
        let verdict = if has_waited && rules.is_stale(history.game(), mv, sent.map(|sent| sent.1)) {
            Err(Rejection::HandChanged)
        } else {
            self.play(mv).map_err(Rejection::Rules)
        };
        if let (Err(_), Some(seat), Some(action)) = (verdict, seat, G::action_of(mv))
            && let Some((cards, _)) = self.lost_race(seat, action)
        {
            self.rival_missed(TooLate { seat, cards });
        }
        self.news.extend(sent.map(|(ticket, _)| News::Judged(ticket, verdict)));
        true
    }

    pub(super) fn next_real_time_wake(&self) -> Option<Ms> {
        let RealTime { clock, movers, queue, window } = self.real_time()?;
        if let Some((_, changes)) = clock.countdown(self.now) {
            return Some(changes);
        }
        let due =
            movers.as_ref().zip(self.history()).and_then(|(it, history)| it.next_wake(history));
        let held = queue.first().map(|held| held.at + window.unwrap_or(0));
        let tick = self.seats.contains(&Controller::Here).then_some(TICK);
        let moves = [due, held].into_iter().flatten().filter_map(|time| clock.when(time));
        moves.chain(tick.filter(|_| !clock.is_paused()).map(|tick| self.now + tick)).min()
    }
}
