//! STACKED! on screen.

mod flights;
mod hand;
mod keyboard;
mod lanes;
mod log;
mod narration;
mod piles;
mod review;
mod track;
mod tracker;
mod trophy;

use super::table::{GameUi, Handle, Placed, Watching, keys};
use crate::platform::flights::Scene;
use crate::rules::stacked::{Event, State};
use crate::session::replay::Replay;
use crate::session::stacked::Table;
use crate::session::{Overlay, Screen};
use crate::ui::prelude::*;
use crate::words::game::Names;
use hand::OwnSeat;
use lanes::Race;
use log::Log;
use piles::Piles;
use review::OpenHands;
use tracker::TrackerButton;

impl GameUi for State {
    fn table(handle: Handle<State>, children: Children) -> impl IntoView {
        view! { <StackedTable handle>{children()}</StackedTable> }
    }

    fn trophy(table: &Table, standings: &[Placed]) -> impl IntoView + use<> {
        standings.first().map(|winner| trophy::trophy(table, winner))
    }

    fn tools(handle: Handle<State>) -> impl IntoView {
        let has_hand = handle.part(|screen| screen.table.hand.is_some());
        view! { <If when=has_hand><TrackerButton handle /></If> }
    }

    fn replay_tools(handle: Handle<State>, replay: StoredValue<Replay<State>>) -> ViewFn {
        review::tools(handle, replay)
    }

    fn shortcuts() -> Vec<keys::Shortcut> {
        keyboard::shortcuts()
    }

    fn fly_deal(table: &Table, scene: &Scene) {
        flights::deal(&table.view, scene);
    }

    fn fly(events: &[Event], table: &Table, scene: &Scene) {
        flights::fly(events, &table.view, scene);
    }

    fn narrate(events: &[Event], screen: &Screen<State>, names: &Names) {
        narration::narrate(events, screen, names);
    }

    fn recap(events: Vec<Event>, names: Names) -> impl IntoView {
        view! { <Log events names oldest_first=true /> }
    }
}

#[component]
fn StackedTable(handle: Handle<State>, children: Children) -> impl IntoView {
    keyboard::listen(handle);
    narration::chime_at_decisions(handle);
    let hand = handle.part(|screen| screen.table.hand.clone());
    let is_over = handle.part(|screen| screen.common.overlay == Overlay::Result);
    let is_replay = use_context::<Watching>().is_some();
    view! {
        <div class="stacked" class:racing=handle.part(|screen| screen.common.is_racing)>
            <Race handle />
            <Piles handle />
            <div class="stacked-seat" data-empty=move || (!is_over.get()).then(|| t!("stacked-hands-hidden"))>
                <WhileSome value=hand let:hand><OwnSeat handle hand /></WhileSome>
                {is_replay.then(|| view! { <OpenHands handle /> })}
                {children()}
            </div>
        </div>
    }
}
