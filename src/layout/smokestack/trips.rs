//! The way that each event sends its cards.

use super::Layout;
use super::plate::chimney_id;
use crate::layout::{Id, Moment};
use crate::rules::Seat;
use crate::rules::smokestack::{Event, State};

/// Where the seat's new cards come from: its neighbour after a sweep, and otherwise the deck.
pub fn source_of_hand(moment: &Moment<State>, seat: Seat) -> Id {
    let holders = moment.screen.table.view.board.holders;
    let is_swept = moment.recent.undrawn().any(|event| matches!(event, Event::Swept { .. }));
    if is_swept && holders.contains(seat) { Id::face(holders.after(seat)) } else { Id::DECK }
}

pub fn trips(layout: &mut Layout, moment: &Moment<State>) {
    let table = &moment.screen.table;
    let is_hidden =
        |seat: &Seat| table.view.board.holders.contains(*seat) && table.dock(*seat).is_none();
    for event in moment.recent.undrawn() {
        match event {
            Event::Swapped { seat, give, take } => {
                layout.add_trips([Some(give)], Id::face(seat), Id::DECK);
                layout.add_trips([Some(take)], Id::DECK, Id::face(seat));
            }
            Event::Scored { set, .. } => {
                layout.add_trips(
                    set.cards.iter().map(Some),
                    Id::face(set.seat),
                    chimney_id(set.seat),
                );
                if is_hidden(&set.seat) {
                    layout.add_trips([None; 2], Id::DECK, Id::face(set.seat));
                }
            }
            Event::Swept { .. } => {
                for seat in (0..table.plates.len()).filter(is_hidden) {
                    layout.add_trips([None], source_of_hand(moment, seat), Id::face(seat));
                }
            }
            Event::Replenished { gone, .. } => layout.add_trips(gone.map(Some), Id::DECK, Id::DECK),
            _ => {}
        }
    }
}
