//! The deck, the discard pile with the discards that are within reach, and the cards out of play.

use super::{Layout, Part};
use crate::layout::{GAP, Id, Place, STRIP, TALL, TOUCH};
use crate::session::stacked::{Pile, Table};

pub const DISCARD: Id = Id::only("discard");
pub const OUT: Id = Id::only("out");
/// The height of the name and the count under a pile.
const CAPTION: f32 = 13.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PileKind {
    Deck,
    Discard,
    Out,
}

/// How many discards under the top one the rules can put within reach.
fn reach(table: &Table) -> usize {
    usize::from(table.view.board.options.reach) - 1
}

/// The width that three piles and the log's button leave for those discards, if it is enough.
fn room_beside(table: &Table, width: f32, row: f32) -> Option<f32> {
    let room = width - 2.0 * GAP - 3.0 * pile_width(row) - TOUCH;
    (room >= STRIP * reach(table) as f32).then_some(room.min(row * 0.7 * reach(table) as f32))
}

fn pile_width(row: f32) -> f32 {
    ((row - CAPTION) / TALL + 12.0).max(TOUCH)
}

/// The discards within reach get a row of their own where they do not fit beside the piles.
pub fn height(table: &Table, width: f32, row: f32) -> f32 {
    let has_own_row = reach(table) > 0 && room_beside(table, width, row).is_none();
    row + if has_own_row { row - CAPTION } else { 0.0 }
}

pub fn piles(layout: &mut Layout, table: &Table, whole: Place, row_height: f32) {
    let group = layout.add(Id::TABLE, Id::only("piles"), whole, Part::Piles);
    let mut below = whole.inset(GAP, 0.0);
    let row = below.cut_top(row_height);
    let beside = room_beside(table, whole.w, row_height);
    let taken = beside.unwrap_or(0.0) + TOUCH;
    let width = ((row.w - taken) / 3.0).min(pile_width(row_height) + 30.0);
    let mut row = row.sized(3.0 * width + taken, row.h);

    pile(layout, group, PileKind::Deck, table.deck, row.cut_left(width));
    pile(layout, group, PileKind::Discard, table.discard, row.cut_left(width));
    if reach(table) > 0 {
        let area =
            beside.map_or(below, |width| Place { h: row.h - CAPTION, ..row.cut_left(width) });
        within_reach(layout, group, table, area);
    }
    let out = row.cut_left(width);
    if table.out.size > 0 {
        pile(layout, group, PileKind::Out, table.out, out);
    }
    if !table.is_puzzle {
        layout.add(group, Id::only("log"), row.square(), Part::Log);
    }
}

fn card_in(area: Place) -> Place {
    area.inset(0.5, 2.0).card()
}

fn pile(layout: &mut Layout, group: Id, kind: PileKind, pile: Pile, whole: Place) {
    let Pile { size, top, under, is_lit } = pile;
    let (id, height) = match kind {
        PileKind::Deck => (Id::DECK, 0),
        PileKind::Discard => (DISCARD, 200 + size),
        PileKind::Out => (OUT, 200),
    };
    let place = card_in(Place { h: whole.h - CAPTION, ..whole });
    layout.add(group, id, place, Part::Well { is_lit });
    let font = (whole.w * 0.15).clamp(10.0, 13.0);
    layout.add_text(
        group,
        Id("pile", kind as usize, 0),
        whole,
        font,
        Part::Pile { kind, size, top, is_lit, shows_name: whole.w >= 60.0 },
    );
    // A discard is known by its height in the pile, so that it keeps its picture when it is covered.
    if under.is_some() {
        layout.add_picture(Id(id.0, 1, size - 1), under, place, height - 1).mark("lively", true);
    }
    if size > 0 {
        let id = Id(id.0, 1, if kind == PileKind::Discard { size } else { 0 });
        let picture = layout.add_picture(id, top, place, height);
        picture.mark("lively", kind == PileKind::Discard).mark("dim", kind == PileKind::Out);
        picture.mark("thick", kind == PileKind::Deck && size > 1);
    }
}

/// Uppermost first. If they are too many, the deepest of those that cannot be taken are left out.
fn within_reach(layout: &mut Layout, group: Id, table: &Table, area: Place) {
    let group = layout.add(group, Id::only("reach"), area, Part::Reach);
    let takes = table.within_reach.iter().filter(|(_, may_take)| *may_take).count();
    let places = reach(table).min((area.w / STRIP) as usize).max(takes);
    let area = area.at_most(places as f32 * area.h.max(STRIP), area.h);
    let (mut spare, mut next) = (places - takes, 0);
    for (depth, &(card, may_take)) in table.within_reach.iter().enumerate() {
        if !may_take && spare == 0 {
            continue;
        }
        spare -= usize::from(!may_take);
        let (height, cell) = (table.discard.size - 1 - depth, area.column(next, places, 0.0));
        next += 1;
        let id = Id(DISCARD.0, 1, height);
        layout.add(group, id, cell, if may_take { Part::Take(card) } else { Part::Named(card) });
        layout.pictures.retain(|it| it.id != id);
        let picture =
            layout.add_picture(id, Some(card), card_in(cell.inset(1.0, 0.0)), 200 + height);
        picture.mark("lively", true).mark("takeable", may_take).mark("dim", !may_take);
    }
}
