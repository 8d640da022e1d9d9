//! Two to four people round one screen.

use crate::layout::{Place, Size, TALL, TOUCH};
use crate::rules::smokestack::Stage;
use crate::session::smokestack::Table;

/// Cuts the docks off the edges of `middle`, clockwise from the bottom.
pub fn docks(table: &Table, middle: &mut Place, size: Size) -> Vec<Place> {
    let (Size { width, height, .. }, count) = (size, table.docks.len());
    let is_trading = table.view.board.stage == Stage::Trading;
    let depth =
        |card: f32, line: f32| TOUCH + line + if is_trading { card * TALL + 14.0 } else { 0.0 };
    // At a keyboard, people sit side by side.
    let facing = |edge: Place, turn: f32| match turn {
        _ if table.is_upright => edge,
        90.0 | -90.0 => edge.sized(edge.h, edge.w).turned(turn),
        _ => edge.turned(turn),
    };

    if width >= 700.0 && height >= 600.0 {
        // On a tablet everybody has an edge.
        let depth = depth((width.min(height) * 0.1).min(120.0), 52.0);
        let side = if table.is_upright { depth.max(190.0) } else { depth };
        let [west, east] =
            if count > 2 { [middle.cut_left(side), middle.cut_right(side)] } else { [*middle; 2] };
        let [south, north] =
            [middle.cut_bottom(depth), middle.cut_top(depth)].map(|it| it.at_most(480.0, depth));
        let [west, east] =
            [west, east].map(|it| it.at_most(side, if table.is_upright { 280.0 } else { 480.0 }));
        let all = [south, facing(west, 90.0), facing(north, 180.0), facing(east, -90.0)];
        return if count == 2 { vec![all[0], all[2]] } else { all[..count].to_vec() };
    }
    let [south_west, north_west, north_east, south_east] = if size.is_low() {
        let side = match (count, is_trading) {
            (2, _) if !table.is_upright => depth((height * 0.19).min(64.0), 34.0),
            (_, true) => (width * 0.27).min(height * 0.7).max(148.0),
            (_, false) => (width * 0.19).max(140.0),
        };
        let (west, east) = (middle.cut_left(side), middle.cut_right(side));
        if count == 2 {
            return vec![facing(west, 90.0), facing(east, -90.0)];
        }
        [west.row(1, 2, 0.0), west.row(0, 2, 0.0), east.row(0, 2, 0.0), east.row(1, 2, 0.0)]
    } else {
        let depth = depth(
            (width / 8.0).min(height * 0.09).clamp(34.0, 76.0),
            (height * 0.075).clamp(30.0, 46.0),
        );
        let (south, north) = (middle.cut_bottom(depth), middle.cut_top(depth));
        if count == 2 {
            return vec![south, facing(north, 180.0)];
        }
        let first = if count == 3 { south } else { south.column(0, 2, 0.0) };
        [first, north.column(0, 2, 0.0), north.column(1, 2, 0.0), south.column(1, 2, 0.0)]
    };
    [south_west, facing(north_west, 180.0), facing(north_east, 180.0), south_east][..count].to_vec()
}
