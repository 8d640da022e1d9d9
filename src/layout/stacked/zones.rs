//! How the room is shared between the race, the piles and the seat. The cards in play make no difference to that.

use super::fan::Fan;
use super::piles;
use crate::layout::{GAP, Moment, Place, Size, TOUCH};
use crate::rules::stacked::State;

/// Under this a lane cannot be read, so the table scrolls instead.
const LEAST_LANE: f32 = 27.0;
/// Four buttons and a hand of twelve need this width.
const LEAST_SEAT: f32 = 320.0;

pub struct Zones {
    pub table: Place,
    pub race: Place,
    pub tip: Option<Place>,
    pub piles: Place,
    pub pile_row: f32,
    pub seat: Place,
    pub is_beside: bool,
    pub fan: Fan,
    pub prompt: f32,
    pub button_rows: usize,
    pub button: f32,
}

impl Zones {
    pub fn new(moment: &Moment<State>, size: Size) -> Zones {
        let (Size { width, height, text }, table) = (size, &moment.screen.table);
        let (options, lanes) = (table.view.board.options, table.lanes.len() as f32);
        let (is_low, is_wide) = (size.is_low(), size.is_wide());
        let margin = if is_wide { (width / 2.0 - 680.0).max(16.0) } else { 0.0 };
        let seat_width = match (is_low, is_wide) {
            (true, _) => (width * 0.46).max(LEAST_SEAT),
            (_, true) => (width - 2.0 * margin) * 0.66,
            _ => width,
        };
        let piles_width = if is_wide { width - 2.0 * margin - seat_width } else { seat_width };
        let pile_row = (height * if is_wide { 0.15 } else { 0.11 }).clamp(TOUCH, 130.0);
        let mut piles_height = piles::height(table, piles_width, pile_row);

        let button_rows = if seat_width < 300.0 * text { 2 } else { 1 };
        let button = (TOUCH * text.sqrt()).max(if is_wide { 50.0 } else { 0.0 });
        let prompt = TOUCH * text * text.sqrt();
        let round_the_fan = 3.0 + prompt + button_rows as f32 * (button + GAP);
        let held = table.hand.as_ref().map_or(0, |hand| hand.places);
        let places = held.max(usize::from(options.hand + options.draw));
        let card =
            if is_low { 64.0 } else { (height * 0.11).min(seat_width * 0.145).clamp(36.0, 116.0) };
        let mut fan = Fan::new(places, seat_width - 2.0 * GAP, card);
        // On its side, the piles go under the race if the hand would otherwise be too small.
        let piles_are_beside =
            is_low && fan.within(height - round_the_fan - piles_height).card >= 34.0;
        if is_low && !piles_are_beside && !moment.is_replay {
            piles_height = piles::height(table, width - seat_width, pile_row);
        }
        if is_low {
            let taken = round_the_fan + if piles_are_beside { piles_height } else { 0.0 };
            fan = fan.within(height - taken);
        }
        let least_race = lanes * LEAST_LANE * text * text;
        let seat_height = if moment.is_replay {
            let wanted = 4.0 * (height * 0.085).clamp(26.0, 64.0) + 2.0 * GAP;
            wanted.min(height - piles_height - least_race).max(80.0)
        } else {
            round_the_fan + fan.height()
        };

        let least_height = match (is_low, is_wide) {
            (true, _) => {
                least_race + if piles_are_beside || moment.is_replay { 0.0 } else { piles_height }
            }
            (_, true) => least_race + seat_height,
            _ => least_race + piles_height + seat_height,
        };
        // Somebody who watches a live game has no seat, so the race takes its room.
        let is_watched = moment.screen.common.is_watched && !moment.is_replay;
        let whole = Place::new(0.0, 0.0, width, height.max(least_height));
        let mut race = whole.inset(margin, 0.0);
        let (piles, seat) = if is_watched {
            let piles_height = piles::height(table, race.w, pile_row);
            (race.cut_bottom(piles_height + GAP).at_most(720.0, piles_height), Place::default())
        } else if is_low {
            let mut seat = race.cut_right(seat_width);
            let piles = if piles_are_beside || moment.is_replay {
                seat.cut_top(piles_height)
            } else {
                race.cut_bottom(piles_height)
            };
            (piles, seat)
        } else if is_wide {
            let mut seat = race.cut_bottom(seat_height.max(piles_height));
            (seat.cut_left(piles_width).at_most(piles_width, piles_height), seat)
        } else {
            let seat = race.cut_bottom(seat_height);
            (race.cut_bottom(piles_height), seat)
        };

        // A tip borrows from the race, so that it covers nothing and no button moves.
        let tip_height = if race.w < 300.0 { 46.0 } else { 34.0 } * text * text;
        let has_tip = moment.recent.tip.is_some() && race.h - tip_height >= least_race;
        let tip = has_tip.then(|| race.cut_bottom(tip_height).inset(GAP, 1.0));
        Zones {
            table: whole,
            race,
            tip,
            piles,
            pile_row,
            seat,
            is_beside: is_low,
            fan,
            prompt,
            button_rows,
            button,
        }
    }
}
