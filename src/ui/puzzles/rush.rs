//! The rush: its start, its puzzles against the clock, and its result.

use leptos::either::EitherOf3;
use leptos::html;
use leptos::prelude::*;

use super::pack::{Puzzles, WithPuzzles};
use super::table::Framing;
use crate::platform::history;
use crate::platform::time::{self, Timer};
use crate::puzzles::{Listed, Mark, Rush};
use crate::store::Tried;
use crate::ui::art::Icon;
use crate::ui::kit::{Button, LinkButton, Page, Remount};
use crate::ui::route::Route;
use crate::words::{clock, t};

/// How long a puzzle's verdict stays up.
const VERDICT_MS: u64 = 700;

#[derive(Clone)]
struct Underway {
    rush: Rush,
    /// The puzzle on the table, and how many had been tried when it came.
    puzzle: (Listed, usize),
    best_before: Option<u16>,
    is_counted: bool,
}

thread_local! {
    /// It outlasts its screen, so that Back from the rules or from one of its puzzles finds it again.
    static LATEST: ArcRwSignal<Option<Underway>> = ArcRwSignal::new(None);
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Stage {
    Start,
    /// With how many puzzles came before.
    Solving(usize),
    Over,
}

#[component]
pub fn PuzzleRush() -> impl IntoView {
    view! { <WithPuzzles let:puzzles><Rushing puzzles /></WithPuzzles> }
}

#[component]
fn Rushing(puzzles: Puzzles) -> impl IntoView {
    let latest = RwSignal::from(LATEST.with(Clone::clone));
    if history::remembered() == 0 {
        latest.set(None);
    }
    let next_puzzle = move |rush: &Rush| {
        let is_used = |number| rush.tried.iter().any(|tried| tried.0 == number);
        Some((puzzles.pick(rush.difficulty(), is_used)?, rush.tried.len()))
    };
    let start = Callback::new(move |()| {
        let (rush, best_before) = (Rush::new(time::now()), puzzles.progress.read().best_rush());
        history::remember(1);
        latest.set(next_puzzle(&rush).map(|puzzle| Underway {
            rush,
            puzzle,
            best_before,
            is_counted: false,
        }));
    });

    // Wakes at each second, and when a verdict has been up for long enough.
    let (now, timer) = (RwSignal::new(time::now()), Timer::new());
    let go_on = move || {
        now.set(time::now());
        let mut latest = latest.write();
        let Some(it) = latest.as_mut().filter(|it| !it.is_counted) else { return };
        if it.rush.is_over(time::now()) {
            it.is_counted = true;
            puzzles.count(Tried::Rush { solved: it.rush.solved() as u16 });
        } else if it.rush.tried.len() > it.puzzle.1 {
            it.puzzle = next_puzzle(&it.rush).unwrap_or(it.puzzle);
        }
    };
    Effect::new(move || {
        if let Some(it) = latest.read().as_ref().filter(|it| !it.is_counted) {
            let has_verdict = it.rush.tried.len() > it.puzzle.1;
            timer.set(
                if has_verdict { VERDICT_MS } else { it.rush.ms_left(time::now()) % 1_000 + 1 },
                go_on,
            );
        }
    });

    let stage = Memo::new(move |_| match &*latest.read() {
        None => Stage::Start,
        Some(it) if it.is_counted => Stage::Over,
        Some(it) => Stage::Solving(it.puzzle.1),
    });
    let heading = Signal::derive(move || {
        now.track();
        latest.read().as_ref().map(|it| score_line(&it.rush)).unwrap_or_default()
    });
    let screen = move |stage| match (stage, latest.get_untracked()) {
        (Stage::Solving(_), Some(Underway { puzzle: (listed, before), .. })) => {
            let on_mark = Callback::new(move |mark| {
                if let Some(it) = latest.write().as_mut().filter(|it| it.rush.tried.len() == before)
                {
                    it.rush.add(listed.number, mark == Mark::Solved, time::now());
                }
            });
            let framing =
                Framing { heading, offers_help: false, on_mark, onward: ViewFn::default() };
            EitherOf3::A(puzzles.table(listed, framing))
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

fn score_line(rush: &Rush) -> String {
    let time = clock(rush.ms_left(time::now()).next_multiple_of(1_000));
    t!(
        "rush-heading",
        time = time,
        solved = rush.solved(),
        missed = rush.missed(),
        lives = Rush::LIVES
    )
}

#[component]
fn RushResult(ended: Underway, on_again: Callback<()>) -> impl IntoView {
    let (solved, heading) = (ended.rush.solved(), NodeRef::<html::H2>::new());
    Effect::new(move || _ = heading.get().map(|heading| heading.focus()));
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
                <nav class="row" aria-label=t!("rush-tried-title")>{ended.rush.tried.iter().map(tried).collect_view()}</nav>
                <Button label=t!("rush-again") icon="timer" class="primary" on_press=on_again />
                <LinkButton label=t!("puzzle-more") to=Route::Puzzles />
            </div>
        </Page>
    }
}
