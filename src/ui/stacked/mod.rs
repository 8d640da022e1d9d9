//! STACKED! on screen.

mod board;
mod keyboard;
mod log;
mod look;
mod narration;

mod table;
mod tracker;
mod trophy;

use super::table::{GameUi, Handle, Look, Placed, keys};
use crate::layout::stacked::{Layout, Part, lay_out};
use crate::layout::{Moment, Size};
use crate::rules::stacked::{Event, State};
use crate::session::Screen;

use crate::session::stacked::Table;
use crate::ui::prelude::*;
use crate::ui::table::Board;
use crate::words::game::Names;
use log::Log;
use table::StackedTable;
use tracker::TrackerButton;

impl GameUi for State {
    type Part = Part;

    fn lay_out(moment: &Moment<State>, size: Size) -> Layout {
        lay_out(moment, size)
    }

    fn look(part: &Part, screen: &Screen<State>, names: &Names) -> Look {
        look::look(part, screen, names)
    }

    fn table(handle: Handle<State>) -> impl IntoView {
        view! { <StackedTable handle /> }
    }

    fn trophy(table: &Table, standings: &[Placed]) -> impl IntoView + use<> {
        standings.first().map(|winner| trophy::trophy(table, winner))
    }

    fn tools(handle: Handle<State>) -> impl IntoView {
        let has_hand = handle.part(|screen| screen.table.hand.is_some());
        view! { <If when=has_hand><TrackerButton handle /></If> }
    }

    fn replay_tools(board: Board<State>) -> impl IntoView {
        board::tools(board)
    }

    fn replay_cards(board: Board<State>) -> impl IntoView {
        board::moves(board)
    }

    fn shortcuts() -> Vec<keys::Shortcut> {
        keyboard::shortcuts()
    }

    fn narrate(events: &[Event], screen: &Screen<State>, names: &Names) {
        narration::narrate(events, screen, names);
    }

    fn recap(events: Vec<Event>, names: Names) -> impl IntoView {
        view! { <Log events names oldest_first=true /> }
    }
}
