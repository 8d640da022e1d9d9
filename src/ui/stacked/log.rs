//! The log: its newest lines beside the table, and all of it in a dialog.

use leptos::either::Either;
use leptos::prelude::*;

use crate::rules::stacked::{Event, MAX_SEATS, State};
use crate::session::stacked::log::{self, Line};
use crate::ui::kit::{Button, Dialog};
use crate::ui::table::{Handle, keys};
use crate::words::game::Names;
use crate::words::{stacked as words, t};

const BESIDE_TABLE: usize = 9;
const IN_DIALOG: usize = 150;

#[component]
pub fn LatestTurns(handle: Handle<State>) -> impl IntoView {
    let is_open = RwSignal::new(false);
    keys::listen(move |key| (key == "l").then(|| is_open.set(true)).is_some());
    let (events, meanwhile) = (
        handle.part(|screen| screen.events.clone()),
        handle.part(|screen| screen.meanwhile.clone()),
    );
    let lines = move || {
        let line = |line: &Line| view! { <li>{words::line(line, &handle.names.read())}</li> };
        log::lines(&events.read(), MAX_SEATS, BESIDE_TABLE).iter().map(line).collect_view()
    };
    view! {
        <section class="news" aria-label=t!("stacked-latest")>
            <ul data-empty=t!("stacked-dealt")>
                <ShowLet some=meanwhile let:events><li class="meanwhile">{words::meanwhile(&events, &handle.names.read())}</li></ShowLet>
                {lines}
            </ul>
            <Button label=t!("log") icon="list" class="quiet icon-only" on_press=move || is_open.set(true) />
        </section>
        <Show when=move || is_open.get()>
            <Dialog title=t!("stacked-log-title") on_close=move || is_open.set(false)>
                {move || view! { <Log events=events.read().to_vec() names=handle.names.get() /> }}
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
    let mut lines = log::lines(&events, MAX_SEATS, IN_DIALOG);
    if oldest_first {
        lines.reverse();
    }
    let item = |line: &Line| match line {
        Line::Idle(run) if run.len() > 1 => {
            let turns: Vec<_> = run.iter().map(|turn| words::turn(turn, &names)).collect();
            Either::Left(
                view! { <li><details><summary>{words::line(line, &names)}</summary>{turns.join("\n")}</details></li> },
            )
        }
        _ => Either::Right(view! { <li>{words::line(line, &names)}</li> }),
    };
    view! { <ul class="log" tabindex="0" aria-label=t!("stacked-turns")>{lines.iter().map(item).collect_view()}</ul> }
}
