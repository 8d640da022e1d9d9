//! The player's results.

use leptos::prelude::*;

use super::kit::{Button, Choice, Confirm, Page, When};
use super::{daily, saves};
use crate::cards::KING;
use crate::players::Level;
use crate::rules::GameKind;
use crate::store::{Outcome, Tally, length_text, score_text};
use crate::table::counted;

/// The chart shows this many of the latest games, and its line averages each with those just before.
const CHARTED: usize = 30;
const AVERAGED: usize = 5;

pub fn page() -> AnyView {
    // An index into the choices: everyone, each of `Level::OFFERED`, then friends.
    let level = RwSignal::new(0_usize);
    let is_asking = RwSignal::new(false);
    let on_answer = move |yes| {
        if yes {
            saves::store(|store| store.clear_statistics());
            level.set(0);
        }
        is_asking.set(false);
    };
    view! {
        <Page title="Statistics" class="statistics">
            <Choice
                legend="Opponents"
                options={(&["All", "Easy", "Normal", "Expert", "Friends"]).iter().map(|label| label.to_string()).collect()}
                chosen=level
                on_choose=move |index| level.set(index)
            />
            {move || {
                let level = level.get().checked_sub(1).map(|index| Level::OFFERED.get(index).copied());
                let mut outcomes = saves::store(|store| store.outcomes());
                outcomes.retain(|outcome| level.is_none_or(|level| level == outcome.level));
                Vec::from(GameKind::ALL.map(|kind| panel(kind, &outcomes))).into_any()
            }}
            <Button label="Clear statistics" icon="bin" on_press=move || is_asking.set(true) />
            <When is=is_asking>
                <Confirm
                    title="Clear statistics?"
                    text="Every result and daily streak on this device will be forgotten. Saved games stay."
                    yes="Clear"
                    no="Keep them"
                    on_answer
                />
            </When>
        </Page>
    }
    .into_any()
}

fn panel(kind: GameKind, outcomes: &[Outcome]) -> AnyView {
    let outcomes: Vec<_> = outcomes.iter().filter(|outcome| outcome.kind == kind).collect();
    let body = if outcomes.is_empty() {
        view! { <p class="soft">"No result yet. Games against bots and at live tables count."</p> }
            .into_any()
    } else {
        let chart = (outcomes.len() > 1).then(|| chart(kind, &outcomes));
        vec![figures(kind, &outcomes), chart.into_any()].into_any()
    };
    let today = daily::today();
    let streak = saves::store(|store| store.daily_streak(kind, today));
    let action = daily::share_button(kind, today).unwrap_or_else(|| {
        view! { <Button label="Play today’s" icon="calendar" on_press=move || daily::start(kind) /> }.into_any()
    });
    view! {
        <section class="panel" aria-label=kind.title()>
            <h2>{kind.title()}</h2>
            {body}
            <div class="daily-result"><p>{format!("Daily streak: {}", counted(streak, "day"))}</p> {action}</div>
        </section>
    }
    .into_any()
}

fn figures(kind: GameKind, outcomes: &[&Outcome]) -> AnyView {
    let mut tally = Tally::default();
    outcomes.iter().for_each(|outcome| tally.add(outcome));
    let or_none = |best: Option<String>| best.unwrap_or_else(|| "none yet".into());
    let figures = [
        ("Played", tally.played.to_string()),
        ("Won", format!("{} ({}%)", tally.won, (200 * tally.won / tally.played).div_ceil(2))),
        ("Wins in a row", tally.streak.to_string()),
        ("Most in a row", tally.best_streak.to_string()),
        (measure(kind).0, or_none(tally.best_score.map(|score| score_text(kind, score)))),
        ("Quickest win", or_none(tally.quickest_win.map(|length| length_text(kind, length)))),
    ];
    let figure = |(name, value)| view! { <div><dt>{name}</dt><dd>{value}</dd></div> }.into_any();
    let assisted = format!(
        "Assisted by hints or undo: {}. Such games set no best and no streak.",
        counted(tally.assisted, "game")
    );
    view! {
        <dl class="figures">{Vec::from(figures.map(figure))}</dl>
        {(tally.assisted > 0).then(|| view! { <p class="soft">{assisted}</p> }.into_any())}
    }
    .into_any()
}

/// What the best score is called, and what the chart's bars show.
fn measure(kind: GameKind) -> (&'static str, &'static str) {
    match kind {
        GameKind::Stacked => ("Tallest stack", "Your tallest stack"),
        GameKind::Smokestack => ("Best score", "Your points"),
    }
}

/// A bar for each game's score, under a line for the running average.
fn chart(kind: GameKind, outcomes: &[&Outcome]) -> AnyView {
    let first = outcomes.len().saturating_sub(CHARTED);
    let shown = &outcomes[first..];
    let least_top = if kind == GameKind::Stacked { KING.into() } else { 1 };
    let top = shown.iter().map(|outcome| usize::from(outcome.score)).fold(least_top, usize::max);
    let step = 600 / shown.len().max(10);
    let (mut bars, mut line, mut scores) = (String::new(), String::new(), Vec::new());
    for (index, outcome) in shown.iter().enumerate() {
        let x = index * step + step / 2;
        let y = 146 - 120 * usize::from(outcome.score) / top;
        let class = if outcome.assisted {
            "assisted"
        } else if outcome.won {
            "won"
        } else {
            ""
        };
        bars += &format!(
            "<path class='{class}' d='M{} 149V{y}h{}V149z'/>",
            x - step * 3 / 8,
            step * 3 / 4
        );
        if outcome.won {
            bars += &format!("<circle cx='{x}' cy='{}' r='6'/>", y - 13);
        }
        let recent = &outcomes[(first + index + 1).saturating_sub(AVERAGED)..=first + index];
        let sum: usize = recent.iter().map(|outcome| usize::from(outcome.score)).sum();
        line += &format!("{x},{} ", 146 - (120 * sum / recent.len() / top).min(140));
        scores.push(score_text(kind, outcome.score) + if outcome.won { " (won)" } else { "" });
    }
    let caption = format!(
        "{} in the last {}, oldest first. A dot marks a win, and the line is the average of five.",
        measure(kind).1,
        counted(shown.len(), "game")
    );
    let svg = format!(
        "<svg viewBox='0 0 600 150' aria-hidden='true'>{bars}<polyline points='{line}'/></svg>"
    );
    view! {
        <div class="trend" role="img" aria-label=scores.join(", ") inner_html=svg />
        <p class="soft">{caption}</p>
    }
    .into_any()
}
