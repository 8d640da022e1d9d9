//! Where a replay stands, and how it moves. Playback and single steps are played as moves, and jumps are cuts.

use super::{Replay, Replayed, Whereabouts};
use crate::rules::Seat;
use crate::session::clock::Clock;
use crate::session::{Activity, Intent, Ms, Screen, Session};

const TOP_SPEED: u64 = 8;
/// What shows the time is redrawn this often.
const TICK: Ms = 50;

/// A replay that is being watched.
pub struct Playback<G: Replayed> {
    session: Session<G>,
    replay: Replay<G>,
    clock: Clock,
    position: usize,
    /// The seat that sentences address.
    you: Option<Seat>,
    /// The one seat whose hand is shown, or `None` for all.
    only: Option<Seat>,
}

/// A replay's controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transport {
    GoTo(usize),
    GoToTime(Ms),
    Back,
    Forward,
    PreviousMoment,
    NextMoment,
    Faster,
    ShowOnly(Option<Seat>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Playhead {
    pub position: usize,
    /// It runs on between positions.
    pub time: Ms,
    pub place: Whereabouts,
    pub is_playing: bool,
    pub speed: u64,
    pub only: Option<Seat>,
}

impl<G: Replayed> Playback<G> {
    pub fn new(replay: Replay<G>, you: Option<Seat>, now: Ms) -> Self {
        let session = Session::scripted(replay.history_at(0), None, now);
        let clock = Clock::stopped_at(replay.timeline.time_of(0));
        let mut playback = Playback { session, replay, clock, position: 0, you, only: None };
        playback.transport(Transport::ShowOnly(None), now);
        playback
    }

    pub fn playhead(&self) -> Playhead {
        let Playback { ref replay, clock, position, only, .. } = *self;
        let time = clock.time(self.session.now).min(replay.timeline.length());
        let place = replay.timeline.place(position, time);
        Playhead { position, time, place, is_playing: !clock.is_paused(), speed: clock.speed, only }
    }

    pub fn transport(&mut self, transport: Transport, now: Ms) {
        self.advance(now);
        let (timeline, now) = (&self.replay.timeline, self.session.now);
        let position = match transport {
            Transport::GoTo(position) => position.min(timeline.last()),
            Transport::GoToTime(time) => {
                return self.stop_at(timeline.position_at(time), time.min(timeline.length()));
            }
            Transport::Back => self.position.saturating_sub(1),
            Transport::Forward => timeline.last().min(self.position + 1),
            Transport::PreviousMoment => timeline.moment_before(self.position),
            Transport::NextMoment => timeline.moment_after(self.position),
            Transport::Faster => {
                let speed = self.clock.speed;
                return self.clock.set_speed(if speed == TOP_SPEED { 1 } else { speed * 2 }, now);
            }
            Transport::ShowOnly(only) => {
                self.only = only.filter(|&seat| seat < self.session.seats.len());
                self.session.has_open_hands = self.only.is_none();
                self.session.front = self.only.or(self.you).unwrap_or(0);
                return self.session.cut();
            }
        };
        self.stop_at(position, timeline.time_of(position));
    }

    fn stop_at(&mut self, position: usize, time: Ms) {
        self.clock.stop_at(time);
        self.go_to(position);
    }

    fn go_to(&mut self, position: usize) {
        let from = std::mem::replace(&mut self.position, position);
        self.session.still_time = self.playhead().time;
        match self.replay.move_at(from).filter(|_| position == from + 1) {
            Some(mv) => _ = self.session.play(mv),
            None if position == from => {}
            None => self.session.jump_to(self.replay.history_at(position)),
        }
    }
}

impl<G: Replayed> Activity<G> for Playback<G> {
    fn session(&self) -> &Session<G> {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session<G> {
        &mut self.session
    }

    fn act(&mut self, intent: Intent, now: Ms) {
        self.advance(now);
        match intent {
            Intent::TogglePause if self.clock.is_paused() => {
                if self.position == self.replay.timeline.last() {
                    self.transport(Transport::GoTo(0), now);
                }
                self.clock.start(self.session.now);
            }
            Intent::Pause | Intent::TogglePause => self.clock.stop(self.session.now),
            _ => {}
        }
    }

    fn input(&mut self, _: G::Input, _: Ms) {}

    fn advance(&mut self, now: Ms) {
        self.session.catch_up_with(now);
        self.session.still_time = self.playhead().time;
        while !self.clock.is_paused() {
            let (timeline, next) = (&self.replay.timeline, self.position + 1);
            if next > timeline.last() {
                self.clock.stop(self.session.now);
            } else if timeline.time_of(next) <= self.playhead().time {
                self.go_to(next);
            } else {
                break;
            }
        }
    }

    fn next_wake(&self) -> Option<Ms> {
        (!self.clock.is_paused()).then_some(self.session.now + TICK)
    }

    fn screen(&self) -> Screen<G> {
        let mut screen = self.session.screen();
        (screen.common.you, screen.common.deal) = (self.you, self.replay.about.deal);
        screen
    }
}
