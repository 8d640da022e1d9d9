//! The middle of the table: the square round the chimney, then the Mad Grab's pile, then the sets won.

use leptos::prelude::*;

use super::Scramble;
use super::plate::trophies;
use super::slot::{card_of, slot};
use super::touch::Spot;
use crate::cards::Card;
use crate::rules::smokestack::{Event, GRAB_WINDOW, HAND};
use crate::table::counted;
use crate::ui::art::{self, Detail};
use crate::ui::kit::{Keyed, classes, trickle, watch};

/// A pile of more cards than this has small ones on a phone.
const ROOMY_PILE: usize = 24;
const SPILT_AT_ONCE: usize = 3;
const WAITING: usize = 64;

pub fn middle(table: Scramble) -> AnyView {
    let each = move |stage: usize| untrack(|| [square, pile, trophies][stage](table));
    view! {
        <div class="middle">
            <Keyed keys=Signal::derive(move || vec![table.board().stage as usize]) each />
        </div>
    }
    .into_any()
}

fn square(table: Scramble) -> AnyView {
    let cards: Vec<_> =
        (0..HAND).map(|place| slot(table, Spot::Square(place), Detail::Full)).collect();
    let left = move || table.sitting.later(|| table.board().deck_size);
    view! {
        <div class="square" role="group" aria-label="The Grand Smokestack">
            {cards}
            <div class="chimney" role="img" aria-label=move || format!("Deck: {}", counted(left(), "card"))>
                <span class="puff" />
                <span class=move || classes(&[(true, "draw-pile"), (left() == 0, "spent")]) data-spot="deck">
                    {art::picture(None, Detail::Full)}
                    <b>{move || left().to_string()}</b>
                </span>
            </div>
        </div>
    }
    .into_any()
}

fn pile(table: Scramble) -> AnyView {
    let total = table.spilled().len();
    let spilt = trickle(total, SPILT_AT_ONCE);
    if matches!(table.sitting.log.read().last(), Some(Event::MadGrab { .. })) {
        watch(move || {
            let places = spilt.get() - SPILT_AT_ONCE..spilt.get();
            table.sitting.act_out_arrival(move |scene| table.spill(scene, places));
        });
    }
    // Until its card has come, a cell has a key beyond those of cards.
    let keys = move || {
        let key = |(place, card): (usize, Card)| {
            if (spilt.get()..total).contains(&place) { WAITING + place } else { card.index() }
        };
        table.spilled().into_iter().enumerate().map(key).collect()
    };
    let detail = if total > ROOMY_PILE { Detail::Mini } else { Detail::Full };
    let each = move |key: usize| match key {
        WAITING.. => view! { <span /> }.into_any(),
        index => slot(table, Spot::Pile(card_of(index)), detail),
    };
    let left =
        move || table.board().mad_grab_closes().saturating_sub(table.now.get()).min(GRAB_WINDOW);
    let has_no_clock = table.board().options.turns;
    view! {
        <div class="fuse" role="timer" hidden=has_no_clock style=move || format!("--left:{}%", left() * 100 / GRAB_WINDOW)>
            {move || format!("{} s", left().div_ceil(1000))}
        </div>
        <div class="spill" role="group" aria-label="The pile" style=move || cell_width(table.spilled().len())>
            <Keyed keys=Signal::derive(keys) each />
        </div>
    }
    .into_any()
}

/// The widest cell at which `count` cards fit the middle, whatever its shape: the best of every number of columns.
fn cell_width(count: usize) -> String {
    let fits = |columns: usize| {
        format!("min(99.8cqw/{columns},(100cqh - 16px)/{}/1.27)", count.div_ceil(columns).max(1))
    };
    format!("--cell:max({})", (3..=18).map(fits).collect::<Vec<_>>().join(","))
}
