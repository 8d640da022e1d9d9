//! Where a replay stands, and how it moves. Playback and single steps are played as moves, and jumps are cuts.

use super::{Place, Replay};
use crate::rules::Seat;
use crate::session::referee::Referee;
use crate::session::{Ms, Playable, Script, Session};

const TOP_SPEED: u64 = 8;

pub(in crate::session) struct Playback<G: Playable> {
    replay: Replay<G>,
    position: usize,
    pub you: Option<Seat>,
    /// The one seat whose hand is shown, or `None` for all.
    pub only: Option<Seat>,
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
pub struct Progress {
    pub position: usize,
    /// It runs on between positions.
    pub time: Ms,
    pub place: Place,
    pub is_playing: bool,
    pub speed: u64,
    pub only: Option<Seat>,
}

impl<G: Playable> Playback<G> {
    pub fn new(replay: Replay<G>, you: Option<Seat>) -> Self {
        Playback { replay, position: 0, you, only: None }
    }
}

impl<G: Playable> Session<G> {
    pub(in crate::session) fn playback(&self) -> Option<&Playback<G>> {
        if let Some(Script::Replay(playback)) = &self.script { Some(playback) } else { None }
    }

    pub(in crate::session) fn progress(&self) -> Option<Progress> {
        let (&Playback { ref replay, position, only, .. }, clock) =
            (self.playback()?, self.real_time()?.clock);
        let time = clock.time(self.now).min(replay.timeline.length());
        let place = replay.timeline.place(position, time);
        Some(Progress {
            position,
            time,
            place,
            is_playing: !clock.is_paused(),
            speed: clock.speed,
            only,
        })
    }

    pub(in crate::session) fn transport(&mut self, transport: Transport) {
        let Some(&Playback { ref replay, position, you, .. }) = self.playback() else { return };
        let timeline = &replay.timeline;
        let position = match transport {
            Transport::GoTo(position) => position.min(timeline.last()),
            Transport::GoToTime(time) => {
                return self.stop_at(timeline.position_at(time), time.min(timeline.length()));
            }
            Transport::Back => position.saturating_sub(1),
            Transport::Forward => timeline.last().min(position + 1),
            Transport::PreviousMoment => timeline.moment_before(position),
            Transport::NextMoment => timeline.moment_after(position),
            Transport::Faster => return self.play_faster(),
            Transport::ShowOnly(only) => {
                if let Some(Script::Replay(playback)) = &mut self.script {
                    playback.only = only.filter(|&seat| seat < self.seats.len());
                    self.front = playback.only.or(you).unwrap_or(0);
                }
                return self.cut();
            }
        };
        self.stop_at(position, timeline.time_of(position));
    }

    fn play_faster(&mut self) {
        let was_playing = self.set_running(false);
        if let Some(real_time) = self.real_time_mut() {
            let speed = &mut real_time.clock.speed;
            *speed = if *speed == TOP_SPEED { 1 } else { *speed * 2 };
        }
        self.set_running(was_playing);
    }

    fn stop_at(&mut self, position: usize, time: Ms) {
        self.real_time_mut().into_iter().for_each(|real_time| real_time.clock.stop_at(time));
        self.go_to(position);
    }

    fn go_to(&mut self, position: usize) {
        let Some(Script::Replay(playback)) = &mut self.script else { return };
        let from = std::mem::replace(&mut playback.position, position);
        match playback.replay.move_at(from).filter(|_| position == from + 1) {
            Some(mv) => _ = self.play(mv),
            None if position == from => {}
            None => {
                self.referee = Referee::Local(Box::new(playback.replay.history_at(position)));
                self.cut();
            }
        }
    }

    pub(in crate::session) fn rewind_finished_replay(&mut self) {
        if self.playback().is_some_and(|it| it.position == it.replay.timeline.last()) {
            self.transport(Transport::GoTo(0));
        }
    }

    pub(in crate::session) fn step_replay(&mut self) -> bool {
        let Some((playback, progress)) = self.playback().zip(self.progress()) else { return false };
        let (timeline, next) = (&playback.replay.timeline, progress.position + 1);
        if next > timeline.last() {
            self.set_running(false);
            return false;
        }
        let is_due = progress.is_playing && timeline.time_of(next) <= progress.time;
        if is_due {
            self.go_to(next);
        }
        is_due
    }
}
