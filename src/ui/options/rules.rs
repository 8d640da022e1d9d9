//! The choice of rules, drawn from the game's declaration: presets first, and each option one step further in.

use super::handicap::Handicap;
use super::kept_rules::{KeepAndShare, kept_rules};
use crate::rules::{BySeat, Declared, GameKind, Impossible, MIN_SEATS, Setup, Values};
use crate::session::new_game::{applies, changed, handicap, is_turns, put_forward, with_handicap};
use crate::ui::prelude::*;
use crate::words::options::{
    option_label, option_value, preset_length, preset_name, preset_note, rule_changes,
};

/// It leaves `turns` as it is, and refuses a change to an option that would leave these players without a game.
#[component]
pub fn RulesForm(
    #[prop(into)] setup: Signal<Setup>,
    /// Their names, by seat.
    players: Memo<Vec<String>>,
    #[prop(into)] on_change: Callback<Setup>,
    /// The name to suggest for custom rules.
    #[prop(optional)]
    name: String,
) -> impl IntoView {
    // A handicap belongs to the players, so it stays through any choice of rules.
    let even = Signal::derive(move || with_handicap(setup.get(), BySeat::default()));
    let choose = move |rules| on_change.run(with_handicap(rules, handicap(setup.get_untracked())));
    let seats = Signal::derive(move || players.read().len().max(MIN_SEATS));
    view! {
        <EvenRules setup=even seats on_change=Callback::new(choose) name />
        <Handicap setup players on_change />
    }
}

#[component]
fn EvenRules(
    setup: Signal<Setup>,
    seats: Signal<usize>,
    on_change: Callback<Setup>,
    name: String,
) -> impl IntoView {
    let kind = memo(move || setup.get().kind());
    let is_custom = move || setup.get().preset().is_none();
    let options = move || {
        let declared = Setup::declared(kind.get()).into_iter();
        declared
            .filter(|option| option.values != Values::BySeat)
            .filter(|&option| !is_turns(option, kind.get()) && applies(option, setup.get()))
            .collect::<Vec<_>>()
    };
    let name = RwSignal::new(name);
    view! {
        <Presets tiles=Signal::derive(move || tiles(kind.get(), true)) label=t!("custom-rules-preset") setup on_change />
        <details class="custom-rules" open=setup.get_untracked().preset().is_none_or(|id| !put_forward(kind.get_untracked()).contains(&id))>
            <summary>{t!("custom-rules")}</summary>
            <Presets tiles=Signal::derive(move || tiles(kind.get(), false)) label=t!("custom-rules-more") setup on_change />
            <div class="custom-options">
                <Each each=options key=|option| option.key let:option>
                    <OptionControl option setup seats on_change />
                </Each>
            </div>
            <If when=is_custom>
                <KeepAndShare setup name />
            </If>
        </details>
        <If when=is_custom>
            <p class="soft" prop:textContent=move || t!("custom-rules-in-use", changes = rule_changes(setup.get())) />
        </If>
    }
}

#[derive(Clone)]
struct Tile {
    rules: Setup,
    name: String,
    length: String,
    note: String,
}

#[component]
fn Presets(
    tiles: Signal<Vec<Tile>>,
    label: String,
    setup: Signal<Setup>,
    on_change: Callback<Setup>,
) -> impl IntoView {
    view! {
            <div class="presets" role="radiogroup" aria-label=label>
                <Each each=move || tiles.get() key=|tile| (tile.name.clone(), tile.note.clone()) let:tile>
                    <PresetTile tile setup on_change />
                </Each>
            </div>
    }
}

/// The presets that are put forward and then the rules that the player has kept, or else the other presets.
fn tiles(kind: GameKind, are_first: bool) -> Vec<Tile> {
    let preset = |(id, rules)| Tile {
        rules,
        name: preset_name(id),
        length: preset_length(id),
        note: preset_note(id, rules),
    };
    let kept = |(name, rules): (String, Setup)| Tile {
        rules,
        name,
        length: t!("custom-rules-kept"),
        note: rules.to_string(),
    };
    let (presets, first) = (Setup::presets(kind), put_forward(kind));
    if !are_first {
        return presets.into_iter().filter(|it| !first.contains(&it.0)).map(preset).collect();
    }
    let first = first.iter().filter_map(|id| presets.iter().copied().find(|it| it.0 == *id));
    first.map(preset).chain(kept_rules(kind).into_iter().map(kept)).collect()
}

#[component]
fn PresetTile(tile: Tile, setup: Signal<Setup>, on_change: Callback<Setup>) -> impl IntoView {
    let rules = move || tile.rules.with_turns(!setup.get().has_clock());
    let about = format!("about-{}", tile.rules.to_text());
    view! {
        <label class="preset">
            // A click, unlike a change, also makes a choice of the preset that was only suggested.
            <input
                type="radio"
                name="preset"
                aria-label=tile.name.clone()
                aria-describedby=about.clone()
                prop:checked=move || setup.get() == rules()
                on:click=move |_| on_change.run(untrack(rules))
            />
            <b dir="auto">{tile.name.clone()}</b>
            <span id=about.clone()><i>{tile.length}</i> " " <small>{tile.note}</small></span>
        </label>
    }
}

#[component]
fn OptionControl(
    option: Declared,
    setup: Signal<Setup>,
    seats: Signal<usize>,
    on_change: Callback<Setup>,
) -> impl IntoView {
    // Why the last choice was refused, until the rules or the seats change. Setting it also puts the control back.
    let refused = RwSignal::new(None::<Impossible>);
    let choices = memo(move || (setup.get(), seats.get()));
    after_change(move || choices.get(), move |_| refused.set(None));
    let choose =
        move |value| match changed(setup.get_untracked(), option, value, seats.get_untracked()) {
            Ok(changed) => on_change.run(changed),
            Err(cause) => refused.set(Some(cause)),
        };
    let value = move || {
        refused.track();
        setup.get().get(option)
    };
    let offered = move || match option.values {
        Values::Switch => vec![0, 1],
        Values::Number { min, max } => (min..=max).collect(),
        // A link may bring any length of time.
        Values::Milliseconds { offered } if !offered.contains(&value()) => {
            [offered, &[value()]].concat()
        }
        Values::Milliseconds { offered } => offered.to_vec(),
        Values::BySeat => Vec::new(),
    };
    let is_on = Signal::derive(move || value() == 1);
    view! {
        <div>
            <If
                when=move || option.values != Values::Switch
                fallback=move || view! { <Toggle label=option_label(option) is_on on_toggle=move |is_on: bool| choose(is_on.into()) /> }
            >
                <div class="custom-number">
                    <label for=option.key>{option_label(option)}</label>
                    <select id=option.key on:change:target=move |event| if let Ok(chosen) = event.target().value().parse() { choose(chosen) }>
                        <Each each=offered key=|&offer| offer let:offer>
                            <option value=offer prop:selected=move || value() == offer>{option_value(option, offer)}</option>
                        </Each>
                    </select>
                </div>
            </If>
            <p class="fault" role="alert" prop:textContent=move || refused.get().map(|cause| cause.to_string()) />
        </div>
    }
}
