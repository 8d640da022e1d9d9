//! The shout of a set, shown for a moment. Screen readers hear the log's sentence in its place.

use super::plate::latest;
use crate::rules::smokestack::{Event, SetKind, State, WonSet};
use crate::session::smokestack::by_rank;
use crate::session::{Mood, News};
use crate::ui::art::{CardPicture, Detail, Portrait};
use crate::ui::prelude::*;
use crate::ui::table::Handle;

/// The set that was last called, with a serial number.
pub fn last_set(handle: Handle<State>) -> ReadSignal<Option<(usize, WonSet)>> {
    let scored = |event| if let Event::Scored { set, .. } = event { Some(set) } else { None };
    latest(handle, move |news| {
        News::events(std::slice::from_ref(news)).into_iter().find_map(scored)
    })
}

#[component]
pub fn Shout(handle: Handle<State>) -> impl IntoView {
    let shout = last_set(handle);
    let bubble = move |(_, set): (usize, WonSet)| {
        let class = match set.kind {
            SetKind::Smokestack => "single",
            SetKind::StraightStack => "straight",
            SetKind::DoubleSmokestack => "double",
        };
        let picture = |card| view! { <CardPicture card detail=Detail::Mini /> };
        view! {
            <p class=class>
                <Portrait number=handle.shell.portrait(set.seat) mood=Mood::Glad />
                <b>{t!("sign-set", set = set.kind.to_string())}</b>
                {by_rank(set.cards).into_iter().map(picture).collect_view()}
            </p>
        }
    };
    view! { <div class="shout" aria-hidden="true"><Each each=move || shout.get() key=|shout| shout.0 children=bubble /></div> }
}
