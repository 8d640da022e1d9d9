//! A live game of STACKED!.

use leptos::prelude::*;

use super::feed::Feed;
use super::{play, session};
use crate::live::Shown;
use crate::platform::time;
use crate::rules::stacked::State;
use crate::ui::kit::{When, watch};
use crate::ui::stacked::{Controls, StackedTable};

/// `None` if the game on the table is another.
pub fn table(tools: ViewFn) -> Option<AnyView> {
    let feed = Feed::<State>::new(|session| match session.guest.shown()? {
        Shown::Stacked(view) => Some((*view, &session.seen.stacked_log)),
        Shown::Smokestack(_) => None,
    })?;
    let controls = Controls::new(feed.sitting, move |mv| {
        session::play(|guest| guest.play(mv, time::now()));
        feed.catch_up();
    });
    watch(move || {
        let refusal = session::take_refusal();
        feed.catch_up();
        if let Some((_, reason)) = refusal {
            controls.refuse(reason);
        }
    });
    let covered = Signal::derive(play::is_over);
    let table = view! {
        <StackedTable controls note=play::note() tools covered>
            <When is=covered>{untrack(play::result)}</When>
        </StackedTable>
    };
    Some(table.into_any())
}
