//! Smokestack on screen.

mod dock;
mod flights;
mod keyboard;
mod log;
mod middle;
mod narration;
mod plate;
mod shout;
mod slot;
mod won_sets;

use super::table::{GameUi, Handle, Placed, Watching, keys};
use crate::platform::flights::Scene;
use crate::platform::{dom, time};
use crate::rules::smokestack::{Event, Stage, State};
use crate::session::smokestack::Table;
use crate::session::{Overlay, Screen};
use crate::ui::prelude::*;
use crate::words::game::{self, Names};
use dock::Dock;
use log::LogButton;
use middle::Middle;
use plate::Rival;
use shout::Shout;

/// A chimney fills its plate at this many points, until somebody has more.
const TALL_CHIMNEY: u8 = 6;

impl GameUi for State {
    fn table(handle: Handle<State>, children: Children) -> impl IntoView {
        view! { <SmokestackTable handle>{children()}</SmokestackTable> }
    }

    fn trophy(table: &Table, standings: &[Placed]) -> impl IntoView + use<> {
        won_sets::chimneys(table, standings)
    }

    fn tools(handle: Handle<State>) -> impl IntoView {
        view! { <LogButton handle /> }
    }

    fn shortcuts() -> Vec<keys::Shortcut> {
        keyboard::shortcuts()
    }

    fn fly_deal(table: &Table, scene: &Scene) {
        flights::deal(table, scene);
    }

    fn fly(events: &[Event], table: &Table, scene: &Scene) {
        for &event in events.iter() {
            flights::fly(event, table, scene);
        }
    }

    fn narrate(events: &[Event], screen: &Screen<State>, names: &Names) {
        for &event in events.iter() {
            narration::narrate(event, &screen.table, names);
        }
    }
}

/// A curtain among the children takes the hand's place, and a veil lies over the middle.
#[component]
fn SmokestackTable(handle: Handle<State>, children: Children) -> impl IntoView {
    if use_context::<Watching>().is_none() {
        keyboard::listen(handle);
    }
    let changes = handle.part(|screen| (screen.common.overlay, screen.events.len()));
    effect(move || {
        changes.track();
        time::next_frame(|| {
            if dom::focus_is_lost() {
                dom::focus(".scramble .card-button");
            }
        });
    });
    // A rival's place changes when the device is passed on, so it is part of the key.
    let rivals = handle.part(|screen| {
        screen.table.rivals.iter().map(|rival| rival.0).enumerate().collect::<Vec<_>>()
    });
    let docks =
        handle.part(|screen| screen.table.docks.iter().map(|dock| dock.seat).collect::<Vec<_>>());
    let tallest = handle.part(|screen| {
        screen.table.plates.iter().map(|plate| plate.points).fold(TALL_CHIMNEY, u8::max)
    });
    let is_replay = use_context::<Watching>().is_some();
    let outcome = handle.part(move |screen| {
        let winners = screen.table.view.board.winners();
        (is_replay && !winners.is_empty()).then(|| game::winners(winners, &handle.names.read()))
    });
    view! {
        <div class=handle.part(class) style:--tallest=move || tallest.get().to_string()>
            <div class="rivals" role="group" aria-label=t!("smokestack-rivals")>
                <Each each=move || rivals.get() key=|rival| *rival let:rival>
                    <Rival handle seat=rival.1 index=rival.0 count=rivals.read_untracked().len() />
                </Each>
            </div>
            <Shout handle />
            <Middle handle />
            <Each each=move || docks.get() key=|seat| *seat let:seat><Dock handle seat /></Each>
            <IfSome some=outcome let:outcome><h2 class="outcome">{outcome}</h2></IfSome>
            {children()}
        </div>
    }
}

fn class(screen: &Screen<State>) -> String {
    let table = &screen.table;
    let layout = match (table.is_tabletop, table.is_upright) {
        (false, _) => "facing",
        (true, false) => "tabletop",
        (true, true) => "tabletop upright",
    };
    let stage = match table.view.board.stage {
        Stage::Trading => "trading",
        Stage::MadGrab => "grabbing",
        Stage::Over => "over",
    };
    let crowd = match table.rivals.len() {
        ..=3 => "few",
        4..=6 => "company",
        _ => "crowd",
    };
    let curtain =
        if matches!(screen.common.overlay, Overlay::Curtain(_)) { "curtained" } else { "" };
    format!("scramble {layout} {stage} {crowd} {curtain} docks-{}", table.docks.len())
}
