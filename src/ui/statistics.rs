//! The player's results.

use super::habits::Habits;
use super::saves;

use crate::players::Level;
use crate::progress::{CUSTOM, Outcome, Progress, Tally, top_score};
use crate::rules::{GameKind, Setup};
use crate::ui::prelude::*;
use crate::words::{commas, length_text, preset_label, score_text};

/// The chart shows this many of the latest games, and its line averages each with those just before.
const CHARTED: usize = 30;
const AVERAGED: usize = 5;

#[component]
pub fn StatisticsPage() -> impl IntoView {
    let loaded = saves::progress();
    let progress = memo(move || loaded.get().and_then(Result::ok).unwrap_or_default());
    let levels = || Level::OFFERED.map(Some).into_iter().chain([None]);
    let label =
        |level: Option<Level>| t!("statistics-level", level = level.map_or("friends", Level::id));
    let options: Vec<_> = [t!("statistics-all")].into_iter().chain(levels().map(label)).collect();
    let chosen = RwSignal::new(0_usize);
    let level = Signal::derive(move || levels().nth(chosen.get().checked_sub(1)?));

    let is_asking = RwSignal::new(false);
    let on_answer = move |yes| {
        is_asking.set(false);
        if yes {
            chosen.set(0);
            spawn_local(async move {
                if let Err(it) = saves::library().clear_statistics().await {
                    toast(&it.to_string());
                }
                saves::retry();
                loaded.refetch();
            });
        }
    };
    view! {
        <Page title=t!("statistics-title") class="statistics">
            <Choice legend=t!("statistics-opponents") options chosen on_choose=move |index| chosen.set(index) />
            {move || loaded.with(|it| it.as_ref()?.as_ref().err().map(|cause| view! { <p class="notice" role="alert">{cause.to_string()}</p> }))}
            <If when=move || loaded.with(|it| matches!(it, Some(Ok(_))))>
                {GameKind::ALL.map(|kind| view! { <GamePanel kind progress level /> }).into_iter().collect_view()}
                <Button label=t!("statistics-clear") icon="bin" on_press=move || is_asking.set(true) />
            </If>
            <If when=is_asking>
                <Confirm
                    title=t!("statistics-clear-title")
                    text=t!("statistics-clear-text")
                    yes=t!("statistics-clear-yes")
                    no=t!("statistics-clear-no")
                    on_answer
                />
            </If>
        </Page>
    }
}

#[component]
fn GamePanel(
    kind: GameKind,
    progress: Memo<Progress>,
    /// The opponents to show, as the strength of an [`Outcome::level`]. `None` for all.
    level: Signal<Option<Option<Level>>>,
) -> impl IntoView {
    let groups = memo(move || {
        let (progress, level) = (progress.read(), level.get());
        let mut outcomes = progress.outcomes();
        outcomes.retain(|it| {
            it.kind == kind && level.is_none_or(|level| level == it.level.map(Level::strength))
        });
        by_preset(kind, &outcomes)
    });
    view! {
        <section class="panel" aria-label=kind.title()>
            <h2>{kind.title()}</h2>
            <If when=move || groups.read().is_empty()>
                <p class="soft">{t!("statistics-none")}</p>
            </If>
            {move || groups.get().into_iter().map(|(preset, outcomes)| view! { <Results kind preset outcomes /> }).collect_view()}
            {(kind == GameKind::Stacked).then(|| view! { <Habits progress /> })}
        </section>
    }
}

/// The presets that have results, in their order, then custom rules, then the rest.
fn by_preset(kind: GameKind, outcomes: &[&Outcome]) -> Vec<(Option<&'static str>, Vec<Outcome>)> {
    let presets = Setup::presets(kind).into_iter().map(|(id, _)| id).chain([CUSTOM]);
    let mut groups: Vec<_> = presets.map(Some).chain([None]).map(|id| (id, Vec::new())).collect();
    for &outcome in outcomes {
        let group = groups.iter().position(|group| group.0 == outcome.preset.as_deref());
        let group = group.unwrap_or(groups.len() - 1);
        groups[group].1.push(outcome.clone());
    }
    groups.retain(|group| !group.1.is_empty());
    groups
}

