//! A note kept with each entry of the browser's history. It outlasts Back and a reload.

use leptos::ev;
use leptos::prelude::{window, window_event_listener};
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
struct Remembered {
    /// Whether the entry before this one is a screen of this site.
    follows_ours: bool,
    /// The lesson or the move that the screen has reached.
    place: usize,
}

fn read() -> Option<Remembered> {
    serde_json::from_str(&window().history().ok()?.state().ok()?.as_string()?).ok()
}

fn write(note: Remembered) {
    let text = serde_json::json!(note).to_string();
    _ = window().history().and_then(|history| history.replace_state(&text.into(), ""));
}

/// Gives this entry, and each new one, its note.
pub fn watch() {
    let mark = |follows_ours| write(read().unwrap_or(Remembered { follows_ours, place: 0 }));
    mark(false);
    window_event_listener(ev::hashchange, move |_| mark(true));
}

/// Does nothing and returns false if Back would leave the site.
pub fn go_back() -> bool {
    read().is_some_and(|note| note.follows_ours)
        && window().history().and_then(|history| history.back()).is_ok()
}

pub fn remember(place: usize) {
    write(Remembered { place, ..read().unwrap_or_default() });
}

/// 0 on a first visit.
pub fn remembered() -> usize {
    read().unwrap_or_default().place
}

/// Makes this the address of the present screen, for a reload or Back to return to. Nothing is redrawn.
pub fn set_address(href: &str) {
    _ = window().history().and_then(|it| it.replace_state_with_url(&it.state()?, "", Some(href)));
}
