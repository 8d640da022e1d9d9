//! Keyboard shortcuts at a table.

use std::collections::HashMap;

use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

use crate::platform::dom;
use crate::platform::keyboard::{self, Press};
use crate::ui::prelude::*;
use crate::ui::saves;

#[derive(Clone, Copy)]
pub enum Keys {
    /// Keys that go by their names, wherever the layout has them.
    Named(&'static str),
    /// Keys that go by their [places](keyboard), since they lie as the cards do.
    Placed(&'static str),
}

/// Keys, and what they do.
pub type Shortcut = (Keys, String);

/// What the key in each place types, as far as that is known.
type KeyLayout = RwSignal<HashMap<char, char>>;

/// Learns the keyboard's layout from the browser, and from each key that is pressed.
pub(super) fn follow_layout() {
    let layout = KeyLayout::default();
    provide_context(layout);
    let learn = move |(place, typed): (char, char)| {
        // The top row has digits printed on it, whatever else it types.
        if place.is_ascii_alphabetic() && untrack(|| typed_at(place)) != typed {
            layout.write().insert(place, typed);
        }
    };
    wasm_bindgen_futures::spawn_local(async move {
        for key in keyboard::layout().await.into_iter().flatten() {
            learn(key);
        }
    });
    dom::listen("keydown", move |event| {
        let plain = event.dyn_ref::<KeyboardEvent>().filter(|it| !it.shift_key() && !is_chord(it));
        if let Some(it) = plain.map(Press::of).and_then(|press| press.place.zip(press.typed)) {
            learn(it);
        }
    });
}

/// Runs the calling effect again when more of the layout is known.
pub(super) fn track_layout() {
    expect_context::<KeyLayout>().track();
}

fn typed_at(place: char) -> char {
    expect_context::<KeyLayout>().read().get(&place).copied().unwrap_or(place)
}

/// What is printed on the key in this place. It is tracked.
pub fn printed_at(place: char) -> String {
    typed_at(place).to_uppercase().collect()
}

impl Keys {
    pub fn printed(self) -> String {
        match self {
            Keys::Placed(places) => Vec::from_iter(places.chars().map(printed_at)).join(" "),
            Keys::Named(name) => {
                let own = name.to_ascii_lowercase().parse().ok().map(printed_at);
                own.filter(|letter| !letter.is_ascii()).unwrap_or(name.into())
            }
        }
    }
}

fn is_chord(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.meta_key() || event.alt_key()
}

/// Offers each key's [name](Press::name) to `handler`, which says whether it used it.
pub fn listen(handler: impl Fn(&str) -> bool + 'static) {
    listen_to_presses(move |press| handler(&press.name));
}

/// Calls `then` when the key with this name is pressed.
pub fn on(name: &'static str, then: impl Fn() + 'static) {
    listen(move |key| {
        if key == name {
            then();
        }
        key == name
    });
}

/// Keys that are held down, typed into a field or pressed in a dialog are left alone, as are those that
/// an earlier listener has used.
pub fn listen_to_presses(handler: impl Fn(&Press) -> bool + 'static) {
    dom::listen("keydown", move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        let press = Press::of(event);
        let is_busy =
            dom::target_within(event, "input, textarea, select").is_some() || untrack(has_dialog);
        let is_allowed = press.name.len() > 1 || saves::settings_now().shortcuts;
        let is_held = event.repeat() && !press.name.starts_with("arrow");
        if is_allowed
            && !event.default_prevented()
            && !is_chord(event)
            && !is_busy
            && !is_held
            && handler(&press)
        {
            event.prevent_default();
        }
    });
}

/// Moves the focus `step` places along the elements, wrapping round.
pub fn step_focus(elements: Vec<HtmlElement>, step: isize) {
    let focused = dom::focused();
    let next = match elements.iter().position(|element| Some(element) == focused.as_ref()) {
        Some(at) => (at + elements.len()).saturating_add_signed(step) % elements.len(),
        None => 0,
    };
    if let Some(element) = elements.get(next) {
        _ = element.focus();
    }
}
