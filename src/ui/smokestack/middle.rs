//! The middle of the table: the square round the chimney, then the Mad Grab's pile, then the sets won.

use super::flights::{points_spot, spot_name};
use super::shout::last_set;
use super::slot::CardSlot;
use super::won_sets::WonSets;
use crate::cards::Card;
use crate::rules::smokestack::{Event, GRAB_WINDOW, HAND, Stage, State};
use crate::session::smokestack::{self, Spot, Table};
use crate::ui::art::{CardBack, Detail};
use crate::ui::prelude::*;
use crate::ui::table::Handle;

/// A pile of more cards than this has small ones on a phone.
const ROOMY_PILE: usize = 24;
const SPILT_AT_ONCE: usize = 3;

#[component]
pub fn Middle(handle: Handle<State>) -> impl IntoView {
    let stage = handle.part(|screen| screen.table.view.board.stage);
    let is = move |wanted| move || stage.get() == wanted;
    view! {
        <div class="middle" translate="no">
            <If when=is(Stage::Trading)><Square handle /></If>
            <If when=is(Stage::MadGrab)><Pile handle /></If>
            <If when=is(Stage::Over)><WonSets handle /></If>
        </div>
    }
}

#[component]
fn Square(handle: Handle<State>) -> impl IntoView {
    let (left, shout) = (handle.part(|screen| screen.table.view.board.deck_size), last_set(handle));
    view! {
        <div class="square" role="group" aria-label=t!("smokestack-square")>
            {(0..HAND).map(|place| view! { <CardSlot handle spot=Spot::Square(place) detail=Detail::Full /> }).collect_view()}
            <div class="chimney" role="img" aria-label=move || t!("smokestack-deck", count = left.get())>
                <span class="puff">
                    <Each each=move || shout.get() key=|shout| shout.0 children=|_| view! { <i /><i /><i /><i /><i /> } />
                </span>
                <span class="draw-pile" class:spent=move || left.get() == 0 data-spot="deck"><CardBack /><b>{left}</b></span>
            </div>
        </div>
    }
}

fn pile_of(table: &Table) -> Vec<Card> {
    let smokestack::Middle::Pile { cells, .. } = &table.middle else { return Vec::new() };
    cells.iter().map(|cell| cell.0).collect()
}

#[component]
fn Pile(handle: Handle<State>) -> impl IntoView {
    let cards = handle.part(|screen| pile_of(&screen.table));
    let total = cards.read_untracked().len();
    let spilt = count_up(total, SPILT_AT_ONCE);
    if handle.peek(|screen| matches!(screen.events.last(), Some(Event::MadGrab { .. }))) {
        effect(move || {
            let first = spilt.get() - SPILT_AT_ONCE;
            handle.fly_in(move |table, scene| {
                for (place, card) in
                    pile_of(table).into_iter().enumerate().skip(first).take(SPILT_AT_ONCE)
                {
                    scene.arrive(
                        &points_spot(place % table.plates.len()),
                        &spot_name(Spot::Pile(card)),
                        0,
                    );
                }
            });
        });
    }
    let detail = if total > ROOMY_PILE { Detail::Mini } else { Detail::Full };
    let cells = move || {
        let has_come = |place| !(spilt.get()..total).contains(&place);
        cards
            .get()
            .into_iter()
            .enumerate()
            .map(|(place, card)| (card, has_come(place)))
            .collect::<Vec<_>>()
    };
    let left = handle.part(|screen| {
        if let smokestack::Middle::Pile { left, .. } = screen.table.middle { left } else { None }
    });
    let ms = move || left.get().unwrap_or(0);
    view! {
        <div class="fuse" role="timer" hidden=move || left.read().is_none() style:--left=move || format!("{}%", ms() * 100 / GRAB_WINDOW)>
            {move || t!("smokestack-seconds", count = ms().div_ceil(1000))}
        </div>
        <div class="spill" role="group" aria-label=t!("smokestack-pile") style:--cell=move || cell_width(cards.read().len())>
            <Each each=cells key=|cell| *cell let:cell>
                <If when=move || cell.1 fallback=|| view! { <span /> }><CardSlot handle spot=Spot::Pile(cell.0) detail /></If>
            </Each>
        </div>
    }
}

/// The widest cell at which `count` cards fit the middle, whatever its shape: the best of every number of columns.
/// Cells turn square before they get narrower than a thumb.
fn cell_width(count: usize) -> String {
    let widest = |height_to_width: &str| {
        let fits = |columns: usize| {
            let rows = count.div_ceil(columns).max(1);
            format!("min(99.8cqw/{columns},(100cqh - 16px)/{rows}/{height_to_width})")
        };
        format!("max({})", (3..=18).map(fits).collect::<Vec<_>>().join(","))
    };
    format!("max({},min(var(--touch),{}))", widest("1.27"), widest("1"))
}
