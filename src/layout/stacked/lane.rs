//! The race: a lane for each player, with their face, their last turn and their stacks.

use super::{Layout, Part, blocked, stack_id};
use crate::cards::{ACE, Card, Rank};
use crate::layout::{GAP, Id, Place, TALL};
use crate::rules::Seat;
use crate::rules::stacked::{Event, State};
use crate::session::Screen;
use crate::session::stacked::{LaidStack, recent};

/// A lane of this width has the name beside its track, and a narrower one over it.
const WIDE_LANE: f32 = 520.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LaneMarks {
    pub is_own: bool,
    pub is_to_move: bool,
    pub leads: bool,
    pub is_target: bool,
}

/// One thing that a player did: an icon's name, unless it is that of the deed before, and a card.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Deed(pub Option<&'static str>, pub Card);

pub fn race(layout: &mut Layout, screen: &Screen<State>, area: Place) {
    let (seats, goal) = (screen.table.lanes.len(), screen.table.view.board.options.goal);
    let gap = (area.h * 0.012).clamp(2.0, 8.0);
    let area = area.inset(GAP, gap);
    let lane = (area.h / seats as f32).min(area.w * 0.4).min(220.0);
    // A short race in a wide room is no wider than its cards need.
    let area =
        area.at_most(WIDE_LANE.max(lane * (2.2 + 0.8 * f32::from(goal))), lane * seats as f32);
    let race = layout.add(Id::TABLE, Id::only("race"), area, Part::Race);
    for seat in 0..seats {
        // Play goes down the lanes, and ends at the player's own, next to their hand.
        let row = screen.common.you.map_or(seat, |you| (seat + seats - you - 1) % seats);
        one_lane(layout, race, screen, seat, area.row(row, seats, gap));
    }
}

fn one_lane(layout: &mut Layout, race: Id, screen: &Screen<State>, seat: Seat, whole: Place) {
    let (table, lane) = (&screen.table, &screen.table.lanes[seat]);
    let own = screen.common.you.or(table.hand.as_ref().map(|_| table.view.seat));
    let (leads, is_target) = (lane.leads || lane.has_won, lane.is_target);
    let marks =
        LaneMarks { is_own: own == Some(seat), is_to_move: lane.is_to_move, leads, is_target };
    let group = layout.add(race, Id("lane", seat, 0), whole, Part::Lane(seat, marks));

    let padding = (whole.h * 0.05).clamp(1.0, 8.0);
    let mut area = whole.inset(padding.max(GAP), padding);
    let width = (whole.h * 0.64).min(whole.w * 0.11).clamp(18.0, 88.0);
    let face = area.cut_left(width).square();
    let (mood, score) = (recent::mood(screen, seat), table.view.board.stacks[seat].tallest());
    layout.add_text(
        group,
        Id::face(seat),
        face,
        face.w,
        Part::Face { seat, mood, score, is_crowned: leads },
    );
    area.cut_left(width * 0.2);

    let (name, last_turn) = if whole.w >= WIDE_LANE {
        let side = area.cut_left((whole.w * 0.17).clamp(104.0, 180.0));
        let side = side.at_most(side.w - GAP, (side.w * 0.34).max(38.0));
        (side.row(0, 2, 0.0), side.row(1, 2, 0.0))
    } else {
        let mut head = area.cut_top((whole.h * 0.23).clamp(11.0, 20.0));
        (head.cut_left(head.w * 0.45), head)
    };
    let font = name.h * 0.78;
    layout.add_text(
        group,
        Id("name", seat, 0),
        name,
        font,
        Part::Name { seat, hand_size: lane.hand_size },
    );
    let turn = recent::last_turn(screen, seat);
    if !turn.is_empty() {
        let font = font * 0.92;
        let part = Part::LastTurn(turn.clone(), deeds(&turn, last_turn.w / font));
        layout.add_text(group, Id("last-turn", seat, 0), last_turn, font, part);
    }

    let goal = table.view.board.options.goal;
    // A win on a blocked stack leaves two that are not blocked, and the rail is then the winner's.
    let active = lane.stacks.iter().rfind(|it| !it.stack.blocked);
    let stuck = Vec::from_iter(lane.stacks.iter().filter(|&it| Some(it) != active));
    let tallest_card = (area.w / f32::from(goal) - 1.0) * TALL;
    let share = if active.is_none() { 0.68 } else { 0.47 + 0.03 * stuck.len() as f32 };
    let rows =
        blocked::Rows::fitting(stuck.len(), area.w, (area.h * share).max(area.h - tallest_card));
    let mut area = area.at_most(area.w, tallest_card + rows.height());
    let below = area.cut_bottom(rows.height());
    let rail = Part::Rail { goal, is_close: lane.is_close };
    let font = (area.w / f32::from(goal) * 0.5).min(area.h * 0.7).min(40.0);
    layout.add_text(group, Id("rail", seat, 0), area, font, rail);
    if lane.stacks.is_empty() {
        layout.add(group, Id("no-stacks", seat, 0), area, Part::NoStacks);
    }
    if let Some(laid) = active {
        run(layout, group, seat, laid, goal, area, leads);
    }
    rows.lay_out(layout, group, seat, &stuck, goal, below);
    layout.add(group, Id("lane-button", seat, 0), whole, Part::LaneButton { seat, is_target });
}

