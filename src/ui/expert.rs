//! Fetches the expert's weights, which a first game can start without.

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::bots::stacked::weights;
use crate::platform::fetch;

const RETRY: Duration = Duration::from_secs(5);

thread_local! {
    static IS_LOADED: ArcRwSignal<bool> = ArcRwSignal::new(false);
}

pub fn load() {
    spawn_local(async {
        match fetch::bytes("expert.weights").await.is_some_and(|bytes| weights::load(&bytes)) {
            true => IS_LOADED.with(|is_loaded| is_loaded.set(true)),
            false => set_timeout(load, RETRY),
        }
    });
}

/// Tracked like a signal.
pub fn is_loaded() -> bool {
    IS_LOADED.with(Get::get)
}
