//! The tutorials: short lessons at the real table, under a guide's words.

use super::launch;
use super::table::{GameScreen, GameUi, Handle};
use crate::platform::{dom, history, time};
use crate::rules::{GameKind, with_game};

use crate::session::{Learning, Taught};
use crate::ui::prelude::*;
use crate::words::game;

#[component]
pub fn Tutorial(kind: GameKind) -> impl IntoView {
    let (count, core) = with_game!(kind, G => (G::LESSONS.len(), G::CORE_LESSONS));
    let (lesson, is_offering) =
        (RwSignal::new(history::remembered().min(count - 1)), RwSignal::new(false));
    effect(move || history::remember(lesson.get()));
    let go_on = move || {
        is_offering.set(false);
        *lesson.write() += 1;
    };
    let on_next = move || match lesson.get_untracked() + 1 {
        taken if taken == core || taken == count => is_offering.set(true),
        _ => go_on(),
    };
    let at_table = move |index| with_game!(kind, G => lesson_table::<G>(index, Callback::new(move |()| on_next())).into_any());
    view! {
        <Remount key=lesson children=at_table />
        <If when=is_offering>
            <OfferOfGame
                kind
                has_more={lesson.get_untracked() + 1 < count}
                on_more=go_on
                on_close=move || is_offering.set(false)
            />
        </If>
    }
}

fn lesson_table<G: GameUi>(index: usize, on_next: Callback<()>) -> impl IntoView {
    let (handle, lesson) = Handle::wrapped(Learning::<G>::new(index, time::now()));
    let (id, count, guide) = (G::LESSONS[index].id, G::LESSONS.len(), lesson.part(Learning::guide));
    let text = handle.part(move |it| game::guide(&guide.read(), &it.table, &handle.names.read()));
    let has_passed = memo(move || guide.read().step.is_none());
    let is_correcting = memo(move || guide.read().objection.is_some());
    let leave = || view! { <LinkButton label=t!("lesson-leave") to=Route::Home class="quiet" /> };
    view! { <Guided id index count text has_passed is_correcting on_next><GameScreen handle tools=leave /></Guided> }
}

/// Screen readers hear all that the guide says.
#[component]
fn Guided(
    id: &'static str,
    index: usize,
    count: usize,
    text: Memo<String>,
    has_passed: Memo<bool>,
    is_correcting: Memo<bool>,
    on_next: Callback<()>,
    children: Children,
) -> impl IntoView {
    let heading =
        t!("lesson-heading", number = index + 1, count = count, title = game::lesson_title(id));
    announce_soon(heading.clone());
    effect(move || announce_soon(text.get()));
    effect(move || {
        if has_passed.get() {
            time::next_frame(|| _ = dom::focus(".guide button"));
        }
    });
    let progress = move || format!("{}%", (index + usize::from(has_passed.get())) * 100 / count);
    view! {
        <div class="lesson" data-lesson=id>
            <section class="guide" class:passed=has_passed class:correcting=is_correcting aria-label=t!("lesson") style:--progress=progress>
                <h2>{heading}</h2>
                <p data-correction=t!("lesson-not-quite") prop:textContent=text />
                <Button label=move || if has_passed.get() { t!("lesson-next") } else { t!("lesson-skip") } on_press=on_next />
            </section>
            {children()}
        </div>
    }
}

/// At the end of the core lessons, or of all: a rival, by the rules that they have taught.
#[component]
fn OfferOfGame(
    kind: GameKind,
    has_more: bool,
    #[prop(into)] on_more: Callback<()>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (title, text) = if has_more {
        (t!("lessons-core-title"), t!("lessons-core-text"))
    } else {
        (t!("lessons-done-title"), t!("lessons-done-text"))
    };
    view! {
        <Dialog title on_close>
            <p>{text}</p>
            <div class="row">
                <Button label=t!("lesson-play") icon="play" class="primary" on_press=move || launch::against_next_rival(kind, Route::replace) />
                {has_more.then(|| view! { <Button label=t!("lesson-more") icon="learn" on_press=on_more /> })}
            </div>
        </Dialog>
    }
}
