//! Where a replay stands, and how it moves. Playback and single steps are played as moves, and jumps are cuts.

use super::{Replay, Replayed, Timeline, Whereabouts};
use crate::players::Level;
use crate::rules::{Seat, SeatView};
use crate::session::clock::Clock;
use crate::session::{Activity, InTurns, Intent, Ms, Screen, Session};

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
    /// The seat that is trying other moves from `position` on. The table then shows those, and not the game.
    trying: Option<Seat>,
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
    pub is_trying: bool,
}

impl<G: Replayed> Playback<G> {
    pub fn new(replay: Replay<G>, you: Option<Seat>, now: Ms) -> Self {
        let session = Session::scripted(replay.history_at(0), None, now);
        let clock = Clock::stopped_at(replay.timeline.time_of(0));
        let mut playback =
            Playback { session, replay, clock, position: 0, you, only: None, trying: None };
        playback.transport(Transport::ShowOnly(None), now);
        playback
    }

    pub fn playhead(&self) -> Playhead {
        let Playback { ref replay, clock, position, only, .. } = *self;
        let time = clock.time(self.session.now).min(replay.timeline.length());
        let place = replay.timeline.place(position, time);
        let (is_playing, is_trying) = (!clock.is_paused(), self.trying.is_some());
        Playhead { position, time, place, is_playing, speed: clock.speed, only, is_trying }
    }

    pub fn set_timeline(&mut self, timeline: Timeline) {
        self.replay.timeline = timeline;
    }

    /// The view of the seat that is to choose a move, while the replay stands still and that seat's hand is shown.
    pub fn chooser(&self) -> Option<G::View> {
        let is_shown = |seat: &Seat| self.trying.or(self.only).is_none_or(|only| only == *seat);
        let seat = self.session.to_move().filter(is_shown).filter(|_| self.clock.is_paused())?;
        Some(self.session.referee.view(seat))
    }

    /// The move that was made from the position on the table, if that is the game's.
    pub fn played(&self) -> Option<G::Move> {
        self.replay.move_at(self.position).filter(|_| self.trying.is_none())
    }

    /// Makes a move for the [`chooser`](Playback::chooser). Unless it is the one played, bots answer it.
    pub fn try_move(&mut self, mv: G::Move, now: Ms) {
        self.advance(now);
        let seat = self.chooser().map(|view| view.seat());
        if self.played() == Some(mv) {
            self.transport(Transport::Forward, now);
        } else if seat.is_some() && self.session.play(mv).is_ok() {
            self.trying = seat;
        }
    }

    /// The seat that is to answer a move that is being tried, and when.
    fn answer_due(&self) -> Option<(Seat, Ms)> {
        let seat =
            self.session.to_move().filter(|&seat| self.trying.is_some_and(|it| it != seat))?;
        Some((seat, self.session.last_move() + self.session.pause_now()))
    }

    /// The expert stands in for a person.
    fn answer(&mut self, seat: Seat) {
        let Some(history) = self.session.history() else { return };
        let level = self.replay.about.players[seat].bot.unwrap_or(Level::Expert);
        let action = G::Turns::bot_action(level, &history.game().view(seat), history.bot_seed());
        _ = self.session.play(G::make_move(action, seat, 0));
    }

    pub fn transport(&mut self, transport: Transport, now: Ms) {
        self.advance(now);
        let (timeline, now) = (&self.replay.timeline, self.session.now);
        let position = match transport {
            Transport::GoTo(position) => position.min(timeline.last()),
            Transport::GoToTime(time) => {
                return self.stop_at(timeline.position_at(time), time.min(timeline.length()));
            }
            Transport::Back if self.trying.is_some() => self.position,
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
        if self.trying.take().is_some() {
            return self.session.jump_to(self.replay.history_at(position));
        }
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
                let is_at_end = self.position == self.replay.timeline.last();
                self.go_to(self.position);
                if is_at_end {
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
        if let Some((seat, _)) = self.answer_due().filter(|&(_, due)| due <= self.session.now) {
            self.answer(seat);
        }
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
        let answer = self.answer_due().map(|(_, due)| due.max(self.session.now));
        answer.or((!self.clock.is_paused()).then_some(self.session.now + TICK))
    }

    fn screen(&self) -> Screen<G> {
        let mut screen = self.session.screen();
        (screen.common.you, screen.common.deal) = (self.you, self.replay.about.deal);
        screen
    }
}
