//! The deck, the discard pile and the cards out of play.

use leptos::prelude::*;

use super::Controls;
use crate::cards::Card;
use crate::rules::stacked::Move;
use crate::table::counted;
use crate::ui::art::{self, Detail};
use crate::ui::kit::{Dialog, When, classes};

pub fn piles(controls: Controls, covered: Signal<bool>) -> AnyView {
    let board = move || controls.view().board;
    let showing_out = RwSignal::new(false);
    let unless_covered = move |act: fn(Controls)| {
        Callback::new(move |()| _ = (!covered.get()).then(|| act(controls)))
    };
    let deck = Pile {
        spot: "deck",
        title: "Deck",
        size: Signal::derive(move || board().deck_size),
        top: Signal::derive(|| None),
        is_lit: Signal::derive(move || {
            !covered.get() && !controls.is_racing() && controls.view().legal().draw
        }),
        on_tap: unless_covered(|controls| controls.send(&[Move::Draw])),
    };
    let discard = Pile {
        spot: "discard",
        title: "Discards",
        size: Signal::derive(move || board().discard.len()),
        top: Signal::derive(move || board().discard.top()),
        is_lit: Signal::derive(move || {
            let legal = controls.view().legal();
            !covered.get()
                && (legal.take
                    || controls.selected().is_some_and(|held| legal.discards.contains(held.0)))
        }),
        on_tap: unless_covered(|controls| match controls.view().legal().draw {
            true => controls.send(&[Move::Take]),
            false => controls.discard(),
        }),
    };
    let out = Pile {
        spot: "out",
        title: "Out",
        size: Signal::derive(move || board().out.len()),
        top: Signal::derive(move || board().out.faces().iter().last()),
        is_lit: Signal::derive(|| false),
        on_tap: Callback::new(move |()| showing_out.set(true)),
    };
    view! {
        <section class="piles" aria-label="Piles">{[deck, discard, out].map(pile).into_iter().collect_view()}</section>
        <When is=showing_out>
            <Dialog title="Out of play" on_close=move || showing_out.set(false)>
                <p>"Killed stacks and spent blockers wait here until the deck runs out and is reshuffled."</p>
                <div class="row out-cards">
                    {board().out.iter().map(|card| art::card(card, Detail::Mini)).collect_view()}
                </div>
            </Dialog>
        </When>
    }
    .into_any()
}

struct Pile {
    spot: &'static str,
    title: &'static str,
    size: Signal<usize>,
    /// `None` for a pile that lies face down.
    top: Signal<Option<Card>>,
    is_lit: Signal<bool>,
    on_tap: Callback<()>,
}

fn pile(Pile { spot, title, size, top, is_lit, on_tap }: Pile) -> AnyView {
    let name = move || {
        let top = top.get().map(|top| format!(", {top} on top")).unwrap_or_default();
        format!("{title}, {}{top}", counted(size.get(), "card"))
    };
    view! {
        <div class="pile" data-drop=spot>
            <button
                type="button"
                class=move || classes(&[(is_lit.get(), "lit"), (size.get() > 1, "thick")])
                data-spot=spot
                aria-label=name
                on:click=move |_| on_tap.run(())
            >
                <When is=Signal::derive(move || size.get() > 0)>{art::changing_card(top, Detail::Full)}</When>
            </button>
            <p aria-hidden="true"><b>{move || size.get().to_string()}</b> {title}</p>
        </div>
    }
    .into_any()
}
