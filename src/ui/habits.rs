//! The player's accuracy in their latest games of STACKED!, and the kind of lapse that costs them most.

use super::rating::LineChart;
use super::study::study;
use super::{expert, saves};
use crate::progress::Progress;
use crate::record::AnyRecord;
use crate::rules::GameKind;
use crate::rules::stacked::State;
use crate::session::replay::Replay;
use crate::session::stacked::Review;
use crate::ui::prelude::*;
use crate::words::{commas, review};

/// Each is analysed afresh, so that all are judged by the same expert.
const MOST_GAMES: usize = 12;
const MOST_LINKS: usize = 3;

#[component]
pub fn Habits(progress: Memo<Progress>) -> impl IntoView {
    let is_shown = StoredValue::new(());
    let reviews = Loaded::new(move || {
        let mut ids = Vec::new();
        for outcome in progress.read().outcomes().into_iter().rev().filter(|_| expert::is_loaded())
        {
            if outcome.kind == GameKind::Stacked
                && outcome.level.is_some()
                && ids.len() < MOST_GAMES
            {
                ids.push(outcome.id);
            }
        }
        reviews(ids, is_shown)
    });
    let figures = move || {
        let Some(reviews) = &*reviews.read() else {
            return view! { <p class="soft">{t!("review-working")}</p> }.into_any();
        };
        view! { {accuracy(reviews)} {habit(reviews)} }.into_any()
    };
    view! { <div class="preset-results">{figures}</div> }
}

/// Latest first. A game that has been deleted is left out.
async fn reviews(ids: Vec<u64>, is_shown: StoredValue<()>) -> Vec<(u64, Review)> {
    let mut reviews = Vec::new();
    for id in ids {
        let saved = saves::library().stretches(id).await.unwrap_or_default();
        let replay =
            Replay::<State>::of(&Vec::from_iter(saved.into_iter().filter_map(AnyRecord::of_game)));
        if let Some(replay) = replay
            && let Some(seat) = replay.about.solo()
        {
            reviews.extend(study(&replay, seat, is_shown).await.map(|review| (id, review)));
        }
    }
    reviews
}

fn accuracy(reviews: &[(u64, Review)]) -> Option<impl IntoView + use<>> {
    let values = Vec::from_iter(
        reviews.iter().rev().filter_map(|it| it.1.analysis.accuracy()).map(i32::from),
    );
    let mean = values.iter().sum::<i32>().checked_div(values.len() as i32)?;
    let label = commas(&values);
    Some(view! {
        <h3>{t!("statistics-accuracy")}</h3>
        {(values.len() > 1).then(|| view! { <LineChart values bottom=0 top=100 label /> })}
        <p prop:textContent=review::accuracy(mean as u8) />
    })
}

fn habit(reviews: &[(u64, Review)]) -> Option<impl IntoView + use<>> {
    let kind = Review::costliest_kind(reviews.iter().map(|it| &it.1))?;
    let link = |(id, review): &(u64, Review)| {
        let positions = Some(review.worst_lapses(Some(kind))).filter(|it| !it.is_empty())?;
        let label = t!("statistics-try", count = positions.len());
        Some(view! { <LinkButton label icon="puzzle" to=Route::Lapses(*id, positions) /> })
    };
    let links = reviews.iter().filter_map(link).take(MOST_LINKS).collect_view();
    Some(
        view! { <p prop:textContent=t!("statistics-habit", kind = kind) /> <div class="row">{links}</div> },
    )
}
