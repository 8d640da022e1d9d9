//! Smokestack on screen.

mod keyboard;
mod log;
mod look;
mod narration;
mod table;
mod won_sets;

use super::table::{GameUi, Handle, Look, Placed, keys};
use crate::layout::Detail;
use crate::layout::smokestack::{Layout, Part, lay_out};
use crate::layout::{Moment, Size};
use crate::rules::smokestack::{Event, State};
use crate::session::Screen;
use crate::session::smokestack::Table;
use crate::ui::art::CardFace;
use crate::ui::prelude::*;
use crate::ui::table::Board;
use crate::words::game::Names;
use log::LogButton;
use table::SmokestackTable;

impl GameUi for State {
    type Part = Part;

    fn lay_out(moment: &Moment<State>, size: Size) -> Layout {
        lay_out(moment, size)
    }

    fn look(part: &Part, screen: &Screen<State>, names: &Names) -> Look {
        look::look(part, screen, names)
    }

    fn table(handle: Handle<State>) -> impl IntoView {
        view! { <SmokestackTable handle /> }
    }

    fn trophy(table: &Table, standings: &[Placed]) -> impl IntoView + use<> {
        won_sets::chimneys(table, standings)
    }

    fn tools(handle: Handle<State>) -> impl IntoView {
        view! { <LogButton handle /> }
    }

    /// The set that was not made.
    fn replay_cards(board: Board<State>) -> impl IntoView {
        let set = memo(move || {
            board.studied.read().as_ref()?.as_ref()?.set_at(board.watching.playhead.get().position)
        });
        let face = |card| view! { <CardFace card detail=Detail::Mini /> };
        view! { <span class="unmade-set">{move || set.get().unwrap_or_default().iter().map(face).collect_view()}</span> }
    }

    fn shortcuts() -> Vec<keys::Shortcut> {
        keyboard::shortcuts()
    }

    fn narrate(events: &[Event], screen: &Screen<State>, names: &Names) {
        for &event in events.iter() {
            narration::narrate(event, &screen.table, names);
        }
    }
}
