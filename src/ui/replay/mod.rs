//! Replays of finished games.

mod chart;
mod console;
mod review;
mod smokestack;
mod stacked;
mod viewer;

use leptos::prelude::*;

use self::viewer::Viewer;
use super::game::dead_end;
use super::kit::{Button, LinkButton, When};
use super::route::Route;
use super::{links, saves};
use crate::record::{AnyRecord, Record};
use crate::table::replay::{Reel, Replayed};

/// The replay of a saved game.
pub fn open(id: u64) -> AnyView {
    super::game::later(saves::stretches(id), move |stretches| opened(id, stretches))
}

#[allow(unused_variables)]
fn opened(id: u64, stretches: Result<Vec<AnyRecord>, crate::store::Error>) -> AnyView {
    match stretches {
        Ok(stretches) => show(stretches, None).unwrap_or_else(|| {
            dead_end(
                "No replay yet",
                "A replay shows every hand, so it waits until the game is over.",
            )
        }),
        Err(cause) => dead_end("No game to replay", &cause.to_string()),
    }
}

pub fn link(id: u64) -> AnyView {
    view! { <LinkButton label="Replay" to=Route::Replay(id) icon="chart" /> }.into_any()
}

/// The replay of one game's stretches, or `None` unless the game is over. A game that is not saved comes with `keep`.
pub fn show(stretches: Vec<AnyRecord>, keep: Option<Callback<()>>) -> Option<AnyView> {
    let last = stretches.last()?.clone();
    let (mut of_stacked, mut of_smokestack) = (Vec::new(), Vec::new());
    for stretch in stretches {
        match stretch {
            AnyRecord::Stacked(record) => of_stacked.push(*record),
            AnyRecord::Smokestack(record) => of_smokestack.push(*record),
        }
    }
    let (is_stacked, sharing) = (matches!(last, AnyRecord::Stacked(_)), RwSignal::new(false));
    let note = match crate::ui::stage::deal_note(last.about(), true) {
        note if note.is_empty() => "Replay".into(),
        note => note,
    };
    let (label, icon, on_press) = match keep {
        Some(keep) => ("Keep", "save", keep),
        None => ("Share", "link", Callback::new(move |()| sharing.set(true))),
    };
    let tools = ViewFn::from(move || view! { <Button label icon class="quiet tool" on_press /> });
    let (viewer, table) = if is_stacked {
        let (viewer, reel) = load(&of_stacked, keep.is_none())?;
        (viewer, stacked::table(viewer, reel, note, tools))
    } else {
        let (viewer, reel) = load(&of_smokestack, keep.is_none())?;
        (viewer, smokestack::table(viewer, reel, note, tools))
    };
    let close = Callback::new(move |()| sharing.set(false));
    let screen = view! {
        <div class="replay">{table} {console::console(viewer)}</div>
        <When is=sharing>{links::share_dialog(last.clone(), true, close)}</When>
    };
    Some(screen.into_any())
}

fn load<G: Replayed>(
    stretches: &[Record<G>],
    is_mine: bool,
) -> Option<(Viewer, StoredValue<Reel<G>>)> {
    let ((reel, timeline), about) = (Reel::of(stretches)?, &stretches.last()?.about);
    let viewer = Viewer::new(timeline, about.clone(), about.solo().filter(|_| is_mine));
    Some((viewer, StoredValue::new(reel)))
}
