//! A seat's plate: the face, the name, and a chimney that grows with the points.

use super::{Layout, Part};
use crate::cards::Card;
use crate::layout::{Id, Moment, Place};
use crate::rules::Seat;
use crate::rules::smokestack::{Event, HAND, Stage, State};
use crate::session::News;

/// A chimney fills its plate at this many points, until somebody has more.
const TALL_CHIMNEY: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    TooLate,
    NoSet,
    Sweep,
    Grab,
    Pass,
}

pub fn chimney_id(seat: Seat) -> Id {
    Id("points", seat, 0)
}

/// What is left of a dock's plate while a long answer needs its room.
pub fn points_only(plate: Place) -> Place {
    Place { w: (plate.h * 0.6).clamp(24.0, 36.0), ..plate }
}

/// A plate in a dock is one line, with its points at the left.
pub fn own(layout: &mut Layout, dock: Id, moment: &Moment<State>, seat: Seat, whole: Place) {
    let mut area = whole.inset(0.0, 2.0);
    let chimney = area.cut_left(points_only(whole).w).inset(1.0, 0.0);
    let face = (area.w - area.h >= 38.0).then(|| area.cut_left(area.h + 4.0));
    parts(
        layout,
        dock,
        moment,
        seat,
        Areas { whole, face, name: (area.w > 0.0).then_some(area), chimney },
    );
}

pub fn rival(
    layout: &mut Layout,
    rivals: Id,
    moment: &Moment<State>,
    seat: Seat,
    cards: &[Option<Card>],
    whole: Place,
) {
    let table = &moment.screen.table;
    let is_trading = table.view.board.stage == Stage::Trading;
    let padding = (whole.h * 0.06).clamp(1.0, 8.0);
    let mut area = whole.inset(padding, padding);
    let line = (whole.h * 0.27).clamp(13.0, 28.0);

    if moment.is_replay && is_trading {
        // A line for the name, over the open hand.
        let mut head = area.cut_top(line);
        let chimney = head.cut_right(line * 1.1);
        let face = (head.w > 80.0).then(|| head.cut_left(line + 4.0));
        let group =
            parts(layout, rivals, moment, seat, Areas { whole, face, name: Some(head), chimney });
        for (at, &card) in cards.iter().enumerate() {
            let (id, place) = (
                Id("fan", seat, at),
                area.at_most(area.h * 3.1, area.h).column(at, HAND, 1.0).card(),
            );
            layout.add_picture(id, card, place, 10).mark("lying", true);
            if let Some(card) = card {
                layout.add(group, id, place, Part::Named(card));
            }
        }
    } else if whole.h < 50.0 && whole.w >= 2.8 * whole.h {
        let chimney = area.cut_right(area.h.min(26.0));
        let face = area.cut_left(area.h.min(30.0) + 2.0);
        parts(
            layout,
            rivals,
            moment,
            seat,
            Areas { whole, face: Some(face), name: Some(area), chimney },
        );
    } else if whole.h < 50.0 || whole.w < 88.0 {
        let name = area.cut_bottom(line.min(area.h / 2.0));
        let chimney = area.cut_right(area.w * 0.42);
        parts(
            layout,
            rivals,
            moment,
            seat,
            Areas { whole, face: Some(area), name: Some(name), chimney },
        );
    } else {
        let chimney = area.cut_right((area.w * 0.2).min(area.h * 0.5));
        let name = area.cut_bottom(line);
        let face = area.cut_left(area.h.min(area.w * 0.5));
        parts(
            layout,
            rivals,
            moment,
            seat,
            Areas { whole, face: Some(face), name: Some(name), chimney },
        );
        if is_trading && !table.is_tabletop {
            hidden_hand(
                layout,
                seat,
                cards.len(),
                table.plates[seat].took,
                area.inset(padding, 0.0),
            );
        }
    }
}

/// The backs of a rival's cards, and on top the card that their last swap took.
fn hidden_hand(layout: &mut Layout, seat: Seat, count: usize, took: Option<Card>, area: Place) {
    let card = area.at_most(area.w * 0.62, area.h).card();
    let stride = ((area.w - card.w) / 3.0).min(card.w * 0.5);
    for at in 0..count {
        let place = card.moved((at as f32 - 1.5) * stride, 0.0);
        let face = took.filter(|_| at + 1 == count);
        let id = if face.is_some() { Id("took", seat, 0) } else { Id("fan", seat, at) };
        layout.add_picture(id, face, place, 10 + at).mark("lying", true);
    }
}

/// Where the parts of a plate go. A small one has no room for them all.
struct Areas {
    whole: Place,
    face: Option<Place>,
    name: Option<Place>,
    chimney: Place,
}

fn parts(layout: &mut Layout, group: Id, moment: &Moment<State>, seat: Seat, areas: Areas) -> Id {
    let Areas { whole, face, name, chimney } = areas;
    let plates = &moment.screen.table.plates;
    let (plate, id) = (plates[seat], |name| Id(name, seat, 0));
    let (points, has_voted) = (plate.points, plate.has_voted);
    let part =
        Part::Plate { seat, is_to_move: plate.is_to_move, has_voted, is_locked: plate.is_locked };
    let group = layout.add(group, id("plate"), whole, part);
    if let Some(face) = face.map(|it| it.inset(2.0, 1.0).square()) {
        let part = Part::Face { seat, mood: plate.mood, leads: plate.leads, has_voted };
        layout.add_text(group, Id::face(seat), face, face.w, part);
    }
    if let Some(name) = name {
        let font = (name.h * 0.78).min(name.w * 0.2).min(whole.h * 0.42).clamp(10.0, 22.0);
        layout.add_text(group, id("name"), name, font, Part::Name(seat));
        if let Some((serial, sign)) = moment.recent.latest(|news| sign(news, seat)) {
            layout.add_text(
                group,
                Id("sign", seat, serial),
                name,
                font.min(name.w * 0.17),
                Part::Sign(sign),
            );
        }
    }
    let tallest = plates.iter().map(|it| it.points).fold(TALL_CHIMNEY, u8::max);
    let font = (chimney.w * 0.72).min(chimney.h * 0.85);
    layout.add_text(group, chimney_id(seat), chimney, font, Part::Chimney { points, tallest });
    layout.add(group, id("status"), chimney, Part::Status { points, sets: plate.sets, has_voted });
    group
}

fn sign(news: &News<State>, over: Seat) -> Option<Sign> {
    if matches!(news, News::TooLate(miss) if miss.seat == over) {
        return Some(Sign::TooLate);
    }
    news.events().iter().find_map(|&event| match event {
        Event::LockedOut { seat } if seat == over => Some(Sign::NoSet),
        Event::Swept { seat } if seat == over => Some(Sign::Sweep),
        Event::MadGrab { caller } if caller == Some(over) => Some(Sign::Grab),
        Event::Passed { seat } if seat == over => Some(Sign::Pass),
        _ => None,
    })
}