/// One preset's figures.
#[component]
fn Results(kind: GameKind, preset: Option<&'static str>, outcomes: Vec<Outcome>) -> impl IntoView {
    let mut tally = Tally::default();
    for outcome in outcomes.iter() {
        tally.add(outcome);
    }
    let or_none = |best: Option<String>| best.unwrap_or_else(|| t!("statistics-no-best"));
    let percent = (200 * tally.won / tally.played).div_ceil(2);
    let figures = [
        (t!("statistics-played"), tally.played.to_string()),
        (t!("statistics-won"), t!("statistics-won-share", won = tally.won, percent = percent)),
        (t!("statistics-streak"), tally.streak.to_string()),
        (t!("statistics-best-streak"), tally.best_streak.to_string()),
        (
            t!("statistics-best", game = kind.id()),
            or_none(tally.best_score.map(|it| score_text(kind, it))),
        ),
        (t!("statistics-quickest"), or_none(tally.quickest_win.map(|it| length_text(kind, it)))),
    ];
    let setup =
        preset.and_then(|id| Setup::from_text(kind, id).ok()).unwrap_or(Setup::standard(kind));
    view! {
        <div class="preset-results" role="group" aria-label=preset_label(preset)>
            <h3 prop:textContent=preset_label(preset) />
            <dl class="figures">
                {figures.into_iter().map(|(name, value)| view! { <div><dt>{name}</dt><dd prop:textContent=value /></div> }).collect_view()}
            </dl>
            <If when=move || tally.assisted != 0>
                <p class="soft" prop:textContent=t!("statistics-assisted", count = tally.assisted) />
            </If>
            {(outcomes.len() > 1).then(|| view! { <Trend setup outcomes /> })}
        </div>
    }
}

/// A bar for each game's score, under a line for the running average.
#[component]
fn Trend(setup: Setup, outcomes: Vec<Outcome>) -> impl IntoView {
    let (kind, first) = (setup.kind(), outcomes.len().saturating_sub(CHARTED));
    let shown = &outcomes[first..];
    let top =
        shown.iter().map(|outcome| outcome.score).fold(top_score(setup).unwrap_or(1), u8::max);
    let step = 600.0 / shown.len().max(10) as f64;
    let x = |index: usize| (index as f64 + 0.5) * step;
    let y = |score: f64| (146.0 - 120.0 * score / f64::from(top)).max(6.0);

    let bar = |(index, outcome): (usize, &Outcome)| {
        let (x, y, &Outcome { won, assisted, .. }) = (x(index), y(outcome.score.into()), outcome);
        let outline = format!("M{} 149V{y}h{}V149z", x - step * 0.375, step * 0.75);
        view! {
            <path class:assisted=assisted class:won={won && !assisted} d=outline />
            {won.then(|| view! { <circle cx=x cy={y - 13.0} r="6" /> })}
        }
    };
    let average = |index: usize| {
        let recent = &outcomes[(first + index + 1).saturating_sub(AVERAGED)..=first + index];
        let sum: f64 = recent.iter().map(|outcome| f64::from(outcome.score)).sum();
        format!("{},{} ", x(index), y(sum / recent.len() as f64))
    };
    let spoken = |outcome: &Outcome| match score_text(kind, outcome.score) {
        score if outcome.won => t!("statistics-score-won", score = score),
        score => score,
    };
    let (bars, line) = (
        shown.iter().enumerate().map(bar).collect_view(),
        String::from_iter((0..shown.len()).map(average)),
    );
    view! {
        <div class="trend" role="img" aria-label=commas(shown.iter().map(spoken))>
            <svg viewBox="0 0 600 150" aria-hidden="true">{bars} <polyline points=line /></svg>
        </div>
        <p class="soft" prop:textContent=t!("statistics-chart", game = kind.id(), count = shown.len()) />
    }
}
