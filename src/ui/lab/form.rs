//! Setting an experiment up.

use crate::lab::{Against, Experiment};
use crate::players::Level;
use crate::players::Unnamed;
use crate::rules::{GameKind, MIN_SEATS, Setup};
use crate::ui::options::RulesForm;
use crate::ui::prelude::*;
use crate::words::lab::rules_name;
use crate::words::options::option_label;

#[component]
pub fn Form(experiment: RwSignal<Experiment>) -> impl IntoView {
    let chosen = memo(move || experiment.get().rules.kind() as usize);
    // What is not chosen is kept for when it is again.
    let by_game = StoredValue::new(GameKind::ALL.map(Experiment::first));
    let on_choose = move |index: usize| {
        by_game.write_value()[chosen.get_untracked()] = experiment.get_untracked();
        experiment.set(by_game.read_value()[index]);
    };
    view! {
        <Choice legend=t!("lab-game") options=GameKind::ALL.map(|it| it.title().into()).into() chosen on_choose />
        <Remount key=chosen children=move |index: usize| view! { <OfOneGame experiment kind=GameKind::ALL[index] /> } />
    }
}

#[component]
fn OfOneGame(experiment: RwSignal<Experiment>, kind: GameKind) -> impl IntoView {
    let is_sweep = memo(move || matches!(experiment.get().against, Against::Sweep(_)));
    let ways = StoredValue::new([
        Experiment::first(kind).against,
        Against::Sweep(Experiment::sweepable(kind)[0]),
    ]);
    let compare = move |index: usize| {
        ways.write_value()[usize::from(is_sweep.get_untracked())] =
            experiment.get_untracked().against;
        experiment.write().against = ways.read_value()[index];
    };
    let first = Signal::derive(move || experiment.get().rules);
    let second = Signal::derive(move || {
        if let Against::Rules(it) = experiment.get().against { it } else { first.get() }
    });
    let first_label = move || {
        t!(
            if is_sweep.get() { "lab-base-rules" } else { "lab-first-rules" },
            rules = rules_name(first.get())
        )
    };
    let seats = memo(move || experiment.get().seats);
    let sweeps = move || {
        Experiment::sweepable(kind)
            .into_iter()
            .map(|it| (Against::Sweep(it), option_label(it)))
            .collect()
    };
    view! {
        <Choice legend=t!("lab-compare") options=vec![t!("lab-two-sets"), t!("lab-sweep")] chosen=Signal::derive(move || is_sweep.get().into()) on_choose=compare />
        <div class="lab-sides">
            <RulesButton label=Signal::derive(first_label) rules=first seats on_change=move |rules| experiment.write().rules = rules />
            <If
                when=move || !is_sweep.get()
                fallback=move || view! { <Select label=t!("lab-option") experiment field=|it| &mut it.against options=sweeps() /> }
            >
                <RulesButton
                    label=Signal::derive(move || t!("lab-second-rules", rules = rules_name(second.get())))
                    rules=second
                    seats
                    on_change=move |rules| experiment.write().against = Against::Rules(rules)
                />
            </If>
        </div>
        <div class="lab-numbers">
            <Select label=t!("lab-seats") experiment field=|it| &mut it.seats options=(MIN_SEATS..=kind.max_seats()).map(|it| (it, t!("lab-number", value = it))).collect() />
            <Select label=t!("lab-bots") experiment field=|it| &mut it.bots options=Level::OFFERED.map(|it| (it, t!("statistics-level", level = it.id()))).into() />
            <Select label=t!("lab-games") experiment field=|it| &mut it.games options=Experiment::GAMES.map(|it| (it, t!("lab-number", value = it))).into() />
        </div>
    }
}

#[component]
fn Select<T: Copy + PartialEq + Send + Sync + 'static>(
    label: String,
    experiment: RwSignal<Experiment>,
    field: fn(&mut Experiment) -> &mut T,
    options: Vec<(T, String)>,
) -> impl IntoView {
    let values = Vec::from_iter(options.iter().map(|option| option.0));
    let choose = move |index: usize| *field(&mut experiment.write()) = values[index];
    let option = move |(index, (value, label)): (usize, (T, String))| {
        view! { <option value=index prop:selected=move || *field(&mut experiment.get()) == value>{label}</option> }
    };
    view! {
        <label class="field">
            <span>{label.clone()}</span>
            <select aria-label=label.clone() on:change:target=move |event| if let Ok(chosen) = event.target().value().parse() { choose(chosen) }>
                {options.into_iter().enumerate().map(option).collect_view()}
            </select>
        </label>
    }
}

#[component]
fn RulesButton(
    label: Signal<String>,
    rules: Signal<Setup>,
    seats: Memo<usize>,
    #[prop(into)] on_change: Callback<Setup>,
) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let players =
        memo(move || (0..seats.get()).map(|seat| Unnamed::Seat(seat).stored_name()).collect());
    let close = move || is_open.set(false);
    view! {
        <Button label=move || label.get() icon="sliders" on_press=move || is_open.set(true) />
        <If when=is_open>
            <Dialog title=t!("options-rules") on_close=close>
                <RulesForm setup=rules players on_change />
                <If when=move || Setup::standard(rules.get().kind()).has_clock()>
                    <Toggle
                        label=t!("option-turns")
                        is_on=Signal::derive(move || !rules.get().has_clock())
                        on_toggle=move |turns| on_change.run(rules.get().with_turns(turns))
                    />
                </If>
                <Button label=t!("lab-done") class="primary" on_press=close />
            </Dialog>
        </If>
    }
}
