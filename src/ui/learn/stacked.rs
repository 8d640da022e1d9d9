//! The lessons of STACKED! at its table.

use leptos::prelude::*;

use super::course::{Course, Guide, leave};
use crate::platform::time::Timer;
use crate::players::{Level, Player};
use crate::rules::GameKind;
use crate::rules::stacked::{Move, State};
use crate::table::stacked::lessons::{CORE, LEARNER, LESSONS, Lesson, Practice, Step};
use crate::ui::kit::watch;
use crate::ui::stacked::{Controls, StackedTable};
use crate::ui::stage::Sitting;

/// Before each of the rival's moves, and the same in fast-forward.
const RIVAL_MS: u64 = 800;
const RACING_MS: u64 = 200;

pub const COURSE: Course = Course {
    kind: GameKind::Stacked,
    lessons: LESSONS.len(),
    core: CORE,
    title: |index| LESSONS[index].title,
    table: |guide, index| table(guide, &LESSONS[index]).into_any(),
};

#[derive(Clone, Copy)]
struct Class {
    guide: Guide,
    lesson: &'static Lesson,
    practice: StoredValue<Practice>,
    sitting: Sitting<State>,
    forward: RwSignal<bool>,
}

fn table(guide: Guide, lesson: &'static Lesson) -> Option<AnyView> {
    let practice = Practice::of(lesson)?;
    let players = vec![Player::person("You"), Player::bot(0, Level::Normal)];
    let sitting = Sitting::new(practice.view(), players, Some(LEARNER), Vec::new());
    let (practice, forward) = (StoredValue::new(practice), RwSignal::new(false));
    let class = Class { guide, lesson, practice, sitting, forward };
    let mut controls = Controls::new(sitting, move |mv| class.play(mv));
    controls.forward = forward;
    sitting.echo_changes(move || forward.track());
    class.introduce_step();
    let timer = Timer::new();
    watch(move || {
        if !controls.view().is_my_turn()
            && let Some(mv) = practice.with_value(Practice::scripted_move)
        {
            timer.set(if forward.get() { RACING_MS } else { RIVAL_MS }, move || class.play(mv));
        }
    });
    Some(view! { <StackedTable controls tools=leave covered=false>""</StackedTable> }.into_any())
}

impl Class {
    fn step(self) -> Option<&'static Step> {
        self.practice.with_value(Practice::step)
    }

    fn introduce_step(self) {
        match self.step() {
            Some(step) => self.guide.ask(&format!("{} {}", step.tell, step.ask)),
            None => self.guide.pass(self.lesson.moral),
        }
    }

    fn play(self, mv: Move) {
        let asked = move || self.step().map(|step| step.ask);
        let before = asked();
        let played = self.practice.write_value().play(mv, self.forward.get());
        match played {
            Ok(events) => self.sitting.show(self.practice.with_value(Practice::view), &events),
            Err(objection) => {
                self.forward.set(false);
                self.guide.correct(&format!("{objection} {}", before.unwrap_or_default()));
            }
        }
        if asked() != before {
            self.introduce_step();
        }
    }
}
