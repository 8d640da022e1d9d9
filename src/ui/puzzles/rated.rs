//! The puzzles that move the rating: one by its number, the day's, and the endless run.

use leptos::either::Either;

use super::pack::{Puzzles, WithPuzzles};
use super::table::Framing;
use crate::platform::clock::today;
use crate::platform::history;
use crate::progress::Tried;
use crate::puzzles::{Mark, daily_number};
use crate::record::Day;
use crate::ui::daily::ShareDay;
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::ui::share::Share;
use crate::words::puzzles as words;

#[component]
pub fn NumberedPuzzle(number: u32) -> impl IntoView {
    let screen = move |puzzles: Puzzles| {
        let onward = move || {
            view! { <SharePuzzle number /> <LinkButton label=t!("puzzle-next") to=Route::PuzzleRun class="primary" /> }
        };
        rated(puzzles, number, None, onward.into())
    };
    view! { <WithPuzzles children=screen /> }
}

/// `None` is today.
#[component]
pub fn DailyPuzzle(day: Option<Day>) -> impl IntoView {
    let date = day.unwrap_or_else(today);
    // A friend to the east may be a day ahead.
    if date.pred_opt() > Some(today()) {
        let reason = t!("puzzle-too-early", date = crate::words::date(date));
        return Either::Left(view! { <DeadEnd title=t!("puzzles-daily") reason /> });
    }
    history::set_address(&Route::DailyPuzzle(Some(date)).href());
    let screen = move |puzzles: Puzzles| {
        let onward = move || view! { <ShareDay progress=puzzles.progress day=date label=t!("share") /> <LinkButton label=t!("puzzle-more") to=Route::Puzzles class="primary" /> };
        rated(puzzles, daily_number(date), Some(date), onward.into())
    };
    Either::Right(view! { <WithPuzzles children=screen /> })
}

#[component]
pub fn PuzzleRun() -> impl IntoView {
    let screen = |puzzles: Puzzles| {
        let pick = move |last: u32| {
            let progress = puzzles.progress.read_untracked();
            let game = saves::settings_now().puzzle_game;
            let is_owed = |&number: &u32| {
                !progress.has_tried(number)
                    && number != daily_number(today())
                    && puzzles
                        .pack
                        .listed(number)
                        .is_some_and(|it| game.is_none_or(|game| it.game() == game))
            };
            // A first try that was left comes back, so that leaving escapes no miss.
            if let Some(left) = saves::store(|store| store.open_puzzles()).into_iter().find(is_owed)
            {
                return left;
            }
            let rating = progress.puzzle_ratings().now();
            puzzles
                .pick(rating, |number| number == last || number == daily_number(today()))
                .map_or(1, |listed| listed.number)
        };
        // A reload, or a look at the rules, comes back to the same puzzle.
        let first = Some(history::remembered() as u32).filter(|&number| number != 0);
        let current = RwSignal::new((0_u32, first.unwrap_or_else(|| pick(0))));
        let table = move |(count, number): (u32, u32)| {
            history::remember(number as usize);
            let name = number.to_string();
            if !puzzles.progress.read_untracked().has_tried(number) {
                saves::report(saves::store(|store| {
                    store.set_try(&name, Some(&store.try_at(&name).unwrap_or_default()))
                }));
            }
            let next = move || current.set((count + 1, pick(number)));
            let onward = move || {
                view! { <SharePuzzle number /> <Button label=t!("puzzle-next") class="primary" on_press=next /> }
            };
            rated(puzzles, number, None, onward.into())
        };
        view! { <Remount key=current children=table /> }
    };
    view! { <WithPuzzles children=screen /> }
}

/// A puzzle whose first try is counted. Its heading then says what that did to the rating.
fn rated(puzzles: Puzzles, number: u32, day: Option<Day>, onward: ViewFn) -> AnyView {
    let Some(listed) = puzzles.pack.listed(number) else {
        let reason = t!("puzzle-missing", number = number.to_string());
        return view! { <DeadEnd title=t!("puzzle-missing-title") reason /> }.into_any();
    };
    let heading = RwSignal::new(match day {
        Some(day) => t!("puzzle-daily-heading", date = crate::words::date(day)),
        None => words::heading(listed),
    });
    let is_counted = Signal::derive(move || {
        let progress = puzzles.progress.read();
        !progress.has_tried(number) || day.is_some_and(|day| progress.daily_mark(day).is_none())
    });
    let on_end = Callback::new(move |ended| {
        let results = puzzles.progress.read().results_of(listed, day, ended, today());
        for tried in results {
            puzzles.count(tried);
            if let Tried::Puzzle { mark: Mark::Solved | Mark::Missed, .. } = tried
                && let Some(rating) =
                    words::rating_change(&puzzles.progress.read().puzzle_ratings())
            {
                heading.set(t!("puzzle-rated-heading", heading = heading.get(), rating = rating));
            }
        }
    });
    let share = ViewFn::from(move || {
        day.map(|date| view! { <ShareDay progress=puzzles.progress day=date label=t!("share") class="quiet tool" /> })
    });
    let name = number.to_string();
    puzzles.table(
        listed,
        Framing {
            heading: heading.into(),
            name,
            offers_help: true,
            is_counted,
            on_end,
            share,
            onward,
        },
    )
}

#[component]
fn SharePuzzle(number: u32) -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <Button label=t!("puzzle-share") icon="link" class="icon-only" on_press=move || is_open.set(true) />
        <Popup is_open title=t!("puzzle-share")>
            <Share label=t!("puzzle-link") link=Route::Puzzle(number).href() note=t!("puzzle-link-note") />
        </Popup>
    }
}
