//! The table of STACKED!: the race, the piles, and the ledge with the hand.

mod blocked;
mod fan;
mod lane;
mod piles;
mod seat;
mod trips;
mod zones;

use super::{Id, Moment, Place, Size};
use crate::cards::{Card, Rank, Suit};
use crate::rules::Seat;
use crate::rules::stacked::{Event, State};
use crate::session::stacked::{HandCard, LaidStack, Play, Says};
use crate::session::{Mood, Tip};
pub use fan::hand_id;
pub use lane::{Deed, LaneMarks};
pub use piles::PileKind;
use zones::Zones;

pub type Layout = super::Layout<Part>;

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Table {
        is_racing: bool,
    },
    Race,
    Lane(Seat, LaneMarks),
    /// With the height of the seat's tallest stack.
    Face {
        seat: Seat,
        mood: Mood,
        score: Rank,
        is_crowned: bool,
    },
    Name {
        seat: Seat,
        hand_size: usize,
    },
    /// The turn, and as much of it as there is room to show.
    LastTurn(Vec<Event>, Vec<Deed>),
    /// A place for each rank up to the goal.
    Rail {
        goal: Rank,
        is_close: bool,
    },
    NoStacks,
    Stack(LaidStack),
    /// The name of the picture that lies here.
    Named(Card),
    /// The card that the active stack needs.
    Next(Card),
    /// A blocked stack is a bar as long as it would be, its top card, its blocker, and the cards that free it.
    Length(Suit, Rank),
    BlockedTop(Card),
    Frees(Vec<Card>),
    LaneButton {
        seat: Seat,
        is_target: bool,
    },
    Tip(Tip),

    Piles,
    Well {
        is_lit: bool,
    },
    Pile {
        kind: PileKind,
        size: usize,
        top: Option<Card>,
        is_lit: bool,
        shows_name: bool,
    },
    Reach,
    Take(Card),
    Log,

    Ledge {
        is_beside: bool,
    },
    HandsHidden,
    /// `events` is how many there have been, since the same prompt may be worded anew after any of them.
    Prompt {
        says: Says,
        events: usize,
        hurried_turns: Option<usize>,
    },
    Pin {
        is_on: bool,
    },
    Hand,
    Held(HandCard),
    Actions,
    FastForward {
        is_on: bool,
        is_offered: bool,
        is_narrow: bool,
    },
    Draw {
        is_lit: bool,
    },
    Play(Option<Play>),
    /// A block that could be made in place of the play.
    Block(Seat, Card),
    Discard {
        is_lit: bool,
        suggested: usize,
    },
    OpenHands,
    OpenHand(Seat),
    OpenName(Seat),
}

pub fn lay_out(moment: &Moment<State>, size: Size) -> Layout {
    let (screen, zones) = (moment.screen, Zones::new(moment, size));
    let mut layout = Layout::new(zones.table, Part::Table { is_racing: screen.common.is_racing });
    lane::race(&mut layout, screen, zones.race);
    if let Some((tip, place)) = moment.recent.tip.zip(zones.tip) {
        layout.add(Id::TABLE, Id::only("tip"), place, Part::Tip(tip));
    }
    piles::piles(&mut layout, &screen.table, zones.piles, zones.pile_row);
    if zones.seat != Place::default() {
        seat::seat(&mut layout, moment, &zones, size);
    }
    trips::trips(&mut layout, moment);
    layout
}

fn stack_id(seat: Seat, suit: Suit) -> Id {
    Id("stack", seat, suit as usize)
}
