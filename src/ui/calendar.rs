//! Today's games and puzzle, over a month from which any past day opens.

use chrono::{Datelike, Months, Weekday};
use serde_json::json;

use super::art::Icon;
use super::daily::{self, ShareDay};
use super::with_progress::WithProgress;
use crate::platform::{clock, dom, history, intl};
use crate::progress::{Daily, Progress};
use crate::record::Day;
use crate::ui::prelude::*;
use crate::words::{self, daily_name};

/// A daily game, or with `None` the puzzle.
type Item = Option<Daily>;

/// The shortest first.
fn items() -> impl Iterator<Item = Item> {
    Daily::all().skip(1).map(Some).chain([None, Daily::all().next()])
}

/// How it went on that day, if it has been played.
fn state(progress: &Progress, item: Item, day: Day) -> Option<&'static str> {
    match item {
        Some(daily) => {
            progress.daily_outcome(daily, day).map(|it| if it.won { "won" } else { "lost" })
        }
        None => progress.daily_mark(day).map(|mark| mark.id()),
    }
}

#[component]
pub fn CalendarPage() -> impl IntoView {
    let month =
        |progress: &Progress| view! { <Month progress=StoredValue::new(progress.clone()) /> };
    view! { <Page title=t!("home-today") class="calendar"><WithProgress children=month /></Page> }
}

#[component]
fn Month(progress: StoredValue<Progress>) -> impl IntoView {
    let today = clock::follow_today();
    let remembered = Some(history::remembered() as i32).filter(|&day| day != 0);
    let chosen = RwSignal::new(
        remembered
            .and_then(Day::from_num_days_from_ce_opt)
            .unwrap_or_else(clock::today)
            .min(clock::today()),
    );
    // The choice of today follows it into the next day.
    let mut before = today.get_untracked();
    after_change(
        move || today.get(),
        move |now| {
            chosen.update(|day| *day = if *day == before { now } else { now.min(*day) });
            before = now;
        },
    );
    effect(move || history::remember(chosen.get().num_days_from_ce() as usize));
    let first = memo(move || chosen.get().with_day(1).unwrap_or_default());
    let turn = move |by: fn(Day, Months) -> Option<Day>| {
        move || {
            chosen.update(|day| *day = by(*day, Months::new(1)).unwrap_or(*day).min(today.get()))
        }
    };
    let is_latest = Signal::derive(move || Some(first.get()) == today.get().with_day(1));
    let month = move || intl::date(first.get(), json!({ "month": "long", "year": "numeric" }));
    let weekdays = clock::today().week(Weekday::Mon).first_day().iter_days().take(7);
    let weekday = |day| view! { <span aria-hidden="true">{intl::date(day, json!({ "weekday": "short" }))}</span> };
    let days = move || {
        let days = first.get().iter_days().take(first.get().num_days_in_month().into());
        days.map(|day| view! { <DayButton day today chosen progress /> }).collect_view()
    };
    view! {
        <section class="panel day" aria-label=move || words::date(chosen.get())>
            <h2 prop:textContent=move || words::date(chosen.get()) />
            <Remount key=chosen children=move |day: Day| view! { <DayItems day progress /> } />
            <p prop:textContent=move || t!("daily-streak", days = progress.read_value().streak(today.get())) />
        </section>
        <Door icon="puzzle" label=t!("today-puzzles") note=t!("puzzles-run-note") to=Route::Puzzles />
        <section class="panel month" aria-label=month>
            <header>
                <Button label=t!("calendar-earlier") icon="back" class="quiet icon-only repeats" on_press=turn(Day::checked_sub_months) />
                <h2 aria-live="polite" prop:textContent=month />
                <Button label=t!("calendar-later") icon="next" class="quiet icon-only repeats" off=is_latest on_press=turn(Day::checked_add_months) />
            </header>
            <div class="days">{weekdays.map(weekday).collect_view()} {days}</div>
            <p class="soft">{t!("calendar-keeping")} " " {t!("calendar-past")}</p>
        </section>
    }
}

#[component]
fn DayButton(
    day: Day,
    today: Memo<Day>,
    chosen: RwSignal<Day>,
    progress: StoredValue<Progress>,
) -> impl IntoView {
    let done = items().filter_map(|it| state(&progress.read_value(), it, day)).count();
    let count = items().count();
    view! {
        <button
            type="button"
            class:kept=progress.read_value().is_kept(day)
            style:grid-column=day.weekday().number_from_monday().to_string()
            disabled=move || { day > today.get() }
            aria-current=move || (day == today.get()).then_some("date")
            aria-pressed=move || (chosen.get() == day).to_string()
            aria-label=t!("calendar-day", date = words::date(day), done = done, count = count)
            on:click=move |_| {
                chosen.set(day);
                if let Some(it) = dom::find(".panel.day") {
                    dom::reveal(it);
                }
            }
        >
            {day.day()}
            <span class="dots" style:--done=done.to_string() />
        </button>
    }
}

/// The first that is still to be played is put forward.
#[component]
fn DayItems(day: Day, progress: StoredValue<Progress>) -> impl IntoView {
    let progress = progress.get_value();
    let next = items().find(|&item| state(&progress, item, day).is_none());
    let button = |item: Item| {
        let state = state(&progress, item, day);
        let name = item
            .map_or(t!("calendar-puzzle"), |daily| t!("calendar-daily", name = daily_name(daily)));
        let open = move |_| match item {
            Some(daily) => daily::start(daily, day),
            None => Route::DailyPuzzle(Some(day)).go(),
        };
        view! {
            <button type="button" class="button door" class:primary={next == Some(item)} on:click=open>
                <Icon name=if state.is_some() { "check" } else { "play" } />
                <span class="label">{name} " " <small>{t!("calendar-state", state = state.unwrap_or("open"))}</small></span>
            </button>
        }
    };
    let buttons = next
        .into_iter()
        .chain(items().filter(|&item| Some(item) != next))
        .map(button)
        .collect_view();
    view! { <div class="day-items">{buttons}</div> <ShareDay progress day label=t!("daily-result") /> }
}
