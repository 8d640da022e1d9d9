//! The puzzles that move the rating: one by its number, the day's, and the endless run.

use leptos::either::Either;
use leptos::prelude::*;

use super::pack::{Puzzles, WithPuzzles};
use super::table::Framing;
use crate::platform::{history, share};
use crate::puzzles::{Listed, Mark, daily_number};
use crate::store::{Day, Tried};
use crate::ui::daily::{ShareDaily, today};
use crate::ui::kit::{Button, DeadEnd, Dialog, LinkButton, Remount};
use crate::ui::route::Route;
use crate::ui::share::Share;
use crate::words::{puzzles as words, t};

#[component]
pub fn NumberedPuzzle(number: u32) -> impl IntoView {
    let screen = move |puzzles: Puzzles| {
        let onward = move || {
            view! { <SharePuzzle number /> <LinkButton label=t!("puzzle-next") to=Route::PuzzleRun class="primary" /> }
        };
        rated(puzzles, number, words::heading, |_| {}, onward.into())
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
    let (link, late) = (Route::DailyPuzzle(Some(date)).href(), date < today());
    history::set_address(&link);
    let address = StoredValue::new(share::address(&link));
    let screen = move |puzzles: Puzzles| {
        let result = move || {
            let progress = puzzles.progress.read();
            let (mark, _) = progress.daily_puzzle(date)?;
            let text = words::daily_text(date, mark, progress.overall_streak(today()));
            Some(
                view! { <ShareDaily label=t!("share") text={text + "\n" + &address.read_value()} /> },
            )
        };
        let onward = move || {
            view! { {result} <LinkButton label=t!("puzzle-more") to=Route::Puzzles class="primary" /> }
        };
        let heading = move |_| t!("puzzle-daily-heading", date = crate::words::date(date));
        let on_mark = move |mark| puzzles.count(Tried::Day { date, mark, late });
        rated(puzzles, daily_number(date), heading, on_mark, onward.into())
    };
    Either::Right(view! { <WithPuzzles children=screen /> })
}

#[component]
pub fn PuzzleRun() -> impl IntoView {
    let screen = |puzzles: Puzzles| {
        let pick = move |last: u32| {
            let rating = puzzles.progress.read_untracked().puzzle_ratings().now();
            puzzles.pick(rating, |number| number == last).map_or(1, |listed| listed.number)
        };
        // A reload, or a look at the rules, comes back to the same puzzle.
        let first = Some(history::remembered() as u32).filter(|&number| number != 0);
        let current = RwSignal::new((0_u32, first.unwrap_or_else(|| pick(0))));
        let table = move |(count, number): (u32, u32)| {
            history::remember(number as usize);
            let next = move || current.set((count + 1, pick(number)));
            let onward = move || {
                view! { <SharePuzzle number /> <Button label=t!("puzzle-next") class="primary" on_press=next /> }
            };
            rated(puzzles, number, words::heading, |_| {}, onward.into())
        };
        view! { <Remount key=current children=table /> }
    };
    view! { <WithPuzzles children=screen /> }
}

/// A puzzle whose first try is counted. Its heading then says what that did to the rating.
fn rated(
    puzzles: Puzzles,
    number: u32,
    heading: impl FnOnce(Listed) -> String,
    on_mark: impl Fn(Mark) + Send + Sync + 'static,
    onward: ViewFn,
) -> AnyView {
    let Some(listed) = puzzles.pack.listed(number) else {
        let reason = t!("puzzle-missing", number = number.to_string());
        return view! { <DeadEnd title=t!("puzzle-missing-title") reason /> }.into_any();
    };
    let heading = RwSignal::new(heading(listed));
    let on_mark = Callback::new(move |mark| {
        on_mark(mark);
        if puzzles.progress.read().has_tried(number) {
            return;
        }
        puzzles.count(Tried::Puzzle { number, difficulty: listed.difficulty, mark });
        let change = words::rating_change(&puzzles.progress.read().puzzle_ratings());
        if let Some(rating) = change.filter(|_| mark != Mark::Hinted) {
            heading.set(t!("puzzle-rated-heading", heading = heading.get(), rating = rating));
        }
    });
    puzzles.table(listed, Framing { heading: heading.into(), offers_help: true, on_mark, onward })
}

#[component]
fn SharePuzzle(number: u32) -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <Button label=t!("puzzle-share") icon="link" class="icon-only" on_press=move || is_open.set(true) />
        <Show when=move || is_open.get()>
            <Dialog title=t!("puzzle-share") on_close=move || is_open.set(false)>
                <Share label=t!("puzzle-link") link=Route::Puzzle(number).href() note=t!("puzzle-link-note") />
            </Dialog>
        </Show>
    }
}
