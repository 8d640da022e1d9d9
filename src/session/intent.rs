//! What a person asks of a session.

use super::playable::{Controls, Request};
use super::{Ms, Notice, Playable, Session, Vet};
use crate::rules::Seat;

/// All but the taps and keys of one game's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Hint,
    Undo,
    ToggleFastForward,
    /// Any tap or key while fast-forward runs.
    StopFastForward,
    /// Whether the seat's idle turns play themselves.
    SetAuto(Seat, bool),

    /// Does nothing in a game of turns, or at a live table.
    Pause,
    TogglePause,
    LiftCurtain,
    CloseRecap,
    Resign,
    /// Plays on without waiting for the expert to download, which is help.
    StandIn,
}

impl<G: Playable> Session<G> {
    /// In real time the rivals' earlier moves come first. In turns, a tap answers what was on screen.
    pub(super) fn catch_up_with(&mut self, now: Ms) {
        if self.real_time().is_some() {
            self.advance_vetted(now, &mut |_, _| true);
        }
        self.now = self.now.max(now);
    }

    pub(super) fn heed(&mut self, intent: Intent) {
        match intent {
            Intent::Pause => self.pause(),
            Intent::TogglePause if self.reading().runs_in.is_some() => self.pause(),
            Intent::TogglePause => self.resume(),
            Intent::CloseRecap => self.shows_recap = false,

            Intent::Resign if self.can_resign() => {
                self.pause();
                self.about_mut().resigned = true;
            }
            _ if self.is_over() || self.is_covered() => {}
            Intent::Hint => self.hint(),
            Intent::Undo => self.undo(),

            Intent::ToggleFastForward => self.toggle_fast_forward(),
            Intent::StopFastForward => self.stop_fast_forward(),

            Intent::SetAuto(seat, auto) => self.about_mut().players[seat].auto = auto,
            Intent::LiftCurtain => self.lift_curtain(),
            Intent::StandIn => {
                self.about_mut().assisted = true;
                self.has_stand_in = true;
            }
            Intent::Resign => {}
        }
        self.drop_stale_notices();
    }

    pub(super) fn can_resign(&self) -> bool {
        let about = self.about();
        self.is_local() && !self.is_over() && about.solo().is_some() && about.series.is_none()
    }

    pub(super) fn input_vetted(&mut self, input: G::Input, now: Ms, vet: Vet<G>) {
        self.catch_up_with(now);
        if self.is_over() || self.is_covered() {
            return;
        }
        let mut controls = std::mem::take(&mut self.controls);
        let requests = controls.input(input, &self.context());
        self.controls = controls;
        let made = |session: &Self| session.history().map_or(0, |it| it.record().moves().len());
        let first = made(self);
        self.serve(requests, vet);
        self.drop_stale_notices();
        if made(self) > first + 1 {
            self.presses.push(first..made(self));
        }
    }

    /// Lets the controls follow a change of position.
    pub(super) fn follow(&mut self) {
        let mut controls = std::mem::take(&mut self.controls);
        let requests = controls.follow(&self.context());
        self.controls = controls;
        self.serve(requests, &mut |_, _| true);
    }

    /// Stops at the first move that fails, since the rest of a run depend on it.
    fn serve(&mut self, requests: Vec<Request<G>>, vet: Vet<G>) {
        for request in requests {
            match request {
                // A tap can come from a dock that has just gone.
                Request::Act(seat, _) if !self.seats_in_play().contains(&seat) => break,
                Request::Act(seat, action) if !self.try_action(seat, action, vet) => break,
                Request::Act(..) => {}
                Request::Tell(seat, remark) => self.tell(seat, Notice::Remark(remark)),
                Request::Refuse(seat, remark) => self.refuse(seat, Notice::Remark(remark)),
                Request::Miss(seat, cards, remark) => self.miss(seat, cards, remark),
                Request::Dismiss(seat) => self.notices[seat] = None,
                Request::Pin(cards) => {
                    let seat = self.front;
                    self.about_mut().players[seat].pinned = cards;
                }
            }
        }
    }
}
