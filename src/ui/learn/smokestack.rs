//! The lessons of Smokestack, at a table whose clock stands still.

use leptos::prelude::*;

use super::course::{self, Course, Guide};
use crate::players::{Level, Player};
use crate::rules::smokestack::{Action, Event, Move, State};
use crate::rules::{Game, GameKind};
use crate::table::smokestack::lessons::{LESSONS, Lesson};
use crate::ui::smokestack::{SHORTCUTS, Scramble, SmokestackTable};
use crate::ui::stage::{Frame, Sitting};

pub const COURSE: Course = Course {
    kind: GameKind::Smokestack,
    lessons: LESSONS.len(),
    core: LESSONS.len(),
    title: |index| LESSONS[index].title,
    table,
};

#[derive(Clone, Copy)]
struct Class {
    lesson: &'static Lesson,
    guide: Guide,
    screen: Scramble,
    /// The game, and how many steps are done.
    progress: StoredValue<(State, usize)>,
}

fn table(guide: Guide, index: usize) -> AnyView {
    let lesson = &LESSONS[index];
    let Some(state) = lesson.start() else { return ().into_any() };
    let players =
        vec![Player::person("You"), Player::bot(0, Level::Normal), Player::bot(1, Level::Normal)];
    let screen = Scramble::new(Sitting::new(state.view(0), players, Some(0), Vec::new()));
    let class = Class { lesson, guide, screen, progress: StoredValue::new((state, 0)) };
    screen.on_action(move |_, action| class.answer(action));
    class.ask();
    view! {
        <Frame kind=GameKind::Smokestack shortcuts=SHORTCUTS tools=course::leave>
            <SmokestackTable table=screen />
        </Frame>
    }
    .into_any()
}

impl Class {
    /// Whether the rules accepted the move.
    fn play(self, mv: Move) -> bool {
        let (state, mut events) = (&mut self.progress.write_value().0, Vec::new());
        let mut report: &mut dyn FnMut(Event) = &mut |event| events.push(event);
        let is_accepted = state.play(mv, &mut report).is_ok();
        self.screen.now.set(state.board().now);
        self.screen.sitting.show(state.view(0), &events);
        is_accepted
    }

    fn ask(self) {
        let Some(step) = self.lesson.steps.get(self.progress.get_value().1) else {
            return self.guide.pass(self.lesson.done);
        };
        step.before().into_iter().for_each(|mv| _ = self.play(mv));
        self.guide.ask(step.ask);
    }

    fn answer(self, action: Action) {
        let (state, done) = self.progress.get_value();
        let Some(step) = self.lesson.steps.get(done) else {
            return self.screen.refuse(0, "This lesson is done. Press Next.");
        };
        if let Some(fault) = step.fault(&state.view(0), action) {
            self.screen.point(0, &fault, step.wanted().map(Action::cards).unwrap_or_default());
            return self.guide.correct(step.ask);
        }
        step.ahead().into_iter().for_each(|mv| _ = self.play(mv));
        if !self.play(Move::Act { at: state.board().now, seat: 0, action }) {
            self.screen.too_late(0, action);
        }
        self.progress.write_value().1 += 1;
        self.ask();
    }
}
