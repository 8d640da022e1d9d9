//! Fetches the expert's weights, which a first game can start without.

use std::time::Duration;

use crate::bots::stacked::weights;
use crate::platform::fetch;
use crate::ui::prelude::*;

const RETRY: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Default)]
struct IsLoaded(RwSignal<bool>);

pub fn provide() {
    provide_context(IsLoaded::default());
}

pub fn load() {
    spawn_local(async {
        if fetch::bytes("expert.weights").await.is_some_and(|bytes| weights::load(&bytes)) {
            expect_context::<IsLoaded>().0.set(true);
        } else {
            set_timeout(load, RETRY);
        }
    });
}

/// Tracked like a signal.
pub fn is_loaded() -> bool {
    expect_context::<IsLoaded>().0.get()
}
