//! The hand: a fixed place for each card, in one row or two.

use super::{Layout, Part};
use crate::layout::{Detail, Id, Place, STRIP, TALL};
use crate::session::stacked::{Hand, HandCard, Held};

// These are in widths of a card.
/// How far a picked card rises.
const LIFT: f32 = 0.18;
/// Room for the ends of one row to droop and slant.
const DROOP: f32 = 0.12;
/// How much of the upper of two rows shows, which is down to its suit.
const UPPER: f32 = 0.82;

pub fn hand_id(Held(card, copy): Held) -> Id {
    Id("held", card.index(), copy)
}

#[derive(Clone, Copy)]
pub struct Fan {
    places: usize,
    rows: usize,
    /// A card's width.
    pub card: f32,
}

impl Fan {
    /// It has one row if that leaves each card a strip to tap.
    pub fn new(places: usize, width: f32, card: f32) -> Fan {
        let widest = width - STRIP * (places - 1) as f32;
        if widest >= card.min(40.0) {
            Fan { places, rows: 1, card: card.min(widest) }
        } else {
            Fan { places, rows: 2, card: (card * 0.8).max(32.0) }
        }
    }

    pub fn height(self) -> f32 {
        self.card * (LIFT + TALL + if self.rows == 1 { DROOP } else { UPPER + LIFT })
    }

    /// With smaller cards, if it would be taller than this.
    pub fn within(self, height: f32) -> Fan {
        Fan { card: self.card * (height / self.height()).min(1.0), ..self }
    }

    pub fn lay_out(self, layout: &mut Layout, group: Id, hand: &Hand, area: Place) {
        let (card, columns) = (self.card, self.places.div_ceil(self.rows));
        let widest_stride =
            if self.rows == 1 { (card * 0.8).max(STRIP) } else { card.max(STRIP) + 2.0 };
        let stride = widest_stride.min((area.w - card) / (columns - 1) as f32);
        let area = area.sized(card + stride * (columns - 1) as f32, self.height());
        let group = layout.add(group, Id::only("hand"), area, Part::Hand);
        for &held in &hand.cards {
            let (row, column) = (held.place / columns, held.place % columns);
            let x = area.x + stride * column as f32;
            let y = area.y + card * (UPPER + LIFT) * row as f32;

            // The button is the part of the card that shows, with the room into which it rises.
            let later = hand
                .cards
                .iter()
                .map(|it| it.place)
                .filter(|&it| it > held.place && it / columns == row);
            let shown =
                later.min().map_or(card, |next| card.min(stride * (next - held.place) as f32));
            let height =
                if row + 1 < self.rows { card * (UPPER + LIFT) } else { area.bottom() - y };
            let id = hand_id(held.held);
            layout.add(group, id, Place::new(x, y, shown.max(STRIP), height), Part::Held(held));

            // From minus a half at the left to a half at the right.
            let bend =
                if self.rows == 1 { column as f32 / (columns - 1) as f32 - 0.5 } else { 0.0 };
            let drop = LIFT + bend * bend * 2.0 * DROOP - rise(held);
            let place = Place::new(x, y + card * drop, card, card * TALL).turned(bend * 5.0);
            let picture = layout.add_picture(id, Some(held.held.0), place, 100 + held.place);
            (picture.detail, picture.from) = (Detail::Fanned, Some(Id::DECK));
            picture
                .mark("lively", true)
                .mark("playable", held.is_playable)
                .mark("picked", held.is_selected)
                .mark("spare", held.is_spare)
                .mark("pinned", held.is_pinned)
                .mark("new", held.is_new);
        }
    }
}

fn rise(card: HandCard) -> f32 {
    match (card.is_selected, card.is_playable) {
        (true, _) => LIFT,
        (_, true) => LIFT / 2.0,
        _ => 0.0,
    }
}
