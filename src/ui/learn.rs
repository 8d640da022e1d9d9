//! The tutorials: short lessons at the real table, under a guide's words.

use leptos::prelude::*;

use super::kit::{Button, Dialog, LinkButton, Remount, announce_soon};
use super::launch;
use super::route::Route;
use super::table::{Drawn, GameScreen, Handle};
use crate::new_game::first_game;
use crate::platform::{dom, history, time};
use crate::players::{Player, Unnamed};
use crate::rules::Setup;
use crate::session::Session;
use crate::words::{game, options, t};

#[component]
pub fn Tutorial<G: Drawn>(game: std::marker::PhantomData<G>) -> impl IntoView {
    let (_, count) = (game, G::LESSONS.len());
    let (lesson, is_offering) =
        (RwSignal::new(history::remembered().min(count - 1)), RwSignal::new(false));
    Effect::new(move || history::remember(lesson.get()));
    let go_on = move || {
        is_offering.set(false);
        *lesson.write() += 1;
    };
    let on_next = move || match lesson.get_untracked() + 1 {
        taken if taken == G::CORE_LESSONS || taken == count => is_offering.set(true),
        _ => go_on(),
    };
    let session = |index| Session::<G>::lesson(index, Player::unnamed(Unnamed::You), time::now());
    view! {
        <Remount key=lesson let:index><Lesson handle=Handle::new(session(index)) index on_next /></Remount>
        <Show when=move || is_offering.get()>
            <OfferOfGame
                setup=first_game(G::KIND)
                has_more={lesson.get_untracked() + 1 < count}
                on_more=go_on
                on_close=move || is_offering.set(false)
            />
        </Show>
    }
}

/// Screen readers hear all that the guide says.
#[component]
fn Lesson<G: Drawn>(
    handle: Handle<G>,
    index: usize,
    #[prop(into)] on_next: Callback<()>,
) -> impl IntoView {
    let (id, count) = (G::LESSONS[index].id, G::LESSONS.len());
    let heading =
        t!("lesson-heading", number = index + 1, count = count, title = game::lesson_title(id));
    let text = handle.part(move |it| {
        it.guide.as_ref().map(|guide| game::guide(guide, &it.table, &handle.names.read()))
    });
    let has_passed =
        handle.part(|screen| screen.guide.as_ref().is_some_and(|guide| guide.step.is_none()));
    let is_correcting =
        handle.part(|screen| screen.guide.as_ref().is_some_and(|guide| guide.objection.is_some()));
    announce_soon(heading.clone());
    Effect::new(move || _ = text.get().map(announce_soon));
    Effect::new(move || {
        if has_passed.get() {
            time::next_frame(|| _ = dom::focus(".guide button"));
        }
    });
    let progress = move || format!("{}%", (index + usize::from(has_passed.get())) * 100 / count);
    let leave = || view! { <LinkButton label=t!("lesson-leave") to=Route::Home class="quiet" /> };
    view! {
        <div class="lesson" data-lesson=id>
            <section class="guide" class:passed=has_passed class:correcting=is_correcting aria-label=t!("lesson") style:--progress=progress>
                <h2>{heading}</h2>
                <p data-correction=t!("lesson-not-quite") prop:textContent=text />
                <Button label=move || if has_passed.get() { t!("lesson-next") } else { t!("lesson-skip") } on_press=on_next />
            </section>
            <GameScreen handle tools=leave />
        </div>
    }
}

/// At the end of the core lessons, or of all: the place to start, and the standard game if that is another.
#[component]
fn OfferOfGame(
    setup: Setup,
    has_more: bool,
    #[prop(into)] on_more: Callback<()>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (title, text) = match has_more {
        true => (t!("lessons-core-title"), t!("lessons-core-text")),
        false => (t!("lessons-done-title"), t!("lessons-done-text")),
    };
    let standard = Setup::standard(setup.kind());
    let button = move |offered: Setup, name: String| {
        let play = move || launch::deal(offered, launch::against_bots()).replace();
        let class = if offered == setup { "primary" } else { "" };
        view! { <Button label=t!("lesson-play", game = name) icon="play" class on_press=play /> }
    };
    view! {
        <Dialog title on_close>
            <p>{text}</p>
            <div class="row">
                {setup.preset().filter(|_| setup != standard).map(|preset| button(setup, options::preset_name(preset)))}
                {button(standard, setup.kind().title().into())}
                {has_more.then(|| view! { <Button label=t!("lesson-more") icon="learn" on_press=on_more /> })}
            </div>
        </Dialog>
    }
}