/// The active stack, with each card on the place of its rank.
fn run(
    layout: &mut Layout,
    lane: Id,
    seat: Seat,
    laid: &LaidStack,
    goal: Rank,
    rail: Place,
    leads: bool,
) {
    let step = |rank: Rank| rail.column(usize::from(rank - ACE), goal.into(), 1.0);
    let top = laid.stack.top;
    let whole = Place { w: step(top.rank()).right() - rail.x, ..rail };
    let group = layout.add(lane, stack_id(seat, top.suit()), whole, Part::Stack(laid.clone()));
    for rank in ACE..=top.rank() {
        let card = Card::new(rank, top.suit());
        let id = Id("laid", seat, card.index());
        let picture =
            layout.add_picture(id, Some(card), step(rank).card(), 400 + usize::from(rank));
        (picture.from, picture.to) = (Some(group), Some(group));
        picture.mark("leading", leads && card == top);
    }
    layout.add(group, Id("top", seat, 0), step(top.rank()).card(), Part::Named(top));
    if let Some(&next) = laid.needs.first() {
        let place = step(next.rank()).at_most(rail.h * 1.2, rail.h);
        let font = (place.w * 0.55).min(place.h * 0.7);
        layout.add_text(group, Id("next", seat, 0), place, font, Part::Next(next));
    }
}

/// As many as fit in `room` ems. Plays come before discards, so it is those that are left out.
fn deeds(turn: &[Event], mut room: f32) -> Vec<Deed> {
    let (mut deeds, mut last_icon) = (Vec::new(), None);
    for (index, &event) in turn.iter().enumerate() {
        let (icon, card) = match (event, turn.get(index + 1)) {
            // A run shows as its top card.
            (Event::Built { .. }, Some(Event::Built { .. })) => continue,
            (Event::Built { card, .. }, _) => ("up", card),
            (Event::Took { card, .. }, _) => ("undo", card),
            (Event::Blocked { card, .. }, _) => ("block", card),
            (Event::Killed { top, .. }, _) => ("close", top),
            (Event::Discarded { card, .. }, _) => ("bin", card),
            _ => continue,
        };
        let is_new = last_icon.replace(icon) != Some(icon);
        room -= if is_new { 1.3 } else { 0.0 } + if card.rank() == 10 { 2.7 } else { 2.2 };
        if room < 0.0 {
            break;
        }
        deeds.push(Deed(is_new.then_some(icon), card));
    }
    deeds
}
