//! The log, in a dialog.

use leptos::either::Either;
use leptos::prelude::*;

use crate::rules::stacked::{Event, MAX_SEATS, State};
use crate::session::stacked::log::{self, Line};
use crate::ui::kit::{Button, Dialog};
use crate::ui::table::{Handle, keys};
use crate::words::game::Names;
use crate::words::{stacked as words, t};

const MOST_LINES: usize = 150;

#[component]
pub fn LogButton(handle: Handle<State>) -> impl IntoView {
    let is_open = RwSignal::new(false);
    keys::listen(move |key| (key == "l").then(|| is_open.set(true)).is_some());
    view! {
        <Button label=t!("log") icon="list" class="quiet icon-only" on_press=move || is_open.set(true) />
        <Show when=move || is_open.get()>
            <Dialog title=t!("stacked-log-title") on_close=move || is_open.set(false)>
                {
                    let events = handle.part(|screen| screen.events.clone());
                    move || view! { <Log events=events.read().to_vec() names=handle.names.get() /> }
                }
            </Dialog>
        </Show>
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
    let item = |line: &Line| match line {
        Line::Idle(run) if run.len() > 1 => {
            let turns: Vec<_> = run.iter().map(|turn| words::turn(turn, &names)).collect();
            Either::Left(
                view! { <li><details><summary prop:textContent=words::line(line, &names) /><span prop:textContent=turns.join("\n") /></details></li> },
            )
        }
        _ => Either::Right(view! { <li prop:textContent=words::line(line, &names) /> }),
    };
    view! { <ul class="log" tabindex="0" aria-label=t!("stacked-turns") data-empty=t!("stacked-dealt")>{lines.iter().map(item).collect_view()}</ul> }
}
