//! The way that each event sends its cards.

use super::piles::{DISCARD, OUT};
use super::{Layout, stack_id};
use crate::layout::{Id, Moment};
use crate::rules::stacked::{Event, State};

pub fn trips(layout: &mut Layout, moment: &Moment<State>) {
    let table = &moment.screen.table;
    // The cards of a hand that is seen fly in by themselves.
    let is_seen = |seat| {
        (table.hand.is_some() && seat == table.view.seat)
            || (moment.is_replay && table.open_hands.iter().any(|hand| hand.0 == seat))
    };
    for event in moment.recent.undrawn() {
        let (card, from, to) = match event {
            Event::Drew { seat, .. } if !is_seen(seat) => (None, Id::DECK, Id::face(seat)),
            Event::Took { seat, card } => (Some(card), DISCARD, Id::face(seat)),
            Event::Built { seat, card } => {
                (Some(card), Id::face(seat), stack_id(seat, card.suit()))
            }
            Event::Discarded { seat, card } => (Some(card), Id::face(seat), DISCARD),
            Event::Blocked { seat, target, card } => {
                (Some(card), Id::face(seat), stack_id(target, card.suit()))
            }
            Event::Unblocked { seat, blocker } => {
                (Some(blocker), stack_id(seat, blocker.suit()), OUT)
            }
            Event::Killed { seat, top } => (Some(top), stack_id(seat, top.suit()), OUT),
            Event::Reshuffled { .. } => {
                layout.add_trips([None; 4], DISCARD, Id::DECK);
                continue;
            }
            Event::Drew { .. } | Event::TurnEnded { .. } | Event::Won { .. } | Event::Called => {
                continue;
            }
        };
        layout.add_trips([card], from, to);
    }
}
