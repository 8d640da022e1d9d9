//! Both tutorials, played through the controls.

use super::{Tested, card, default_preferences};
use crate::rules::Game;
use crate::rules::smokestack::{self, Action};
use crate::rules::stacked::{self, Event, Move};
use crate::session::Activity;
use crate::session::lesson::{Cue, LEARNER};
use crate::session::smokestack::Says;
use crate::session::tests::Driven;
use crate::session::{Intent, Learning, News, Notice};
use crate::words::game::{guide, lesson_title};

impl<G: Tested> Learning<G> {
    /// The move that the lesson asks of the learner now.
    fn wanted(&self) -> Option<G::Action> {
        let (Cue::Learner(text) | Cue::Beaten(text, _)) = self.cue()? else { return None };
        G::action_of(G::read_move(text).unwrap())
    }

    /// Does as the lesson says, or waits for one move if that is what it says.
    pub fn follow_cue(&mut self) {
        match self.wanted() {
            Some(action) => {
                // Long enough to read, so that no tap counts as meant for a card that has just gone.
                self.ask(Intent::StopFastForward);
                self.wait(1_000);
                self.perform(LEARNER, action);
            }
            None if self.cue() == Some(Cue::Idle) && !self.has_fast_forward(LEARNER) => {
                self.ask(Intent::ToggleFastForward)
            }
            None => self.advance(self.next_wake().expect("the lesson is stuck")),
        }
    }

    fn guide_text(&self) -> String {
        guide(&self.guide(), &self.screen().table, &self.names())
    }
}

/// Follows a lesson to its end, showing `visit` each moment on the way.
fn follow<G: Tested>(index: usize, mut visit: impl FnMut(&mut Learning<G>)) -> Learning<G> {
    let mut session = Learning::<G>::new(index, 0);
    session.preferences = default_preferences();
    let title = lesson_title(G::LESSONS[index].id);
    for _ in 0..60 {
        assert!(session.guide_text().ends_with(['.', '!']), "{title}");
        if session.cue().is_none() {
            return session;
        }
        visit(&mut session);
        session.follow_cue();
    }
    panic!("{title} goes on too long");
}

fn follow_all<G: Tested>(mut visit: impl FnMut(&mut Learning<G>)) -> Vec<G::Event> {
    let events = |index| follow::<G>(index, &mut visit).screen().events.to_vec();
    (0..G::LESSONS.len()).flat_map(events).collect()
}

#[test]
fn the_lessons_of_stacked_can_be_completed_and_show_every_kind_of_play() {
    let events = follow_all::<stacked::State>(|_| {});
    let shown = |is_it: fn(&Event) -> bool| events.iter().any(is_it);
    assert!(shown(|event| matches!(event, Event::Took { seat: LEARNER, .. })));
    assert!(shown(|event| matches!(event, Event::Discarded { seat: LEARNER, .. })));
    assert!(shown(|event| matches!(event, Event::Blocked { seat: LEARNER, .. })));
    assert!(shown(|event| matches!(event, Event::Blocked { target: LEARNER, .. })));
    assert!(shown(|event| matches!(event, Event::Unblocked { seat: LEARNER, .. })));
    assert!(shown(|event| matches!(event, Event::Killed { seat: LEARNER, .. })));
    assert!(shown(|event| matches!(event, Event::Won { seat: LEARNER })));
}

#[test]
fn a_wrong_move_of_stacked_is_explained_and_changes_nothing() {
    let mut refused = 0;
    follow_all::<stacked::State>(|session| {
        let (game, cue, wanted) = (session.game(), session.cue(), session.wanted());
        if session.screen().common.is_racing {
            return;
        }
        let is_wrong = |mv: &Move| match wanted {
            Some(Move::Discard(_)) => !matches!(mv, Move::Discard(_)),
            _ => Some(*mv) != wanted,
        };
        for mv in game.view(LEARNER).legal().moves().into_iter().filter(is_wrong) {
            session.perform(LEARNER, mv);
            assert!(session.guide().objection.is_some(), "{mv:?}");
            assert!(session.guide_text().ends_with('.'));
            assert_eq!((session.game(), session.cue()), (game, cue));
            refused += 1;
        }
    });
    assert!(refused > 9);
}

#[test]
fn fast_forward_runs_for_as_long_as_the_script_idles() {
    let mut session = follow::<stacked::State>(5, |_| {});
    let is_idling = |event: &&Event| {
        matches!(event, Event::Drew { seat: LEARNER, .. } | Event::Discarded { seat: LEARNER, .. })
    };
    assert_eq!(session.screen().events.iter().filter(is_idling).count(), 5);
    assert_eq!(session.take_news().iter().filter(|news| **news == News::YourTurn).count(), 1);
}

#[test]
fn every_lesson_of_smokestack_can_be_played_as_it_asks_and_explains_other_moves() {
    let mut refused = 0;
    let events = follow_all::<smokestack::State>(|session| {
        let (game, cue, wanted) = (session.game(), session.cue(), session.wanted());
        let is_wrong = |action: &Action| {
            Some(*action) != wanted
                && wanted.is_some()
                && game.view(LEARNER).check(game.board().now, *action).is_ok()
        };
        for action in [Action::Call, Action::Sweep, Action::Replenish].into_iter().filter(is_wrong)
        {
            session.perform(LEARNER, action);
            assert!(matches!(
                session.dock(LEARNER).says,
                Some(Says::Notice(Notice::Objection { .. }))
            ));
            assert_eq!((session.game(), session.cue()), (game, cue));
            refused += 1;
        }
    });
    assert!(refused > 7);
    assert!(events.iter().all(|event| !matches!(event, smokestack::Event::LockedOut { .. })));
}

#[test]
fn the_race_is_lost_to_lotte() {
    let mut told = Vec::new();
    follow::<smokestack::State>(3, |session| told.push(session.says_to(LEARNER)));
    assert!(told[1].contains("Lotte") && told[1].contains("king of diamonds"), "{told:?}");
}

#[test]
fn the_card_that_the_sixth_lesson_points_at_can_be_taken_and_a_false_call_locks_nobody_out() {
    let mut session = follow::<smokestack::State>(5, |_| {});
    session.wait(1_000);
    session.perform(LEARNER, Action::Call);
    session.perform(LEARNER, Action::Swap { give: card("KH"), take: card("JC") });
    session.perform(LEARNER, Action::Call);
    assert_eq!(session.game().score(LEARNER), 1);
}
