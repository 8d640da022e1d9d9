//! The log, in a dialog.

use super::won_sets::WonSets;
use crate::rules::smokestack::State;
use crate::session::Screen;
use crate::ui::prelude::*;
use crate::ui::table::{Handle, Sentences};
use crate::words::game::Names;
use crate::words::smokestack as words;

const MOST_LINES: usize = 40;

/// Newest first.
fn sentences(screen: &Screen<State>, names: &Names) -> Vec<String> {
    let missed = screen.too_late.map(|miss| words::too_late(miss, names));
    let events = screen.events.iter().rev().filter_map(|&event| words::event(event, names));
    let lines: Vec<_> = missed.into_iter().chain(events).take(MOST_LINES).collect();
    if lines.is_empty() { vec![t!("smokestack-log-empty")] } else { lines }
}

#[component]
pub fn LogButton(handle: Handle<State>) -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <Button label=t!("log") icon="list" class="quiet icon-only" on_press=move || is_open.set(true) />
        <Popup is_open title=t!("log")>
            <WonSets handle />
            <Sentences lines=handle.peek(|screen| sentences(screen, &handle.names.read_untracked())) />
        </Popup>
    }
}
