//! The replay of Smokestack, at its own table.

use leptos::prelude::*;

use super::console::SHORTCUTS;
use super::viewer::Viewer;
use crate::rules::GameKind;
use crate::rules::smokestack::State;
use crate::table::replay::Reel;
use crate::ui::kit::watch;
use crate::ui::smokestack::{Scramble, SmokestackTable};
use crate::ui::stage::Frame;

pub fn table(
    viewer: Viewer,
    reel: StoredValue<Reel<State>>,
    note: String,
    tools: ViewFn,
) -> AnyView {
    let table = Scramble::new(viewer.sitting(reel));
    watch(move || table.now.set(viewer.clock.get()));
    view! {
        <Frame kind=GameKind::Smokestack shortcuts=SHORTCUTS note tools><SmokestackTable table /></Frame>
    }
    .into_any()
}
