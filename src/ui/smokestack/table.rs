//! The Smokestack table: what a touch on each part means.

use super::keyboard;
use super::won_sets::WonSets;
use crate::layout::smokestack::Part;
use crate::platform::{dom, time};
use crate::rules::smokestack::{Stage, State};
use crate::session::smokestack::{Input, Spot, Target};
use crate::ui::prelude::*;
use crate::ui::table::{Handle, Layer, Touch, Watching};

#[component]
pub fn SmokestackTable(handle: Handle<State>) -> impl IntoView {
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
    let on_touch = move |touch| {
        if let Some(input) = input(touch) {
            handle.input(input);
        }
    };
    let is_over = handle.part(|screen| screen.table.view.board.stage == Stage::Over);
    view! { <Layer handle on_touch><If when=is_over><WonSets handle /></If></Layer> }
}

fn input(touch: Touch<Part>) -> Option<Input> {
    let target = |part| match part {
        Part::Card(spot @ (Spot::Hand(..) | Spot::Square(_)), ..) => Some(Target::Spot(spot)),
        Part::Dock { seat, .. } => Some(Target::Dock(seat)),
        _ => None,
    };
    Some(match touch {
        Touch::Tap(Part::Card(spot, ..)) => Input::Tap(spot),
        Touch::Lift(Part::Card(spot, ..)) => Input::Lift(spot),
        Touch::Drop(Part::Card(spot, ..), under) => {
            Input::Drop(spot, under.into_iter().find_map(target))
        }
        Touch::Tap(Part::Call { seat, call, .. }) => Input::Press(seat, call.action),
        Touch::Tap(Part::Sort { by_suit, .. }) => Input::SortBySuit(by_suit),
        Touch::Tap(Part::Claim { seat, .. }) => Input::ClaimPile(seat),
        _ => return None,
    })
}
