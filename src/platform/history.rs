//! A number kept with the page's entry in the browser's history, so that Back and a reload return to the same place.

use leptos::prelude::window;

pub fn remember(place: usize) {
    _ = window().history().and_then(|history| history.replace_state(&(place as f64).into(), ""));
}

/// 0 on a first visit.
pub fn remembered() -> usize {
    let state = window().history().and_then(|history| history.state());
    state.ok().and_then(|state| state.as_f64()).map_or(0, |place| place as usize)
}
