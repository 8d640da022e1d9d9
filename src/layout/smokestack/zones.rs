//! How the room is shared. It changes only when the Mad Grab begins or ends, so no card moves under a finger.

use super::tabletop;
use crate::layout::{GAP, Moment, Place, Size, TALL, TOUCH};
use crate::rules::smokestack::{Stage, State};

/// Under this the square cannot be played, so the table scrolls instead.
const LEAST_MIDDLE: f32 = 54.0;
/// The height of the result when it is folded away, which then lies over the dock.
const FOLDED_RESULT: f32 = 108.0;

pub struct Zones {
    pub table: Place,
    pub rivals: Vec<Place>,
    /// Round a tabletop each dock has the shout instead, the right way up.
    pub shout: Option<Place>,
    pub middle: Place,
    /// Each is turned to face its player.
    pub docks: Vec<Place>,
}

impl Zones {
    pub fn new(moment: &Moment<State>, size: Size) -> Zones {
        let table = &moment.screen.table;
        let whole = Place::new(0.0, 0.0, size.width, size.height);
        let mut zones = Zones {
            table: whole,
            rivals: Vec::new(),
            shout: None,
            middle: whole,
            docks: Vec::new(),
        };
        if table.is_tabletop {
            zones.docks = tabletop::docks(table, &mut zones.middle, size);
            let columns = table.rivals.len().clamp(1, (zones.middle.w / 48.0) as usize);
            let height = (zones.middle.h * 0.1).clamp(26.0, 44.0);
            zones.rivals_above(table.rivals.len(), columns, height);
            return zones;
        }
        if size.is_low() {
            zones.on_its_side(moment, size);
        } else if size.is_wide() {
            zones.in_a_ring(moment, size);
        } else {
            zones.upright(moment, size);
        }
        zones.shout = Some(zones.middle.cut_top(shout_height(size)));
        zones
    }

    fn rivals_above(&mut self, count: usize, columns: usize, height: f32) {
        let area =
            self.middle.cut_top(count.div_ceil(columns) as f32 * (height + 2.0)).inset(2.0, 1.0);
        let area = area.at_most(columns as f32 * height * 3.4, area.h);
        self.rivals = (0..count).map(|index| area.cell(index, count, columns, 2.0)).collect();
    }

    fn upright(&mut self, moment: &Moment<State>, size: Size) {
        let (Size { width, height, text }, table) = (size, &moment.screen.table);
        let (count, stage) = (table.rivals.len(), table.view.board.stage);
        let shows_hands = moment.is_replay && stage == Stage::Trading;
        let most_abreast = (width / if shows_hands { 78.0 } else { 52.0 * text }) as usize;
        let columns = count.div_ceil(count.div_ceil(most_abreast.clamp(2, 6)));
        let plate = match (count <= 3, stage) {
            (true, Stage::Trading) => {
                (height * 0.14).clamp(if shows_hands { 44.0 } else { 54.0 }, 130.0)
            }
            (false, Stage::Trading) => (height * 0.09).clamp(40.0, 80.0),
            _ => (height * 0.05).clamp(30.0, 56.0),
        } * text.sqrt();
        let card = (width * 0.19).min(height * 0.114).clamp(TOUCH, 124.0);
        let controls = (TOUCH + 2.0 * GAP) * text * if text > 1.3 { 3.2 } else { 2.0 };
        let dock = match stage {
            _ if moment.is_replay => (height * 0.14).clamp(38.0, 120.0),
            Stage::Trading => controls + card * TALL + GAP,
            Stage::MadGrab => controls,
            Stage::Over => FOLDED_RESULT,
        };
        let least = count.div_ceil(columns) as f32 * (plate + 2.0)
            + shout_height(size)
            + LEAST_MIDDLE * text * text
            + dock;
        self.table.h = height.max(least);
        self.middle = self.table;
        self.docks = vec![self.middle.cut_bottom(dock).at_most(736.0 * text, dock)];
        self.rivals_above(count, columns, plate);
    }

    /// The rivals are to the left, and the dock to the right.
    fn on_its_side(&mut self, moment: &Moment<State>, Size { width, height, .. }: Size) {
        let (count, stage) =
            (moment.screen.table.rivals.len(), moment.screen.table.view.board.stage);
        let dock = match stage {
            _ if moment.is_replay => width * if stage == Stage::Trading { 0.22 } else { 0.16 },
            Stage::Trading => (width * 0.34).max(260.0),
            Stage::MadGrab => (width * 0.2).max(124.0),
            Stage::Over => 320.0,
        };
        self.docks = vec![self.middle.cut_right(dock)];
        if stage == Stage::Over && !moment.is_replay {
            return;
        }
        let least_height = if stage == Stage::Trading { 42.0 } else { 20.0 };
        let columns = count.div_ceil((height / least_height) as usize);
        let plate = if columns == 1 || moment.is_replay {
            (width * 0.16).max(80.0)
        } else {
            (width * 0.09).max(52.0)
        };
        let area = self.middle.cut_left(plate * columns as f32 + GAP).inset(2.0, 2.0);
        let area = area.at_most(area.w, count.div_ceil(columns) as f32 * 76.0);
        self.rivals = (0..count).map(|index| area.cell(index, count, columns, 2.0)).collect();
    }

    /// The rivals sit up the left side, along the top and down the right, which is clockwise from the player.
    fn in_a_ring(&mut self, moment: &Moment<State>, Size { width, height, .. }: Size) {
        const APART: f32 = 12.0;
        let count = moment.screen.table.rivals.len();
        let dock = (height * 0.22).clamp(if moment.is_replay { 90.0 } else { 130.0 }, 200.0);
        self.docks = vec![self.middle.cut_bottom(dock).at_most(1180.0, dock)];
        self.middle = self.middle.at_most(height * 1.8, height).inset(APART, APART);
        let (beside, plate_width) = ((count + 1) / 3, (width * 0.22).min(330.0));
        let (above, plate_height) =
            (count - 2 * beside, (height * if count <= 3 { 0.17 } else { 0.12 }).min(170.0));
        let column =
            |side: Place| side.at_most(side.w, beside as f32 * (plate_width * 0.56 + APART));
        let (left, right) =
            (column(self.middle.cut_left(plate_width)), column(self.middle.cut_right(plate_width)));
        self.middle = self.middle.inset(APART, 0.0);
        let top = self.middle.cut_top(if above > 0 { plate_height } else { 0.0 });
        let top = top.at_most(above as f32 * plate_width, top.h);
        self.rivals.extend((0..beside).rev().map(|index| left.row(index, beside, APART)));
        self.rivals.extend((0..above).map(|index| top.column(index, above, APART)));
        self.rivals.extend((0..beside).map(|index| right.row(index, beside, APART)));
    }
}

fn shout_height(size: Size) -> f32 {
    (size.height * 0.06).clamp(24.0, 52.0)
}
