//! The daily games: starting one, and telling how it went.

use super::share::ShareText;
use super::{launch, saves};
use crate::platform::clock::today;
use crate::platform::{random, share};
use crate::progress::{Daily, Progress};
use crate::record::About;
use crate::record::Day;
use crate::rules::Setup;
use crate::store::DailyGame;
use crate::ui::prelude::*;
use crate::words::date;
use crate::words::{daily_name, daily_text};

pub fn is_done(setup: Setup) -> bool {
    Daily::of(setup).is_some_and(|daily| saves::store(|store| store.is_daily_done(daily, today())))
}

/// Goes to today's game, or deals it. The date is read at the press, since a page can stay open past midnight.
pub fn start_todays(setup: Setup) {
    if let Some(daily) = Daily::of(setup) {
        start(daily, today());
    }
}

pub fn start(daily: Daily, day: Day) {
    let about = About {
        id: random::number(),
        deal: Some(daily.deal(day)),
        daily: Some(day.to_string()),
        ..launch::against_bots()
    };
    let deal = move |about: About| launch::deal(daily.setup, about).go();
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
pub fn result(progress: &Progress, setup: Setup, about: &About) -> Option<impl IntoView + use<>> {
    let day = about.day()?;
    let (daily, date) = (Daily::of(setup)?, date(day));
    let line = if progress.attempt(daily, day).is_none_or(|attempt| attempt.id != about.id) {
        t!("daily-not-counted", date = date)
    } else if progress.keeping_outcome(daily, day).is_some() {
        t!("daily-counted", date = date, days = progress.run_at(day))
    } else if about.played.map_or(today(), |played| played.first) > day {
        t!("daily-late", date = date)
    } else {
        t!("daily-not-kept", date = date)
    };
    let share = shared_text(progress, daily, day)
        .map(|text| view! { <ShareDaily label=t!("daily-result") text /> });
    Some(view! { <div class="daily-result"><p class="soft">{line}</p> {share}</div> })
}

/// `None` until that day's first attempt is finished.
pub fn shared_text(progress: &Progress, daily: Daily, day: Day) -> Option<String> {
    let outcome = progress.daily_outcome(daily, day)?;
    Some(daily_text(daily, day, outcome, progress.streak(today())) + "\n" + &share::address(""))
}

/// Plays today's game, or once it is finished shares its `text`.
#[component]
pub fn TodaysDaily(daily: Daily, text: Option<String>) -> impl IntoView {
    use leptos::either::Either::{Left, Right};
    let name = daily_name(daily);
    let (play, share) = if daily.is_standard() {
        (t!("daily-play"), t!("daily-result"))
    } else {
        (t!("daily-play-preset", name = &name), t!("daily-result-preset", name = &name))
    };
    match text {
        Some(text) => Left(view! { <ShareDaily label=share text /> }),
        None => Right(
            view! { <Button label=play icon="calendar" on_press=move || start_todays(daily.setup) /> },
        ),
    }
}

#[component]
pub fn ShareDaily(
    label: String,
    text: String,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    view! { <ShareText label text class icon="calendar" title=t!("daily-share-title") note=t!("daily-no-spoilers") /> }
}
