//! The middle of the table: the square round the chimney, and then the Mad Grab's pile.

use super::{Layout, Part, last_set, slot};
use crate::cards::Card;
use crate::layout::{GAP, Id, Moment, Place, TALL, TOUCH};
use crate::rules::smokestack::{HAND, Ms, State};
use crate::session::smokestack::{Middle, Slot, Spot};

/// The room for the chimney between the cards, in widths of a card.
const CHIMNEY: f32 = 0.94;
/// A cell of the pile is this many widths high, where there is room.
const CELL: f32 = 1.3;

pub fn middle(layout: &mut Layout, moment: &Moment<State>, area: Place) {
    let table = &moment.screen.table;
    match &table.middle {
        Middle::Square(slots) => square(layout, moment, slots, area.inset(GAP, 2.0)),
        Middle::Pile { cells, left } => {
            pile(layout, cells, *left, table.plates.len(), area.inset(2.0, 1.0))
        }
        Middle::Over { .. } if moment.is_replay => {
            let line = layout.middle.cut_top((area.h * 0.14).clamp(20.0, 36.0));
            let part = Part::Outcome(table.view.board.winners());
            layout.add_text(Id::TABLE, Id::only("outcome"), line, line.h * 0.7, part);
        }
        Middle::Over { .. } => {}
    }
}

/// Two cards on each side of the chimney: one over the other, or in a row where that makes them larger.
fn square(layout: &mut Layout, moment: &Moment<State>, slots: &[Slot; HAND], area: Place) {
    let upright = (area.w / (2.0 + CHIMNEY)).min(area.h / (2.0 * TALL + 0.1));
    let in_a_row = (area.w / (4.2 + CHIMNEY)).min(area.h / TALL);
    let is_row = in_a_row > upright;
    // Where there is room, some goes to the hearth.
    let card = if is_row { in_a_row } else { upright.min(60.0 + (upright - 60.0).max(0.0) * 0.75) };
    let (side, rows) = if is_row { (2.1, TALL) } else { (1.0, 2.0 * TALL + 0.1) };
    let whole = area.sized(card * (2.0 * side + CHIMNEY), card * rows);
    if !is_row {
        let hearth = area.at_most(whole.w * 1.5, whole.h * 1.3);
        layout.add_text(Id::TABLE, Id::only("hearth"), hearth, card, Part::Hearth);
    }
    let group = layout.add(Id::TABLE, Id::only("the-square"), whole, Part::Square);
    let mut between = whole;
    let sides = [between.cut_left(card * side), between.cut_right(card * side)];
    for (place, &held) in slots.iter().enumerate() {
        let cell = if is_row {
            sides[place / 2].column(place % 2, 2, card * 0.1)
        } else {
            sides[place % 2].row(place / 2, 2, card * 0.1)
        };
        slot(layout, group, Spot::Square(place), held, cell, Some(Id::DECK));
    }

    let mut chimney = between.inset(card * 0.08, 0.0);
    let above = chimney.cut_top(if is_row { 0.0 } else { whole.h * 0.16 });
    let left = moment.screen.table.view.board.deck_size;
    layout.add_text(group, Id::only("chimney"), chimney, card * 0.4, Part::DeckChimney { left });
    if let Some((serial, _)) = last_set(moment) {
        layout.add_text(group, Id("puff", 0, serial), above, card * 0.4, Part::Puff);
    }
    let font = (card * 0.17).max(11.0);
    let mut front = chimney.at_most(card * 0.53, card * 0.53 * TALL + font * 1.8);
    let count = front.cut_bottom(font * 1.4).sized(font * 2.0, font * 1.4);
    layout.add(group, Id::DECK, front.card(), Part::Furnace);
    if left > 0 {
        layout.add_picture(Id::DECK, None, front.card(), 0).mark("thick", true);
    }
    layout.add_text(group, Id::only("deck-count"), count, font, Part::DeckCount(left));
}

/// Each card has a cell, which stays empty once the card is grabbed.
fn pile(
    layout: &mut Layout,
    cells: &[(Card, Slot)],
    left: Option<Ms>,
    seats: usize,
    mut area: Place,
) {
    if let Some(left) = left {
        layout.add(
            Id::TABLE,
            Id::only("fuse"),
            area.cut_top(16.0).at_most(480.0, 16.0),
            Part::Fuse(left),
        );
    }
    let count = cells.len().max(1);
    let cell = |columns: usize| {
        let (w, h) = (area.w / columns as f32, area.h / count.div_ceil(columns) as f32);
        (w.min(h).min(120.0), h.min(w.min(120.0) * CELL))
    };
    // A thumb's room comes first, and then the size of the picture.
    let worth = |columns: &usize| {
        let (w, h) = cell(*columns);
        (w.min(TOUCH) as u32, (w.min(h / CELL) * 16.0) as u32)
    };
    let columns = (1..=count).max_by_key(worth).unwrap_or(1);
    let (w, h) = cell(columns);
    let grid = area.sized(w * columns as f32, h * count.div_ceil(columns) as f32);
    let group = layout.add(Id::TABLE, Id::only("spill"), grid, Part::Spill);
    for (index, &(card, held)) in cells.iter().enumerate() {
        let from = Some(Id::face(index % seats));
        slot(layout, group, Spot::Pile(card), held, grid.cell(index, count, columns, 0.0), from);
    }
}
