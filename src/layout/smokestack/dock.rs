//! A player's own part of the table: their plate, a line that says what to do, the hand and the calls.

use super::{CallShape, Layout, Part, plate, shout, slot, trips};
use crate::layout::{GAP, Id, Moment, Place, Size, TALL, TOUCH};
use crate::rules::smokestack::{Action, HAND, Stage, State};
use crate::session::Overlay;
use crate::session::smokestack::{Dock, Row, Says, Slot, Spot};

/// A dock under this width has no room to spare between its cards, nor for advice beside the name.
const NARROW: f32 = 230.0;

/// The areas of a dock, as its player sees it.
struct Areas {
    plate: Place,
    advice: Place,
    /// The advice with the room of the face and the name.
    answer: Place,
    hand: Place,
    calls: Place,
    call_columns: usize,
}

impl Areas {
    fn new(whole: Place, has_hand: bool, is_replay: bool, text: f32) -> Areas {
        let is_narrow = whole.w < NARROW;
        let mut area = if is_narrow { whole.inset(0.0, 1.0) } else { whole.inset(GAP, GAP) };
        let hand_height =
            |area: Place, room: f32| if has_hand { (area.w / 4.0 * TALL).min(room) } else { 0.0 };
        if is_replay {
            let plate = if area.w > 2.0 * area.h {
                area.cut_left(area.w * 0.34)
            } else {
                area.cut_top(36.0)
            };
            let (plate, none) = (plate.at_most(220.0, 56.0), Place::default());
            return Areas {
                plate,
                advice: none,
                answer: none,
                hand: area,
                calls: none,
                call_columns: 1,
            };
        }
        if whole.w > 900.0 * text {
            let mut area = whole.inset(16.0, 14.0);
            let side = area.w * 0.26;
            let (mut advice, calls) = (area.cut_left(side), area.cut_right(side));
            let plate = advice.cut_top((advice.h * 0.36).min(56.0));
            return Areas {
                plate,
                advice,
                answer: advice,
                hand: area.inset(16.0, 0.0),
                calls,
                call_columns: 2,
            };
        }
        // Four calls stand abreast, but for very large text, and for the Mad Grab's few in a slim dock.
        let (call_columns, rows) =
            match (text > 1.3 && whole.h > 250.0, !has_hand && whole.h > 1.3 * whole.w) {
                (true, _) => (2, 2.0),
                (_, true) => (1, if whole.h > 240.0 { 3.0 } else { 2.0 }),
                _ => (4, 1.0),
            };
        let calls = area
            .cut_bottom(rows * (TOUCH * if rows > 1.0 { text.sqrt() } else { 1.0 } + GAP) - GAP);
        let least_line = if whole.h > 150.0 { TOUCH * text * text.sqrt() } else { 28.0 };
        let hand = area.cut_bottom(hand_height(area, area.h - least_line));
        // Neighbours' hands stand apart, as far as a thumb's room allows.
        let apart = if hand.w < 4.0 * TOUCH { 3.0 } else { (hand.w / 2.0 - 2.0 * TOUCH).min(GAP) };
        let hand =
            if is_narrow || !has_hand { hand.inset(apart, 0.0) } else { hand.inset(0.0, 3.0) };
        if area.h >= 64.0 && area.w < 300.0 * text {
            let plate = area.cut_top(area.h.min(90.0) * 0.4);
            return Areas { plate, advice: area, answer: area, hand, calls, call_columns };
        }
        let mut answer = area;
        let plate =
            area.cut_left(if is_narrow { area.w } else { (area.w * 0.33).clamp(96.0, 190.0) });
        let plate = plate.at_most(plate.w, plate.w * 0.34);
        answer.cut_left(plate::points_only(plate).w);
        Areas { plate, advice: area, answer, hand, calls, call_columns }
    }
}

