//! Smokestack on screen.

mod dock;
mod flights;
mod keyboard;
mod middle;
mod narration;
mod plate;
mod slot;
mod ticker;

use leptos::prelude::*;

use super::table::{Drawn, Handle, keys};
use crate::platform::flights::Scene;
use crate::platform::{dom, time};
use crate::rules::smokestack::{Event, Stage, State};
use crate::session::Screen;
use crate::session::smokestack::Table;
use crate::words::game::{self, Names};
use crate::words::t;
use dock::Dock;
use middle::Middle;
use plate::Rival;
use ticker::Ticker;

impl Drawn for State {
    fn table(handle: Handle<State>, children: Children) -> impl IntoView {
        view! { <SmokestackTable handle>{children()}</SmokestackTable> }
    }

    fn shortcuts() -> Vec<keys::Shortcut> {
        keyboard::shortcuts()
    }

    fn fly_deal(table: &Table, scene: &Scene) {
        flights::deal(table, scene);
    }

    fn fly(events: &[Event], table: &Table, scene: &Scene) {
        events.iter().for_each(|&event| flights::fly(event, table, scene));
    }

    fn narrate(events: &[Event], screen: &Screen<State>, names: &Names) {
        events.iter().for_each(|&event| narration::narrate(event, &screen.table, names));
    }
}

/// A result or a curtain among the children takes the hand's place, and a veil lies over the middle.
#[component]
fn SmokestackTable(handle: Handle<State>, children: Children) -> impl IntoView {
    keyboard::listen(handle);
    let changes = handle.part(|screen| (screen.overlay, screen.events.len()));
    Effect::new(move || {
        changes.track();
        time::next_frame(|| _ = dom::focus_is_lost().then(|| dom::focus(".scramble .card-button")));
    });
    // A rival's place changes when the device is passed on, so it is part of the key.
    let rivals = handle.part(|screen| {
        screen.table.rivals.iter().map(|rival| rival.0).enumerate().collect::<Vec<_>>()
    });
    let docks =
        handle.part(|screen| screen.table.docks.iter().map(|dock| dock.seat).collect::<Vec<_>>());
    let outcome = handle.part(move |screen| {
        let winners = screen.table.view.board.winners();
        (screen.replay.is_some() && !winners.is_empty())
            .then(|| game::winners(winners, &handle.names.read()))
    });
    view! {
        <div class=handle.part(|screen| class(&screen.table))>
            <div class="rivals" role="group" aria-label=t!("smokestack-rivals")>
                <For each=move || rivals.get() key=|rival| *rival let:rival>
                    <Rival handle seat=rival.1 index=rival.0 count=rivals.read_untracked().len() />
                </For>
            </div>
            <Ticker handle />
            <Middle handle />
            <For each=move || docks.get() key=|seat| *seat let:seat><Dock handle seat /></For>
            <ShowLet some=outcome let:outcome><h2 class="outcome">{outcome}</h2></ShowLet>
            {children()}
        </div>
    }
}

fn class(table: &Table) -> String {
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
    format!("scramble {layout} {stage} {crowd} docks-{}", table.docks.len())
}
