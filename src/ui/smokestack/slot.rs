//! One place for a card, with the marks that help a player.

use leptos::prelude::*;

use super::Scramble;
use super::touch::Spot;
use crate::bots::smokestack::completing_swaps;
use crate::cards::{Card, CardSet};
use crate::rules::Seat;
use crate::ui::art::{self, Detail};
use crate::ui::kit::{Keyed, classes};
use crate::ui::saves;
use crate::ui::stage::{CardButton, Gesture};

const EMPTY: usize = 0;
const COVERED: usize = 1;
const BUTTON: usize = 2;
/// A card that can only be looked at has this plus its index as its key.
const PICTURE: usize = 3;

pub fn slot(table: Scramble, spot: Spot, detail: Detail) -> AnyView {
    let key = move || match table.card_at(spot) {
        None => EMPTY,
        Some(_) if table.covered.get() => COVERED,
        Some(_) if table.is_playable() => BUTTON,
        Some(card) => PICTURE + card.index(),
    };
    let each = move |key: usize| {
        let picture = match key {
            BUTTON => return button(table, spot, detail),
            EMPTY => ().into_any(),
            COVERED => art::picture(None, detail),
            _ => art::card(card_of(key - PICTURE), detail),
        };
        view! { <span class="slot" data-spot=spot.name()>{picture}</span> }.into_any()
    };
    view! { <Keyed keys=Signal::derive(move || vec![key()]) each /> }.into_any()
}

/// The card whose index a `Keyed` list has as its key.
pub fn card_of(index: usize) -> Card {
    Card::from_index(index as u8).unwrap_or(Card::JOKERS[0])
}

fn button(table: Scramble, spot: Spot, detail: Detail) -> AnyView {
    let card = move || match spot {
        Spot::Pile(card) => card,
        _ => table.card_at(spot).unwrap_or(Card::JOKERS[0]),
    };
    let any_seat = move |test: &dyn Fn(Seat) -> bool| table.docked().into_iter().any(test);
    let completes = move || {
        let seat = match spot {
            Spot::Hand(seat, _) | Spot::Reach(seat, _) => seat,
            _ if table.is_tabletop() => return false,
            _ => table.docked()[0],
        };
        makes_a_set(table, seat, card())
    };
    let is_partner = move || match spot {
        Spot::Hand(seat, _) => !(table.picks(seat) & table.board().square_cards()).is_empty(),
        Spot::Square(_) => {
            any_seat(&|seat| !(table.picks(seat) & table.view_of(seat).hand).is_empty())
        }
        _ => false,
    };
    let class = move || {
        let is_pointed = table.fingers.read().pointed.contains(card());
        classes(&[
            (is_pointed, "pointed"),
            (!is_pointed && completes(), "completes"),
            (is_partner(), "partner"),
        ])
    };
    let dragged = StoredValue::new(0);
    let on_gesture = move |gesture: Gesture| {
        if gesture == Gesture::Lift {
            dragged.set_value(card().index());
        }
        table.gesture(spot, gesture, card_of(dragged.get_value()));
    };
    view! {
        <CardButton
            card=Signal::derive(card)
            spot=spot.name()
            selected=Signal::derive(move || any_seat(&|seat| table.picks(seat).contains(card())))
            on_gesture
            class=move || table.sitting.later(class)
            note=move || if table.sitting.later(completes) { "makes a set" } else { "" }
            detail
        />
    }
    .into_any()
}

/// The newcomer's aid: whether the card, with those already picked, makes a set or a better one.
fn makes_a_set(table: Scramble, seat: Seat, card: Card) -> bool {
    if !saves::settings().smokestack_aid {
        return false;
    }
    let (view, picks) = (table.view_of(seat), table.picks(seat));
    let options = view.board.options;
    if view.board.pile.contains(card) {
        return options.points(picks.with(card)) > 0;
    }
    completing_swaps(&view).into_iter().any(|(give, take, kind)| {
        let pair = CardSet::of(give).with(take);
        pair.contains(card)
            && (picks - pair).is_empty()
            && kind.points() > options.points(view.hand)
    })
}
