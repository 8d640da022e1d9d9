//! The ledge: the player's prompt, hand and buttons, or in a replay the open hands.

use super::zones::Zones;
use super::{Layout, Part};
use crate::layout::{GAP, Id, Moment, Place, Size, TOUCH};
use crate::rules::stacked::State;
use crate::session::Overlay;
use crate::session::stacked::{Hand, Held, Table, log};

pub fn seat(layout: &mut Layout, moment: &Moment<State>, zones: &Zones, size: Size) {
    let (screen, table) = (moment.screen, &moment.screen.table);
    let ledge = layout.add(
        Id::TABLE,
        Id::only("ledge"),
        zones.seat,
        Part::Ledge { is_beside: zones.is_beside },
    );
    layout.seat = zones.seat;
    let mut area = zones.seat.inset(GAP, 0.0);
    area.cut_top(3.0);
    if moment.is_replay {
        return open_hands(layout, ledge, table, area);
    }
    let Some(hand) = &table.hand else {
        if screen.common.overlay == Overlay::None {
            layout.add(ledge, Id::only("hands-hidden"), area, Part::HandsHidden);
        }
        return;
    };

    let buttons = area.cut_bottom(zones.button_rows as f32 * (zones.button + GAP));
    let mut line = area.cut_top((area.h - zones.fan.height()).max(zones.prompt));
    let pin = (!table.is_puzzle).then(|| line.cut_right(TOUCH).sized(TOUCH, TOUCH));
    let hurried_turns = screen.meanwhile.as_deref().map(|events| log::turns(events).count());
    let prompt =
        Part::Prompt { says: hand.says.clone(), events: screen.events.len(), hurried_turns };
    let font = (line.w / size.text * 0.041).clamp(11.0, 17.0) * size.text;
    layout.add_text(ledge, Id::only("prompt"), line, font, prompt);
    if let Some(place) = pin.filter(|_| hand.cards.iter().any(|card| card.is_selected)) {
        layout.add(ledge, Id::only("pin"), place, Part::Pin { is_on: hand.is_selection_pinned });
    }
    zones.fan.lay_out(layout, ledge, hand, area);
    let buttons = Place { h: buttons.h - GAP, ..buttons.at_most(736.0 * size.text, buttons.h) };
    actions(layout, ledge, hand, table.is_puzzle, buttons, zones.button_rows);
}

/// Play and Discard never move. Other blocks take the place of Draw, which is over by then, and then of Fast-forward.
fn actions(layout: &mut Layout, ledge: Id, hand: &Hand, is_puzzle: bool, area: Place, rows: usize) {
    let group = layout.add(ledge, Id::only("actions"), area, Part::Actions);
    let count = if is_puzzle { 3 } else { 4 };
    let from_end = |back: usize| area.cell(count - back, count, count.div_ceil(rows), GAP);
    let (first, draw, blocks) = (from_end(count), from_end(3), &hand.other_blocks);
    let font = |place: Place| (place.w * 0.165).min(place.h * 0.36).max(10.0);
    let mut add = |id, place, part| layout.add_text(group, id, place, font(place), part);

    if !is_puzzle && blocks.len() < 2 {
        let (is_on, is_offered) = (hand.fast_forward, hand.is_idle);
        add(
            Id::only("fast-forward"),
            first,
            Part::FastForward { is_on, is_offered, is_narrow: first.w < 140.0 },
        );
    }
    if blocks.is_empty() {
        add(Id::only("draw"), draw, Part::Draw { is_lit: hand.can_draw });
    }
    add(Id::only("play"), from_end(2), Part::Play(hand.play.clone()));
    let room = if blocks.len() < 2 { draw } else { Place { w: draw.right() - first.x, ..first } };
    for (index, &(seat, card)) in blocks.iter().enumerate() {
        add(Id("block", seat, 0), room.column(index, blocks.len(), GAP), Part::Block(seat, card));
    }
    add(
        Id::only("discard-button"),
        from_end(1),
        Part::Discard { is_lit: hand.can_discard, suggested: hand.suggested },
    );
}

/// One hand alone leaves room over it for a review's finding.
fn open_hands(layout: &mut Layout, ledge: Id, table: &Table, area: Place) {
    let (mut area, count) = (area.inset(0.0, 2.0), table.open_hands.len());
    let group = layout.add(ledge, Id::only("open-hands"), area, Part::OpenHands);
    let rows = if count == 1 { area.cut_bottom(area.h * 0.36) } else { area };
    layout.middle = area;
    let options = table.view.board.options;
    for (index, &(seat, hand)) in table.open_hands.iter().enumerate() {
        let mut row = rows.row(index, count, 2.0);
        let group = layout.add(group, Id("open-hand", seat, 0), row, Part::OpenHand(seat));
        let name = row.cut_left((row.w * 0.16).clamp(48.0, 110.0));
        layout.add_text(
            group,
            Id("open-name", seat, 0),
            name,
            (name.w * 0.2).clamp(11.0, 16.0),
            Part::OpenName(seat),
        );
        let places = hand.len().max(usize::from(options.hand + options.draw));
        row.w = row.w.min(places as f32 * row.h * 0.78);
        for (at, Held(card, copy)) in Held::all(hand).enumerate() {
            let (id, place) =
                (Id("open", seat, card.index() * 4 + copy), row.column(at, places, 1.0).card());
            layout.add(group, id, place, Part::Named(card));
            layout.add_picture(id, Some(card), place, 100).mark("lying", true).from =
                Some(Id::DECK);
        }
    }
}
