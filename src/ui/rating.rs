//! A rating, with its history as a chart.

use leptos::prelude::*;

use crate::rating::Ratings;
use crate::words::t;

/// The chart shows this many of the latest results.
const CHARTED: usize = 100;

#[component]
pub fn RatingPanel(title: String, ratings: Ratings, note: String) -> impl IntoView {
    let shown = &ratings.0[ratings.0.len().saturating_sub(CHARTED + 1)..];
    view! {
        <section class="panel rating" aria-label=title.clone()>
            <h2>{title.clone()} " " <b>{ratings.now()}</b></h2>
            {chart(shown)}
            <p class="soft">{note}</p>
        </section>
    }
}

/// Nothing, until the rating has moved.
fn chart(ratings: &[i32]) -> Option<impl IntoView + use<>> {
    let &[first, .., last] = ratings else { return None };
    let (lowest, highest) = (*ratings.iter().min()?, *ratings.iter().max()?);
    let (count, span) = (ratings.len() - 1, (highest - lowest).max(1));
    let point = |(index, rating): (usize, &i32)| format!("{index},{} ", highest - rating);
    let line = String::from_iter(ratings.iter().enumerate().map(point));
    let [first, last, highest] = [first, last, highest].map(|rating| rating.to_string());
    let label = t!("rating-chart", count = count, first = first, last = last, highest = &highest);
    Some(view! {
        <div class="rating-chart" role="img" aria-label=label>
            <svg viewBox=format!("0 0 {count} {span}") preserveAspectRatio="none" aria-hidden="true">
                <polygon points=format!("0,{span} {line}{count},{span}") />
                <polyline points=line />
            </svg>
            <span>{highest}</span>
            <span>{lowest}</span>
        </div>
    })
}
