//! Opens a saved game at the table that suits it.

use leptos::prelude::*;

use super::kit::{LinkButton, Page};
use super::route::Route;
use super::{links, saves};
use crate::record::{AnyRecord, Mode, either};
use crate::rules::Game;

pub fn open(id: u64) -> AnyView {
    later(saves::load(id), move |loaded| opened(id, loaded))
}

pub fn later<T: Clone + Send + Sync + 'static>(
    value: impl Future<Output = T> + 'static,
    show: impl Fn(T) -> AnyView + Send + 'static,
) -> AnyView {
    let arrived = RwSignal::new(None);
    leptos::task::spawn_local(async move { _ = arrived.try_set(Some(value.await)) });
    (move || arrived.get().map(|value| untrack(|| show(value)))).into_any()
}

fn opened(id: u64, loaded: Result<AnyRecord, crate::store::Error>) -> AnyView {
    match loaded {
        Ok(record) if links::is_between_turns(&record) => links::between_turns(record),
        Ok(record) if is_finished_live_game(&record) => {
            Route::Replay(id).replace();
            ().into_any()
        }
        Ok(AnyRecord::Stacked(record)) => super::stacked::local_game(*record),
        Ok(AnyRecord::Smokestack(record)) => super::smokestack::local_game(*record),
        Err(cause) => dead_end("No game to open", &cause.to_string()),
    }
}

/// Its players are not at this device, so it has no table to play again at.
fn is_finished_live_game(record: &AnyRecord) -> bool {
    record.about().mode == Mode::Live && either!(record, record => record.now().is_over())
}

/// A screen that says why there is nothing to show, and leads home.
pub fn dead_end(title: &'static str, reason: &str) -> AnyView {
    let reason = reason.to_owned();
    view! {
        <Page title>
            <div class="panel">
                <p>{reason}</p>
                <LinkButton label="Go to the first screen" to=Route::Home class="primary" />
            </div>
        </Page>
    }
    .into_any()
}
