//! The rush: its start, its puzzles against the clock, and its result.

use leptos::either::EitherOf3;
use leptos::html;

use super::pack::{Puzzles, WithPuzzles};
use super::table::Framing;
use crate::platform::time::Timer;
use crate::platform::{clock, history};
use crate::progress::{PuzzleResult, Tried};
use crate::puzzles::{Ended, Mark, Rush};
use crate::ui::art::Icon;
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::words::{self};

/// How long a puzzle's verdict stays up.
const VERDICT_MS: u64 = 700;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum RushScreen {
    Start,
    /// With the puzzle's number.
    Solving(u32),
    Over,
}

#[component]
pub fn PuzzleRush() -> impl IntoView {
    view! { <WithPuzzles let:puzzles><Rushing puzzles /></WithPuzzles> }
}

#[component]
fn Rushing(puzzles: Puzzles) -> impl IntoView {
    let stored = saves::store(|store| store.rush()).map(|mut rush| {
        rush.tick(clock::now());
        rush
    });
    // Back from one of its puzzles finds a finished rush again.
    let latest = RwSignal::new(stored.filter(|it| !it.is_over() || history::remembered() != 0));
    let keep = move |rush: Rush| {
        history::remember(1);
        saves::report(saves::store(|store| store.set_rush(&rush)));
        latest.set(Some(rush));
    };
    // Saves the score as it grows, and lays out a puzzle unless the rush is over.
    let go_on = move |mut rush: Rush| {
        rush.tick(clock::now());
        if (rush.has_verdict() || rush.puzzle == 0)
            && !rush.is_over()
            && let Some(next) =
                puzzles.pick(rush.difficulty(), |number| rush.tried.iter().any(|it| it.0 == number))
        {
            rush.puzzle = next.number;
            puzzles.count(Tried::Rushed { number: next.number });
        }
        keep(rush);
    };
    let start = Callback::new(move |()| {
        let (began, best) =
            (saves::store(|store| store.stamp(clock::now())), puzzles.progress.read().best_rush());
        go_on(Rush::new(began, best, clock::now()));
    });
    let on_end = Callback::new(move |ended: Ended| {
        let Some(mut rush) = latest.get_untracked() else { return };
        rush.judge(ended.mark == Mark::Solved, clock::now());
        puzzles.keep(PuzzleResult {
            tried: Tried::Rush { solved: rush.solved() as u16 },
            finished: rush.began,
        });
        keep(rush);
    });
    // Wakes at each second, and when a verdict has been up for long enough.
    let (timer, is_over) =
        (Timer::new(), RwSignal::new(latest.read_untracked().as_ref().is_some_and(Rush::is_over)));
    effect(move || {
        let Some(rush) = latest.get() else { return };
        let wait = if rush.has_verdict() { VERDICT_MS } else { rush.ms_left() % 1_000 + 1 };
        if rush.is_over() {
            saves::report(saves::store(|store| store.set_try(&try_name(rush.puzzle), None)));
            timer.set(if rush.has_verdict() { wait } else { 0 }, move || is_over.set(true));
        } else {
            is_over.set(false);
            timer.set(wait, move || go_on(rush));
        }
    });
    let stage = memo(move || match &*latest.read() {
        None => RushScreen::Start,
        Some(it) if it.is_over() && is_over.get() => RushScreen::Over,
        Some(it) => RushScreen::Solving(it.puzzle),
    });
    let heading =
        Signal::derive(move || latest.read().as_ref().map(score_line).unwrap_or_default());
    let screen = move |stage| match (stage, latest.get_untracked()) {
        (RushScreen::Solving(number), _) => {
            let (name, share, onward) = (try_name(number), ViewFn::default(), ViewFn::default());
            let framing = Framing {
                heading,
                name,
                offers_help: false,
                is_counted: false.into(),
                on_end,
                share,
                onward,
            };
            EitherOf3::A(puzzles.pack.listed(number).map(|listed| puzzles.table(listed, framing)))
        }
        (_, Some(ended)) => EitherOf3::B(view! { <RushResult ended on_again=start /> }),
        (_, None) => EitherOf3::C(view! {
            <Page title=t!("rush-title")>
                <div class="panel">
                    <p>{t!("rush-rules")}</p>
                    <Button label=t!("rush-start") icon="timer" class="primary" on_press=start />
                </div>
            </Page>
        }),
    };
    view! { <Remount key=stage children=screen /> }
}

fn try_name(number: u32) -> String {
    format!("rush-{number}")
}

fn score_line(rush: &Rush) -> String {
    let time = words::clock(rush.ms_left().next_multiple_of(1_000));
    t!(
        "rush-heading",
        time = time,
        solved = rush.solved(),
        missed = rush.missed(),
        lives = Rush::LIVES
    )
}

#[component]
fn RushResult(ended: Rush, on_again: Callback<()>) -> impl IntoView {
    let (solved, heading) = (ended.solved(), NodeRef::<html::H2>::new());
    effect(move || {
        if let Some(heading) = heading.get() {
            _ = heading.focus();
        }
    });
    let is_best = solved > ended.best_before.unwrap_or(0).into();
    let tried = |&(number, is_solved): &(u32, bool)| {
        let (mark, icon) =
            if is_solved { (Mark::Solved, "check") } else { (Mark::Missed, "close") };
        let name = t!("rush-tried", number = number.to_string(), mark = mark.id());
        view! { <LinkButton label=number.to_string() to=Route::Puzzle(number) icon class=mark.id() attr:aria-label=name /> }
    };
    view! {
        <Page title=t!("rush-title") class="rush-result">
            <div class="panel">
                <h2 node_ref=heading tabindex="-1">{t!("rush-result", solved = solved)}</h2>
                {is_best.then(|| view! { <p class="best"><Icon name="star" /> " " {t!("rush-best")}</p> })}
                {ended.best_before.filter(|_| !is_best).map(|best| view! { <p>{t!("rush-best-so-far", solved = best)}</p> })}
                <nav class="row" aria-label=t!("rush-tried-title")>{ended.tried.iter().map(tried).collect_view()}</nav>
                <Button label=t!("rush-again") icon="timer" class="primary" on_press=on_again />
                <LinkButton label=t!("puzzle-more") to=Route::Puzzles />
            </div>
        </Page>
    }
}