pub fn dock(layout: &mut Layout, moment: &Moment<State>, dock: &Dock, whole: Place, size: Size) {
    let (screen, table, seat) = (moment.screen, &moment.screen.table, dock.seat);

    let part = Part::Dock { seat, is_yours: dock.is_yours, is_edge: table.is_tabletop };
    let group = layout.add(Id::TABLE, Id("dock", seat, 0), whole.bounds(), part);
    let (first_piece, first_picture) = (layout.pieces.len(), layout.pictures.len());
    let has_hand = table.view.board.stage == Stage::Trading;
    // A tabletop cannot scroll, so it has no room for larger text.
    let text = if table.is_tabletop { 1.0 } else { size.text };
    let areas = Areas::new(whole.turned(0.0), has_hand, moment.is_replay, text);

    if matches!(screen.common.overlay, Overlay::Curtain(_)) {
        return plate::own(layout, group, moment, seat, areas.plate);
    }
    let is_answer = matches!(dock.says, Some(Says::Notice(_)));
    let tip = moment.recent.tip.filter(|_| !is_answer && !moment.is_replay);
    let said = if is_answer || tip.is_some() { areas.answer } else { areas.advice };
    let is_squeezed = said != areas.advice;
    plate::own(
        layout,
        group,
        moment,
        seat,
        if is_squeezed { plate::points_only(areas.plate) } else { areas.plate },
    );
    if !moment.is_replay {
        // About as large as lets the longest sentence fit.
        let font = ((said.w * said.h / 80.0).sqrt().min(16.0 * text)).max(9.0);
        let advice = Part::Advice {
            says: dock.says.clone(),
            events: screen.events.len(),
            is_seen: said.w > 0.0,
        };
        layout.add_text(
            group,
            Id("advice", seat, usize::from(tip.is_some())),
            said,
            font,
            tip.map_or(advice, Part::Tip),
        );
    }
    if table.is_tabletop {
        shout(layout, group, moment, areas.answer);
    }
    if has_hand {
        hand(layout, group, moment, dock, areas.hand);
    }
    calls(layout, group, moment, dock, &areas);

    for piece in &mut layout.pieces[first_piece..] {
        let place = piece.place.turned_with(whole);
        let is_group = matches!(piece.part, Part::Plate { .. } | Part::Held | Part::Calls);
        piece.place = if is_group { place.bounds() } else { place };
    }
    for picture in &mut layout.pictures[first_picture..] {
        picture.place = picture.place.turned_with(whole);
    }
}

fn hand(layout: &mut Layout, dock_id: Id, moment: &Moment<State>, dock: &Dock, area: Place) {
    let card = area.column(0, HAND, 0.0).card().w.min(124.0);
    let gap = ((area.w - 4.0 * card) / 3.0).min(card * 0.12);
    let area = area.sized(4.0 * card + 3.0 * gap, card * TALL);
    let group = layout.add(dock_id, Id("hand", dock.seat, 0), area, Part::Held);
    let from = trips::source_of_hand(moment, dock.seat);
    for (place, &held) in dock.hand.iter().enumerate() {
        let cell = area.column(place, HAND, gap);
        if held == Slot::Empty {
            layout.add(group, Id("empty", dock.seat, place), cell, Part::EmptySlot);
        }
        slot(layout, group, Spot::Hand(dock.seat, place), held, cell, Some(from));
    }
}

fn calls(layout: &mut Layout, dock_id: Id, moment: &Moment<State>, dock: &Dock, areas: &Areas) {
    let (table, seat, area) = (&moment.screen.table, dock.seat, areas.calls);
    let group = layout.add(dock_id, Id("calls", seat, 0), area, Part::Calls);
    let gap = if area.w < 4.0 * (TOUCH + GAP) && areas.call_columns == 4 { 0.0 } else { GAP };
    let mut buttons = Vec::new();
    match dock.row {
        Row::Plain => {}
        Row::OwnSquare(slots) => {
            for (place, card) in slots.into_iter().enumerate() {
                let cell = area.at_most(260.0, TOUCH).column(place, HAND, gap);
                slot(layout, group, Spot::OwnSquare(seat, place), card, cell, None);
            }
        }
        Row::PileTools { claimed } => {
            for by_suit in [false, true] {
                buttons.push((
                    Id("sort", seat, by_suit.into()),
                    Part::Sort { by_suit, is_on: table.by_suit == by_suit },
                ));
            }
            buttons
                .extend(claimed.map(|is_on| (Id("claim", seat, 0), Part::Claim { seat, is_on })));
        }
    }
    let count = buttons.len() + dock.calls.len();
    let fits_in_rows = (area.h + GAP) / count.max(1) as f32 >= TOUCH + GAP;
    let columns = if areas.call_columns == 1 && !fits_in_rows { 2 } else { areas.call_columns }
        .min(count)
        .max(1);
    let cell = |index| area.cell(index, count, columns, gap).at_most(area.w, 72.0);
    for (index, &call) in dock.calls.iter().enumerate() {
        let shape = match cell(0).w {
            ..59.5 => CallShape::IconAlone,
            ..130.0 => CallShape::IconAbove,
            _ => CallShape::SideBySide,
        };
        // Round a tabletop a rival's move can bring the buttons back in place of cards.
        let is_sudden = table.is_tabletop || call.action == Action::MadGrab;
        buttons.push((Id("call", seat, index), Part::Call { seat, call, shape, is_sudden }));
    }
    for (index, (id, part)) in buttons.into_iter().enumerate() {
        let is_early = matches!(part, Part::Call { call, .. } if call.action == Action::MadGrab)
            && !table.view.board.deck_is_spent();
        if !is_early {
            let place = cell(index);
            layout.add_text(
                group,
                id,
                place,
                (place.w * if place.w < 130.0 { 0.15 } else { 0.1 }).min(place.h * 0.32).max(10.0),
                part,
            );
        }
    }
}
