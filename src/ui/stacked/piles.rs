//! The deck, the discard pile and the cards out of play.

use leptos::prelude::*;

use super::Controls;
use crate::cards::Card;
use crate::rules::stacked::{Board, Move};
use crate::table::counted;
use crate::ui::art::{self, Detail};
use crate::ui::kit::{Dialog, Keyed, When, classes};

pub fn piles(controls: Controls, covered: Signal<bool>) -> AnyView {
    let board = move || controls.view().board;
    let showing_out = RwSignal::new(false);
    let unless_covered = move |act: fn(Controls)| {
        Callback::new(move |()| _ = (!covered.get()).then(|| act(controls)))
    };
    let deck = Pile {
        spot: "deck",
        title: "Deck",
        cards: |board| (board.deck_size, None),
        is_lit: |controls| !controls.is_racing() && controls.view().legal().draw,
        on_tap: unless_covered(|controls| controls.send(&[Move::Draw])),
    };
    let discard = Pile {
        spot: "discard",
        title: "Discards",
        cards: |board| (board.discard.len(), board.discard.top()),
        is_lit: |controls| {
            let legal = controls.view().legal();
            legal.take || controls.selected().is_some_and(|held| legal.discards.contains(held.0))
        },
        on_tap: unless_covered(|controls| match controls.view().legal().draw {
            true => controls.send(&[Move::Take]),
            false => controls.discard(),
        }),
    };
    let out = Pile {
        spot: "out",
        title: "Out",
        cards: |board| (board.out.len(), board.out.faces().iter().last()),
        is_lit: |_| false,
        on_tap: Callback::new(move |()| showing_out.set(true)),
    };
    let piles = [deck, discard, out].map(|kind| pile(controls, covered, kind));
    view! {
        <section class="piles quick-taps" aria-label="Piles">{piles.into_iter().collect_view()}</section>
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
    /// How many it has, and the top one unless it lies face down.
    cards: fn(&Board) -> (usize, Option<Card>),
    is_lit: fn(Controls) -> bool,
    on_tap: Callback<()>,
}

fn pile(controls: Controls, covered: Signal<bool>, pile: Pile) -> AnyView {
    let (Pile { spot, title, cards, is_lit, on_tap }, sitting) = (pile, controls.sitting);
    let cards = move || cards(&sitting.view.read().board);
    let size = move || sitting.later(|| cards().0);
    let name = move || {
        let top =
            sitting.later(|| cards().1).map(|top| format!(", {top} on top")).unwrap_or_default();
        format!("{title}, {}{top}", counted(size(), "card"))
    };
    let is_lit = move || !covered.get() && sitting.later(|| is_lit(controls));
    // An empty pile has no key, a back has 0, and a face its index and one.
    let keys = Signal::derive(move || match cards() {
        (0, _) => Vec::new(),
        (_, top) => vec![top.map_or(0, |top| top.index() + 1)],
    });
    let each = |key: usize| match key.checked_sub(1).and_then(|index| Card::from_index(index as u8))
    {
        Some(top) => art::card(top, Detail::Full),
        None => art::picture(None, Detail::Full),
    };
    view! {
        <div class="pile" data-drop=spot>
            <button
                type="button"
                class=move || classes(&[(is_lit(), "lit"), (size() > 1, "thick")])
                data-spot=spot
                aria-label=name
                on:click=move |_| on_tap.run(())
            >
                <Keyed keys each />
            </button>
            <p aria-hidden="true"><b>{move || size().to_string()}</b> {title}</p>
        </div>
    }
    .into_any()
}
