//! A tutorial's lesson: a set position, rivals who follow a script, and the moves that the learner is asked for.

use super::{Activity, History, Intent, Ms, Notice, Playable, Screen, Session};
use crate::cards::CardSet;
use crate::players::{Level, Player, Unnamed};
use crate::record::{About, Record};
use crate::rules::Seat;

pub const LEARNER: Seat = 0;

/// What a game supplies for its tutorial.
pub trait Taught: Playable {
    const LESSONS: &[Lesson<Self>];
    /// After this many lessons the learner knows enough to play.
    const CORE_LESSONS: usize;

    /// What is wrong with a legal action in a lesson that asks for `wanted`, or with `None` for fast-forward.
    fn objection(
        view: &Self::View,
        action: Self::Action,
        wanted: Option<Self::Action>,
    ) -> Option<Self::Remark>;
    /// What is wrong with a legal action that would earn a wait. A clock that stands still would never end it.
    fn blunder(view: &Self::View, action: Self::Action) -> Option<Self::Remark>;
}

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

/// What a lesson says now.
#[derive(Clone, Debug, PartialEq)]
pub struct Guide<G: Playable> {
    pub id: &'static str,
    /// `None` once the lesson is passed.
    pub step: Option<usize>,
    pub objection: Option<G::Remark>,
}

/// A lesson that is being taken.
pub struct Learning<G: Taught> {
    session: Session<G>,
    script: Script<G>,
}

struct Script<G: Taught> {
    lesson: &'static Lesson<G>,
    step: usize,
    cue: usize,
    objection: Option<G::Remark>,
}

fn read<G: Playable>(text: &str) -> G::Move {
    G::read_move(text).expect("a lesson's moves are well written")
}

impl<G: Taught> Script<G> {
    fn cue(&self) -> Option<Cue> {
        Some(self.lesson.steps.get(self.step)?[self.cue])
    }

    fn next_cue(&mut self) {
        (self.cue, self.objection) = (self.cue + 1, None);
        if self.lesson.steps.get(self.step).is_some_and(|cues| self.cue == cues.len()) {
            (self.step, self.cue) = (self.step + 1, 0);
        }
    }

    /// Whether the learner's legal move may be made. Once the lesson is passed, any may but a blunder.
    fn allows(&mut self, session: &mut Session<G>, action: G::Action) -> bool {
        let (cue, view) = (self.cue(), session.referee.view(LEARNER));
        let wanted = match cue {
            Some(Cue::Learner(text) | Cue::Beaten(text, _)) => G::action_of(read::<G>(text)),
            _ => None,
        };
        let objection = || cue.and_then(|_| G::objection(&view, action, wanted));
        if let Some(remark) = G::blunder(&view, action).or_else(objection) {
            session.stop_fast_forward();
            self.objection = Some(remark.clone());
            session.refuse(LEARNER, Notice::Objection { remark, wanted });
            return false;
        }
        self.next_cue();
        if let Some(Cue::Beaten(_, rival)) = cue {
            _ = session.play(read::<G>(rival));
        }
        true
    }
}

impl<G: Taught> Learning<G> {
    pub fn new(index: usize, now: Ms) -> Self {
        let lesson = &G::LESSONS[index];
        let start = (lesson.start)();
        let rivals = (1..start.seats()).map(|seat| Player::bot(seat - 1, Level::Easy));
        let players = [Player::unnamed(Unnamed::You)].into_iter().chain(rivals).collect();
        let history = History::new(Record::new(start, About { players, ..About::default() }));
        let script = Script { lesson, step: 0, cue: 0, objection: None };
        Learning { session: Session::scripted(history, Some(LEARNER), now), script }
    }

    pub fn guide(&self) -> Guide<G> {
        let Script { lesson, step, objection, .. } = &self.script;
        Guide {
            id: lesson.id,
            step: self.script.cue().map(|_| *step),
            objection: objection.clone(),
        }
    }

    #[cfg(test)]
    pub fn cue(&self) -> Option<Cue> {
        self.script.cue()
    }

    /// A rival's next move, and when it is due.
    fn rival_move(&self) -> Option<(G::Move, Ms)> {
        let session = &self.session;
        let mv = match self.script.cue()? {
            Cue::Rival(text) => read::<G>(text),
            Cue::Idle => {
                let seat = session.to_move().filter(|&seat| seat != LEARNER)?;
                let action = G::FAST_FORWARD?.idle_action(
                    &session.referee.view(seat),
                    CardSet::EMPTY,
                    None,
                )?;
                G::make_move(action, seat, 0)
            }
            _ => return None,
        };
        Some((mv, session.last_move() + session.to_move().map_or(0, |_| session.pause_now())))
    }
}

impl<G: Taught> Activity<G> for Learning<G> {
    fn session(&self) -> &Session<G> {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session<G> {
        &mut self.session
    }

    fn act(&mut self, intent: Intent, now: Ms) {
        self.session.act(intent, now);
    }

    fn input(&mut self, input: G::Input, now: Ms) {
        self.session
            .input_vetted(input, now, &mut |session, action| self.script.allows(session, action));
    }

    fn advance(&mut self, now: Ms) {
        let Learning { session, script } = self;
        let was_racing = session.is_racing();
        session.advance_vetted(now, &mut |session, action| {
            script.cue() == Some(Cue::Idle) || script.allows(session, action)
        });
        if was_racing && !session.is_racing() && script.cue() == Some(Cue::Idle) {
            script.next_cue();
        }
        if let Some((mv, _)) = self.rival_move().filter(|&(_, due)| due <= self.session.now) {
            if self.script.cue() != Some(Cue::Idle) {
                self.script.next_cue();
            }
            _ = self.session.play(mv);
        }
    }

    fn next_wake(&self) -> Option<Ms> {
        let rival = self.rival_move().map(|(_, due)| due.max(self.session.now));
        rival.into_iter().chain(self.session.next_wake()).min()
    }

    fn screen(&self) -> Screen<G> {
        self.session.screen()
    }
}
