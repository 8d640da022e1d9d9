//! A tutorial's lesson: a set position, rivals who follow a script, and the moves that the learner is asked for.

use super::{Controller, Notice, Playable, Script, Session};
use crate::cards::CardSet;
use crate::rules::Seat;

pub const LEARNER: Seat = 0;

pub struct Lesson<G> {
    /// Names its messages: `ID-title`, `ID-step-1` and so on, and `ID-passed`.
    pub id: &'static str,
    pub start: fn() -> G,
    pub steps: &'static [&'static [Cue]],
}

/// Moves are written as in records.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Learner(&'static str),
    Rival(&'static str),
    /// The learner tries the first move, and a rival gets in ahead with the second.
    Beaten(&'static str, &'static str),
    /// Fast-forward runs until the learner has something to decide.
    Idle,
}

pub(super) struct Practice<G: Playable> {
    lesson: usize,
    step: usize,
    cue: usize,
    objection: Option<G::Remark>,
}

/// What a lesson says now.
#[derive(Clone, Debug, PartialEq)]
pub struct Guide<G: Playable> {
    pub id: &'static str,
    /// `None` once the lesson is passed.
    pub step: Option<usize>,
    pub objection: Option<G::Remark>,
}

fn read<G: Playable>(text: &str) -> G::Move {
    G::read_move(text).expect("a lesson's moves are well written")
}

impl<G: Playable> Practice<G> {
    pub fn new(lesson: usize) -> Self {
        Practice { lesson, step: 0, cue: 0, objection: None }
    }

    fn cues(&self) -> Option<&'static [Cue]> {
        G::LESSONS[self.lesson].steps.get(self.step).copied()
    }

    fn next_cue(&mut self) {
        (self.cue, self.objection) = (self.cue + 1, None);
        if self.cues().is_some_and(|cues| self.cue == cues.len()) {
            (self.step, self.cue) = (self.step + 1, 0);
        }
    }
}

impl<G: Playable> Session<G> {
    fn practice(&self) -> Option<&Practice<G>> {
        if let Some(Script::Lesson(practice)) = &self.script { Some(practice) } else { None }
    }

    fn change_practice(&mut self, change: impl FnOnce(&mut Practice<G>)) {
        if let Some(Script::Lesson(practice)) = &mut self.script {
            change(practice);
        }
    }

    pub(super) fn cue(&self) -> Option<Cue> {
        let practice = self.practice()?;
        Some(practice.cues()?[practice.cue])
    }

    pub(super) fn guide(&self) -> Option<Guide<G>> {
        let practice = self.practice()?;
        let (id, step) = (G::LESSONS[practice.lesson].id, practice.cues().map(|_| practice.step));
        Some(Guide { id, step, objection: practice.objection.clone() })
    }

    /// A rival's next move, if the script has one now.
    pub(super) fn scripted_move(&self) -> Option<G::Move> {
        match self.cue()? {
            Cue::Rival(text) => Some(read::<G>(text)),
            Cue::Idle => {
                let seat = self.to_move().filter(|&seat| self.seats[seat] == Controller::Script)?;
                let action = G::idle_action(&self.referee.view(seat), CardSet::EMPTY, None)?;
                Some(G::make_move(action, seat, 0))
            }
            _ => None,
        }
    }

    /// The scripted move is being made.
    pub(super) fn lesson_moved(&mut self) {
        if self.cue() != Some(Cue::Idle) {
            self.change_practice(Practice::next_cue);
        }
    }

    /// Fast-forward has stopped, which is what an idle step waits for.
    pub(super) fn lesson_halted(&mut self) {
        if self.cue() == Some(Cue::Idle) {
            self.change_practice(Practice::next_cue);
        }
    }

    /// Whether the learner's legal move may be made. Outside a lesson any may, and once it is passed any but a blunder.
    pub(super) fn lesson_allows(&mut self, action: G::Action) -> bool {
        if self.practice().is_none() {
            return true;
        }
        let (cue, view) = (self.cue(), self.referee.view(LEARNER));
        let wanted = match cue {
            Some(Cue::Learner(text) | Cue::Beaten(text, _)) => G::action_of(read::<G>(text)),
            _ => None,
        };
        let objection = || cue.and_then(|_| G::objection(&view, action, wanted));
        if let Some(remark) = G::blunder(&view, action).or_else(objection) {
            self.stop_fast_forward();
            self.change_practice(|practice| practice.objection = Some(remark.clone()));
            self.refuse(LEARNER, Notice::Objection { remark, wanted });
            return false;
        }
        self.change_practice(Practice::next_cue);
        if let Some(Cue::Beaten(_, rival)) = cue {
            _ = self.play(read::<G>(rival));
        }
        true
    }

    pub(super) fn lesson_allows_idling(&mut self, action: G::Action) -> bool {
        self.cue() == Some(Cue::Idle) || self.lesson_allows(action)
    }
}
