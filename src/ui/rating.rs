//! A rating, with its history as a chart.

use crate::progress::Ratings;
use crate::ui::prelude::*;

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
    let highest = *ratings.iter().max()?;
    // Whole hundreds, so that a small change looks small.
    let [bottom, top] = [*ratings.iter().min()?, highest + 100].map(|it| it.div_euclid(100) * 100);
    let count = ratings.len() - 1;
    let [first, last, highest] = [first, last, highest].map(|rating| rating.to_string());
    let label = t!("rating-chart", count = count, first = first, last = last, highest = highest);
    Some(view! { <LineChart values=ratings.to_vec() bottom top label /> })
}

/// For two values or more.
#[component]
pub fn LineChart(values: Vec<i32>, bottom: i32, top: i32, label: String) -> impl IntoView {
    let (count, span) = (values.len() - 1, top - bottom);
    let line = String::from_iter(
        values.iter().enumerate().map(|(index, value)| format!("{index},{} ", top - value)),
    );
    view! {
        <div class="rating-chart" role="img" aria-label=label>
            <svg viewBox=format!("0 0 {count} {span}") preserveAspectRatio="none" aria-hidden="true">
                <polygon points=format!("0,{span} {line}{count},{span}") />
                <polyline points=line />
            </svg>
            <span>{top}</span>
            <span>{bottom}</span>
        </div>
    }
}
