//! The daily games: starting one, and telling how it went.

use leptos::html::Textarea;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::kit::{Button, Dialog, toast};
use super::route::Route;
use super::{launch, saves};
use crate::platform::share;
use crate::record::About;
use crate::rules::Setup;
use crate::store::{Daily, DailyGame, Day, Progress};
use crate::words::{daily_name, daily_text, t};

/// The date on this device's calendar at `ms` since 1970.
pub fn day_at(ms: u64) -> Day {
    let date = js_sys::Date::new(&(ms as f64).into());
    Day::from_ymd_opt(date.get_full_year() as i32, date.get_month() + 1, date.get_date())
        .unwrap_or_default()
}

pub fn today() -> Day {
    day_at(saves::now())
}

pub fn is_done(setup: Setup) -> bool {
    Daily::of(setup).is_some_and(|daily| saves::store(|store| store.is_daily_done(daily, today())))
}

/// Goes to today's game, or deals it. The date is read at the press, since a page can stay open past midnight.
pub fn start(setup: Setup) {
    let (Some(daily), day) = (Daily::of(setup), today()) else { return };
    let about = About {
        deal: Some(daily.deal(day)),
        daily: Some(day.to_string()),
        ..launch::against_bots()
    };
    let deal = move |about| launch::deal(setup, about).go();
    spawn_local(async move {
        match saves::library().daily_game(daily, day).await {
            Ok(DailyGame::Saved(id)) => Route::Game(id).go(),
            Ok(DailyGame::First) => deal(about),
            Ok(DailyGame::Again(id)) => deal(About { id, assisted: true, ..about }),
            Err(cause) => toast(&cause.to_string()),
        }
    });
}

/// For the result screen. Of a daily game it shows the streak, and the first attempt's result to pass on.
#[component]
pub fn DailyResult(setup: Setup, about: About) -> impl IntoView {
    let day: Day = about.daily.filter(|_| !about.watched)?.parse().ok()?;
    let daily = Daily::of(setup)?;
    let progress = LocalResource::new(|| async { saves::library().progress().await.ok() });
    let result = move |progress: &Progress| {
        let line = match progress.attempt(daily, day) == Some(about.id) {
            true => t!(
                "daily-counted",
                date = day.to_string(),
                days = progress.streak(setup.kind(), day)
            ),
            false => t!("daily-not-counted", date = day.to_string()),
        };
        let share = shared_text(progress, daily, day)
            .map(|text| view! { <ShareDaily label=t!("daily-result") text /> });
        view! { <div class="daily-result"><p class="soft">{line}</p> {share}</div> }
    };
    Some(move || progress.with(|progress| progress.as_ref()?.as_ref().map(result)))
}

/// `None` until that day's first attempt is finished.
pub fn shared_text(progress: &Progress, daily: Daily, day: Day) -> Option<String> {
    let (outcome, streak) =
        (progress.daily_outcome(daily, day)?, progress.streak(daily.setup.kind(), day));
    Some(daily_text(daily, day, outcome, streak) + "\n" + &share::address(""))
}

/// Plays today's game, or once it is finished shares its `text`.
#[component]
pub fn TodaysDaily(daily: Daily, text: Option<String>) -> impl IntoView {
    use leptos::either::Either::{Left, Right};
    let name = daily_name(daily);
    let (play, share) = match daily.is_standard() {
        true => (t!("daily-play"), t!("daily-result")),
        false => (t!("daily-play-preset", name = &name), t!("daily-result-preset", name = &name)),
    };
    match text {
        Some(text) => Left(view! { <ShareDaily label=share text /> }),
        None => Right(
            view! { <Button label=play icon="calendar" on_press=move || start(daily.setup) /> },
        ),
    }
}

#[component]
fn ShareDaily(label: String, text: String) -> impl IntoView {
    let (is_open, text, field) =
        (RwSignal::new(false), StoredValue::new(text), NodeRef::<Textarea>::new());
    let status = RwSignal::new(String::new());
    let open = move || {
        status.set(t!("daily-no-spoilers"));
        is_open.set(true);
    };
    let copy = move || {
        field.get_untracked().inspect(|field| field.select());
        share::copy(&text.read_value(), move |worked| {
            status.try_set(if worked { t!("daily-copied") } else { t!("daily-copy-by-hand") });
        });
    };
    view! {
        <Button label icon="calendar" on_press=open />
        <Show when=move || is_open.get()>
            <Dialog title=t!("daily-share-title") on_close=move || is_open.set(false)>
                <textarea class="daily-text" node_ref=field aria-label=t!("daily-share-label") rows="6" readonly prop:value=text.get_value() />
                <div class="row">
                    <Show when=share::has_sheet>
                        <Button label=t!("daily-share") on_press=move || share::open_sheet(&text.read_value()) />
                    </Show>
                    <Button label=t!("daily-copy") class="primary" on_press=copy />
                </div>
                <p class="soft" role="status">{status}</p>
            </Dialog>
        </Show>
    }
}
