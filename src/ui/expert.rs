//! Fetches the expert's weights, which a first game can start without.

use std::time::Duration;

use leptos::prelude::set_timeout;
use leptos::task::spawn_local;

use crate::bots::stacked::weights;
use crate::platform::fetch;

const RETRY: Duration = Duration::from_secs(10);

pub fn load() {
    spawn_local(async {
        if !fetch::bytes("expert.weights").await.is_some_and(|bytes| weights::load(&bytes)) {
            set_timeout(load, RETRY);
        }
    });
}
