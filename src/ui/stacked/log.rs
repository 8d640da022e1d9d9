//! The log, in a dialog.

use leptos::either::Either;

use crate::rules::stacked::{Event, MAX_SEATS, State};
use crate::session::stacked::log::{self, LogLine};
use crate::ui::prelude::*;
use crate::ui::table::{Handle, keys};
use crate::words::game::Names;
use crate::words::stacked as words;

const MOST_LINES: usize = 150;

#[component]
pub fn LogPopup(handle: Handle<State>, is_open: RwSignal<bool>) -> impl IntoView {
    keys::on("l", move || is_open.set(true));
    view! {

        <Popup is_open title=t!("stacked-log-title")>
            {
                let events = handle.part(|screen| screen.events.clone());
                move || view! { <Log events=events.read().to_vec() names=handle.names.get() /> }
            }
        </Popup>
    }
}

/// The turns as a list, in which a run of idle ones can be unfolded.
#[component]
pub fn Log(
    events: Vec<Event>,
    names: Names,
    #[prop(optional)] oldest_first: bool,
) -> impl IntoView {
    let mut lines = log::lines(&events, MAX_SEATS, MOST_LINES);
    if oldest_first {
        lines.reverse();
    }
    let item = |line: &LogLine| match line {
        LogLine::Idle(run) if run.len() > 1 => {
            let turns: Vec<_> = run.iter().map(|turn| words::turn(turn, &names)).collect();
            Either::Left(
                view! { <li><details><summary prop:textContent=words::line(line, &names) /><span prop:textContent=turns.join("\n") /></details></li> },
            )
        }
        _ => Either::Right(view! { <li prop:textContent=words::line(line, &names) /> }),
    };
    view! { <ul class="log" tabindex="0" aria-label=t!("stacked-turns") data-empty=t!("stacked-dealt")>{lines.iter().map(item).collect_view()}</ul> }
}
