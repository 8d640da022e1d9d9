//! A lane's blocked stacks, under its rail and to the rail's scale.
//!
//! Each is a bar of its true length, and over the bar's end a tag: its top card, the blocker lying sideways, and the
//! cards that would free it. Stacks share a row when the lane is low, and their tags then make way for each other.

use super::{Layout, Part, stack_id};
use crate::cards::Rank;
use crate::layout::{Id, Place, TALL};
use crate::rules::Seat;
use crate::session::stacked::LaidStack;

// These are in heights of a tag.
const TOP: f32 = 1.8;
const BLOCKER: f32 = 1.25;
const FREES: f32 = 2.05;
const WIDTH: f32 = TOP + BLOCKER + FREES + 0.15;
/// The bars of a row share this.
const BARS: f32 = 0.32;
const ABOVE: f32 = 0.12;

const TALLEST_TAG: f32 = 40.0;

#[derive(Clone, Copy, Default)]
pub struct Rows {
    rows: usize,
    /// A tag's height.
    tag: f32,
}

impl Rows {
    /// The arrangement of `count` stacks with the largest tags.
    pub fn fitting(count: usize, width: f32, height: f32) -> Rows {
        let arranged = |abreast: usize| {
            let rows = Rows { rows: count.div_ceil(abreast), tag: 1.0 };
            let tag = (height / rows.height()).min(width / (abreast as f32 * WIDTH));
            // One stack alone must not push the active one aside.
            Rows { tag: tag.min(TALLEST_TAG).min(width / 16.0), ..rows }
        };
        (1..=count).rev().map(arranged).max_by(|a, b| a.tag.total_cmp(&b.tag)).unwrap_or_default()
    }

    pub fn height(self) -> f32 {
        self.rows as f32 * self.tag * (ABOVE + 1.0 + BARS)
    }

    /// The stacks come shortest first.
    pub fn lay_out(
        self,
        layout: &mut Layout,
        lane: Id,
        seat: Seat,
        stacks: &[&LaidStack],
        goal: Rank,
        area: Place,
    ) {
        let length = |laid: &LaidStack| area.w * f32::from(laid.stack.height()) / f32::from(goal);
        for row in 0..self.rows {
            // Neighbours in length go in different rows, where they need not make way.
            let stacks: Vec<_> = stacks.iter().skip(row).step_by(self.rows).collect();
            let mut bars = area.row(self.rows - 1 - row, self.rows, 0.0);
            bars.cut_top(self.tag * ABOVE);
            let tags = bars.cut_top(self.tag);
            let mut free_from = area.x;
            for (index, laid) in stacks.iter().enumerate() {
                let last_start = area.right() - (stacks.len() - index) as f32 * WIDTH * self.tag;
                let x = (area.x + length(laid) - TOP * self.tag).max(free_from).min(last_start);
                free_from = x + WIDTH * self.tag;
                let bar = Place { w: length(laid), ..bars.row(index, stacks.len(), 0.0) };
                one_stack(layout, lane, seat, laid, Place { x, w: WIDTH * self.tag, ..tags }, bar);
            }
        }
    }
}

fn one_stack(
    layout: &mut Layout,
    lane: Id,
    seat: Seat,
    laid: &LaidStack,
    mut tag: Place,
    bar: Place,
) {
    let (top, unit) = (laid.stack.top, tag.h);
    let id = |name| Id(name, seat, top.suit() as usize);
    let group = layout.add(lane, stack_id(seat, top.suit()), tag, Part::Stack(laid.clone()));
    layout.add(group, id("length"), bar, Part::Length(top.suit(), top.rank()));
    layout.add_text(
        group,
        id("blocked-top"),
        tag.cut_left(TOP * unit),
        unit * 0.8,
        Part::BlockedTop(top),
    );
    let place = tag.cut_left(BLOCKER * unit).sized(unit * 0.84, unit * 0.84 * TALL).turned(90.0);
    if let Some(blocker) = laid.stack.blocker() {
        layout.add(group, id("blocker"), place, Part::Named(blocker));
        layout.add_picture(id("blocker"), Some(blocker), place, 450).mark("blocker", true);
    }
    layout.add_text(
        group,
        id("frees"),
        tag.cut_left(FREES * unit),
        unit * 0.72,
        Part::Frees(laid.needs.clone()),
    );
}
