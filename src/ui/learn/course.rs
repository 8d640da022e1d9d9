//! What both tutorials share: the guide's words above the table, progress, and the ways out.

use leptos::prelude::*;

use crate::platform::{dom, time};
use crate::rules::GameKind;
use crate::ui::kit::{Button, Dialog, Keyed, LinkButton, When, announce};
use crate::ui::launch;
use crate::ui::route::Route;
use crate::ui::stage::Cue;

#[derive(Clone, Copy)]
pub struct Course {
    pub kind: GameKind,
    pub lessons: usize,
    /// After this many lessons the player knows enough, and is offered a game.
    pub core: usize,
    pub title: fn(usize) -> &'static str,
    /// Sets up a lesson's table afresh, in a `Frame` with [`leave`] as its tools.
    pub table: fn(Guide, usize) -> AnyView,
}

/// The voice of a lesson. Screen readers hear all that it says.
#[derive(Clone, Copy)]
pub struct Guide {
    text: RwSignal<String>,
    /// An index into `TONES`.
    tone: RwSignal<usize>,
}

const TONES: [&str; 3] = ["guide", "guide correcting", "guide passed"];
const ASKING: usize = 0;
const CORRECTING: usize = 1;
const PASSED: usize = 2;

impl Guide {
    /// Tells the player what to do next.
    pub fn ask(self, text: &str) {
        self.say(ASKING, text);
    }

    /// Explains a wrong move. The text should end with what to do instead.
    pub fn correct(self, text: &str) {
        Cue::Refused.play();
        self.say(CORRECTING, text);
    }

    /// Ends the lesson, which turns Skip into Next.
    pub fn pass(self, text: &str) {
        self.say(PASSED, text);
        time::next_frame(Box::new(|| _ = dom::focus(".guide button")));
    }

    pub fn has_passed(self) -> bool {
        self.tone.get() == PASSED
    }

    fn say(self, tone: usize, text: &str) {
        announce_soon(text.to_owned());
        self.tone.set(tone);
        self.text.set(text.to_owned());
    }
}

/// The table of the last lesson empties the announcements as it goes, and a move is told before the next step, so these wait.
fn announce_soon(text: String) {
    time::next_frame(Box::new(|| time::soon(Box::new(move || announce(&text)))));
}

pub fn leave() -> AnyView {
    view! { <LinkButton label="Leave" to=Route::Home class="quiet" /> }.into_any()
}

impl Course {
    pub fn show(self) -> AnyView {
        let guide = Guide { text: RwSignal::new(String::new()), tone: RwSignal::new(ASKING) };
        let (lesson, offering) = (RwSignal::new(0_usize), RwSignal::new(false));
        let heading = move || {
            format!(
                "Lesson {} of {}: {}",
                lesson.get() + 1,
                self.lessons,
                (self.title)(lesson.get())
            )
        };
        let next = move || match lesson.get() + 1 {
            taken if taken == self.core || taken == self.lessons => offering.set(true),
            taken => lesson.set(taken),
        };
        let table = move |lesson| {
            untrack(|| {
                announce_soon(heading());
                (self.table)(guide, lesson)
            })
        };
        let progress = move || {
            format!("{}%", (lesson.get() + usize::from(guide.has_passed())) * 100 / self.lessons)
        };
        view! {
            <div class="lesson" data-lesson=move || (self.title)(lesson.get())>
                <section class=move || TONES[guide.tone.get()] aria-label="Lesson" style:--progress=progress>
                    <h2>{heading}</h2>
                    <p>{move || guide.text.get()}</p>
                    <Button label=move || if guide.has_passed() { "Next" } else { "Skip" } on_press=next />
                </section>
                <Keyed keys=Signal::derive(move || vec![lesson.get()]) each=table />
            </div>
            <When is=offering>{untrack(|| self.offer(lesson, offering))}</When>
        }
        .into_any()
    }

    /// The end of the core, or of the whole course.
    fn offer(self, lesson: RwSignal<usize>, offering: RwSignal<bool>) -> AnyView {
        let left = self.lessons - lesson.get() - 1;
        let (title, text) = match left {
            0 => (
                "That is the whole game",
                "Three bots are waiting. Ask for a hint whenever you like.",
            ),
            _ => (
                "You know enough to play",
                "Take on three bots now, or stay a minute for the finer points.",
            ),
        };
        let go_on = move || {
            offering.set(false);
            *lesson.write() += 1;
        };
        let play = move || launch::deal(crate::rules::Setup::standard(self.kind), launch::against_bots()).replace();
        view! {
            <Dialog title on_close=move || offering.set(false)>
                <p>{text}</p>
                <div class="row">
                    <Button label=format!("Play {}", self.kind.title()) icon="play" class="primary" on_press=play />
                    {(left > 0).then(|| view! { <Button label="More lessons" icon="learn" on_press=go_on /> })}
                </div>
            </Dialog>
        }
        .into_any()
    }
}
