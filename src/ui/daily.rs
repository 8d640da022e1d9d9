//! The daily games: starting one, and telling how it went.

use serde_json::json;

use super::share::ShareText;
use super::{launch, saves};
use crate::platform::clock::today;
use crate::platform::worker::Worker;
use crate::platform::{random, share};
use crate::players::Level;
use crate::progress::{Daily, Outcome, Progress};
use crate::record::{About, Day};
use crate::rules::Setup;
use crate::store::DailyGame;
use crate::ui::prelude::*;
use crate::words::{date, day_text};

/// Goes to the game of that day, or deals it.
pub fn start(daily: Daily, day: Day) {
    let about = About {
        id: random::number(),
        deal: Some(daily.deal(day)),
        daily: Some(day.to_string()),
        ..launch::against(Daily::SEATS - 1, Level::Normal)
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

/// For the result screen. Of a daily game it shows the par, the streak, and the day's result to pass on.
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
    let outcome = progress.outcome(about.id).cloned();
    let outdone = Loaded::new(move || outdone(daily, day, outcome.clone()));
    let par = move || outdone.get().flatten().map(|count| t!("daily-par", count = count));
    Some(view! {
        <div class="daily-result">
            <p><b prop:textContent=par /> " " <span class="soft">{line}</span></p>
            <ShareDay progress=progress.clone() day label=t!("daily-result") />
        </div>
    })
}

/// How many of the rivals do worse than this on the day's deal. `None` if the worker cannot be had.
async fn outdone(daily: Daily, day: Day, outcome: Option<Outcome>) -> Option<usize> {
    let question =
        json!((daily.setup, Daily::SEATS, daily.deal(day), outcome?.to_beat(String::new())));
    Worker::start()?.ask(&question.to_string()).await?.parse().ok()
}

/// The one result to pass on: all that has been finished of a day. Nothing, until there is some.
#[component]
pub fn ShareDay(
    #[prop(into)] progress: Signal<Progress>,
    day: Day,
    label: String,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let text = Loaded::new(move || {
        let progress = progress.get();
        async move {
            let (mut games, puzzle) = (Vec::new(), progress.daily_mark(day));
            for daily in Daily::all() {
                if let Some(outcome) = progress.daily_outcome(daily, day) {
                    games.push((daily, outcome, outdone(daily, day, Some(outcome.clone())).await));
                }
            }
            let text = day_text(day, &games, puzzle, progress.streak(today()));
            (puzzle.is_some() || !games.is_empty())
                .then(|| text + "\n" + &share::address(&Route::Calendar.href()))
        }
    });
    view! {
        <IfSome some=memo(move || text.get().flatten()) let:text>
            <ShareText label=label.clone() class text icon="calendar" title=t!("daily-share-title") note=t!("daily-no-spoilers") />
        </IfSome>
    }
}
