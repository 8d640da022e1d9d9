//! What an experiment has shown so far, and what can be done with it.

use super::charts::{Bars, Spread};
use super::run::{Run, RunState};
use crate::lab::{Against, Figures, QUESTIONS, SECONDS_A_MOVE, Side, differences};
use crate::platform::files;
use crate::players::Level;
use crate::ui::prelude::*;
use crate::ui::share::Share;
use crate::ui::{expert, launch};
use crate::words::lab::{self as words, Chart};
use crate::words::options::option_label;

impl Run {
    fn name_of(&self, side: &Side) -> String {
        words::side_name(side.series.setup, self.experiment.against)
    }

    /// Of a sweep it compares the two ends.
    fn sentences(&self) -> Vec<String> {
        let [one, .., other] = &self.sides[..] else { return Vec::new() };
        let rules = [one.series.setup, other.series.setup];
        let differences = differences(&one.figures(), &other.figures()).into_iter();
        let sentences = Vec::from_iter(
            differences.map(|(figure, values)| words::difference(figure, values, rules)),
        );
        if sentences.is_empty() { vec![t!("lab-no-difference")] } else { sentences }
    }
}

#[component]
pub fn Results(run: Memo<Run>, #[prop(into)] on_cancel: Callback<()>) -> impl IntoView {
    let stage = memo(move || run.read().stage);
    let figures = memo(move || {
        run.with(|run| {
            Vec::from_iter(run.sides.iter().map(|side| (run.name_of(side), side.figures())))
        })
    });
    let status = memo(move || match stage.get() {
        RunState::Running => String::new(),
        RunState::Done => t!("lab-played", games = run.read().experiment.games),
        RunState::Cancelled => t!("lab-cancelled"),
        RunState::Failed => t!("lab-failed"),
    });
    effect(move || {
        if stage.get() != RunState::Running {
            announce(&status.get());
        }
    });
    let progress = move || {
        view! {
            <div class="row lab-progress">
                <progress aria-label=t!("lab-progress") value=move || run.read().share_done />
                <Button label=t!("lab-cancel") on_press=on_cancel />
            </div>
        }
    };
    view! {
        <div class="lab-results">
            <section class="panel" aria-label=t!("lab-results")>
                <h2>{t!("lab-results")}</h2>
                <If when=move || stage.get() != RunState::Running fallback=progress>
                    <If when=move || stage.get() == RunState::Done><Summary run=run.get_untracked() /></If>
                    <p class="soft" prop:textContent=status />
                </If>
            </section>
            {QUESTIONS.map(|(id, names)| view! { <Question id names run figures /> })}
            <If when=move || stage.get() == RunState::Done><Examples run=run.get_untracked() /></If>
        </div>
    }
}

#[component]
fn Summary(run: Run) -> impl IntoView {
    let (is_sharing, link) =
        (RwSignal::new(false), Route::Lab(Some(run.experiment.to_text())).href());
    let (link, sentences) = (StoredValue::new(link), run.sentences());
    let save = move || files::download("stackhouse-playtest.csv", &Side::csv(&run.sides));
    view! {
        <ul class="lab-sentences">{sentences.into_iter().map(|text| view! { <li>{text}</li> }).collect_view()}</ul>
        <div class="row">
            <Button label=t!("lab-share") icon="link" on_press=move || is_sharing.set(true) />
            <Button label=t!("lab-csv") icon="save" on_press=save />
        </div>
        <Popup is_open=is_sharing title=t!("lab-share")>
            <Share label=t!("lab-link") link=link.get_value() note=t!("lab-link-note") />
        </Popup>
    }
}

#[component]
fn Question(
    id: &'static str,
    names: &'static [&'static str],
    run: Memo<Run>,
    figures: Memo<Vec<(String, Figures)>>,
) -> impl IntoView {
    let title = t!(&format!("question-{id}"));
    let note = move || {
        let experiment = run.read().experiment;
        let (game, share) = (
            experiment.rules.kind().id(),
            words::value("expert_wins", 1.0 / experiment.seats as f64),
        );
        t!(&format!("question-{id}-note"), game = game, share = share, seconds = SECONDS_A_MOVE)
    };
    let spread = move || {
        let run = run.read();
        let has_rounds = run.sides.iter().any(|side| !side.tally.rounds().is_empty());
        let lengths = |side: &Side| {
            (run.name_of(side), if has_rounds { side.tally.rounds() } else { side.tally.minutes() })
        };
        view! { <Spread unit=if has_rounds { "rounds" } else { "minutes" } sides=run.sides.iter().map(lengths).collect() /> }
    };
    let swept = memo(move || {
        if let Against::Sweep(option) = run.read().experiment.against {
            Some(option_label(option))
        } else {
            None
        }
    });
    let charts = move || {
        let charts = names.iter().filter_map(|name| Chart::of(name, &figures.read()));
        charts.map(|chart| view! { <Bars chart /> }).collect_view()
    };
    view! {
        <section class="panel" aria-label=title.clone()>
            <h2>{title.clone()}</h2>
            <p class="soft" prop:textContent=memo(note) />
            <IfSome some=swept let:option><h3 prop:textContent=t!("lab-by-option", option = option) /></IfSome>
            {(id == "length").then_some(spread)}
            <div class="charts">{charts}</div>
        </section>
    }
}

#[component]
fn Examples(run: Run) -> impl IntoView {
    let row = |side: &Side| {
        let series = StoredValue::new(side.series.clone());
        let name = words::full_side_name(side.series.setup, run.experiment.against);
        let watch = |(example, index): (&'static str, u32)| {
            let on_press = move || match series.get_value() {
                series if series.bots.contains(&Some(Level::Expert)) && !expert::is_loaded() => {
                    toast(&t!("lab-failed"))
                }
                series => Route::Link(series.play(index).to_link()).go(),
            };
            let full_name = t!("lab-watch-game", example = example, rules = &name);
            view! { <Button label=t!("lab-watch", example = example) on_press attr:aria-label=full_name /> }
        };
        let examples = ["shortest", "typical", "longest"]
            .into_iter()
            .zip(side.tally.examples().into_iter().flatten());
        let (setup, seats, level) = (side.series.setup, run.experiment.seats, run.experiment.bots);
        let play = move || launch::deal(setup, launch::against(seats - 1, level)).go();
        view! {
            <h3>{name.clone()}</h3>
            <div class="row lab-examples">
                {examples.map(watch).collect_view()}
                <Button label=t!("lab-play") icon="play" class="primary" on_press=play attr:aria-label=t!("lab-play-rules", rules = &name) />
            </div>
        }
    };
    view! {
        <section class="panel" aria-label=t!("lab-try")>
            <h2>{t!("lab-try")}</h2>
            <p class="soft">{t!("lab-try-note")}</p>
            {run.sides.iter().map(row).collect_view()}
        </section>
    }
}
