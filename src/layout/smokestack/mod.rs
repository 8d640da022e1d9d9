//! The table of Smokestack: the rivals, the square or the pile, and a dock for each person here.

mod dock;
mod middle;
mod plate;
mod tabletop;
mod trips;
mod zones;

use super::{Id, Moment, Place, Size};
use crate::cards::Card;
use crate::rules::smokestack::{Event, Ms, Stage, State, WonSet};
use crate::rules::{Seat, Seats};
use crate::session::smokestack::{Call, CardMarks, Says, Slot, Spot};
use crate::session::{Mood, News, Tip};
pub use plate::Sign;
use zones::Zones;

pub type Layout = super::Layout<Part>;

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Table {
        stage: Stage,
        is_tabletop: bool,
    },
    Rivals,
    Plate {
        seat: Seat,
        is_to_move: bool,
        has_voted: bool,
        is_locked: bool,
    },
    Face {
        seat: Seat,
        mood: Mood,
        leads: bool,
        has_voted: bool,
    },
    Name(Seat),
    /// Its height is `points` out of `tallest`.
    Chimney {
        points: u8,
        tallest: u8,
    },
    /// For a screen reader.
    Status {
        points: u8,
        sets: usize,
        has_voted: bool,
    },
    /// The name of the picture that lies here.
    Named(Card),
    /// It takes the name's place for a moment.
    Sign(Sign),
    Shout {
        set: WonSet,
        shows_cards: bool,
    },

    Square,
    Hearth,
    DeckChimney {
        left: usize,
    },
    DeckCount(usize),
    Furnace,
    Puff,
    Fuse(Ms),
    Spill,
    Outcome(Seats),

    /// `is_edge` round a tabletop, where each has a guard of its own against double taps.
    Dock {
        seat: Seat,
        is_yours: bool,
        is_edge: bool,
    },
    /// `events` is how many there have been, since the same advice may be worded anew after any of them.
    Advice {
        says: Option<Says>,
        events: usize,
        is_seen: bool,
    },
    Tip(Tip),
    Held,
    Card(Spot, Card, CardMarks),
    EmptySlot,
    Calls,
    Call {
        seat: Seat,
        call: Call,
        shape: CallShape,
        is_sudden: bool,
    },
    Sort {
        by_suit: bool,
        is_on: bool,
    },
    Claim {
        seat: Seat,
        is_on: bool,
    },
}

/// How a call's icon and word share its button.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CallShape {
    SideBySide,
    IconAbove,
    IconAlone,
}

pub fn lay_out(moment: &Moment<State>, size: Size) -> Layout {
    let (table, zones) = (&moment.screen.table, Zones::new(moment, size));
    let part = Part::Table { stage: table.view.board.stage, is_tabletop: table.is_tabletop };
    let mut layout = Layout::new(zones.table, part);
    (layout.middle, layout.seat) = (zones.middle, zones.docks[0]);
    let rivals = layout.add(Id::TABLE, Id::only("rivals"), zones.table, Part::Rivals);
    for ((seat, cards), &place) in table.rivals.iter().zip(&zones.rivals) {
        plate::rival(&mut layout, rivals, moment, *seat, cards, place);
    }
    if let Some(place) = zones.shout {
        shout(&mut layout, Id::TABLE, moment, place);
    }
    middle::middle(&mut layout, moment, zones.middle);
    for (dock, &place) in table.docks.iter().zip(&zones.docks) {
        dock::dock(&mut layout, moment, dock, place, size);
    }
    trips::trips(&mut layout, moment);
    layout
}

fn spot_id(spot: Spot) -> Id {
    match spot {
        Spot::Hand(seat, place) => Id("held", seat, place),
        Spot::Square(place) => Id("square", 0, place),
        Spot::OwnSquare(seat, place) => Id("own-square", seat, place),
        Spot::Pile(card) => Id("pile", 0, card.index()),
    }
}

/// A place for one card. `cell` is its target, and `from` where a card that is new there comes from.
fn slot(layout: &mut Layout, group: Id, spot: Spot, slot: Slot, cell: Place, from: Option<Id>) {
    let (id, is_in_pile) = (spot_id(spot), matches!(spot, Spot::Pile(_)));
    let marks = match slot {
        Slot::Empty => return,
        Slot::Covered => CardMarks::default(),
        Slot::Picture(card) => {
            layout.add(group, id, cell, Part::Named(card));
            CardMarks::default()
        }
        Slot::Button(card, marks) => {
            layout.add(group, id, cell, Part::Card(spot, card, marks));
            marks
        }
    };
    let place = if is_in_pile { cell.inset(1.0, 1.0) } else { cell }.card();
    let picture = layout.add_picture(id, slot.card(), place, 100 + usize::from(marks.is_picked));
    picture.from = from;
    picture
        .mark(if is_in_pile { "lying" } else { "lively" }, true)
        .mark("picked", marks.is_picked)
        .mark("pointed", marks.is_pointed)
        .mark("completes", marks.completes && !marks.is_pointed)
        .mark("partner", marks.is_partner);
}

/// The set that was last called, with a serial number.
fn last_set(moment: &Moment<State>) -> Option<(usize, WonSet)> {
    let scored =
        |event: &Event| if let Event::Scored { set, .. } = event { Some(*set) } else { None };
    moment.recent.latest(|news: &News<State>| news.events().iter().find_map(scored))
}

fn shout(layout: &mut Layout, group: Id, moment: &Moment<State>, place: Place) {
    if let Some((serial, set)) = last_set(moment) {
        let shows_cards = place.w >= 300.0;
        let font = (place.h * 0.46).min(place.w / if shows_cards { 24.0 } else { 14.0 }).min(24.0);
        layout.add_text(
            group,
            Id("shout", group.1, serial),
            place,
            font,
            Part::Shout { set, shows_cards },
        );
    }
}
