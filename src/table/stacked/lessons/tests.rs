use super::*;
use crate::table::stacked::fast_forward::{Declined, idle_move};

/// Follows the script to its end, showing `visit` each position on the way.
fn follow(lesson: &Lesson, mut visit: impl FnMut(&mut Practice)) -> Vec<Event> {
    let mut practice = Practice::of(lesson).expect(lesson.title);
    let mut events = Vec::new();
    while let Some(mv) = practice.scripted_move() {
        visit(&mut practice);
        events.extend(practice.play(mv, true).expect(lesson.title));
        assert!(events.len() < 60, "{} goes on too long", lesson.title);
    }
    assert!(practice.step().is_none(), "{} is stuck", lesson.title);
    events
}

#[test]
fn the_lessons_can_be_completed_and_show_every_kind_of_play() {
    let events: Vec<_> = LESSONS.iter().flat_map(|lesson| follow(lesson, |_| {})).collect();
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
fn a_wrong_move_is_explained_and_changes_nothing() {
    let mut refused = 0;
    for lesson in LESSONS {
        follow(lesson, |practice| {
            let (before, right) = (practice.game, practice.scripted_move());
            let is_wrong = |mv: &Move| match practice.wanted() {
                Some("idle") => true,
                Some("discard") => !matches!(mv, Move::Discard(_)),
                _ => Some(*mv) != right,
            };
            let wrong: Vec<_> =
                practice.view().legal().moves().into_iter().filter(is_wrong).collect();
            for mv in wrong {
                assert!(practice.play(mv, false).unwrap_err().ends_with('.'));
                assert_eq!((practice.game, practice.scripted_move()), (before, right));
                refused += 1;
            }
        });
    }
    assert!(refused > LESSONS.len());
}

#[test]
fn fast_forward_runs_for_as_long_as_the_script_idles() {
    let mut idled = 0;
    for lesson in LESSONS {
        follow(lesson, |practice| {
            if practice.wanted() == Some("idle") && practice.view().is_my_turn() {
                let mv = idle_move(&practice.view(), CardSet::EMPTY, &Declined::default());
                assert_eq!(mv, practice.scripted_move());
                idled += 1;
            }
        });
    }
    assert_eq!(idled, 9);
}
