//! Keyboard shortcuts at a table.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

use crate::platform::dom;
use crate::ui::kit::has_dialog;
use crate::ui::saves;

/// A key, and what it does.
pub type Shortcut = (&'static str, String);

/// Offers each key, in lower case ("d", "?", "arrowleft"), to `handler`, which says whether it used it.
/// Keys that are held down, typed into a field or pressed in a dialog are left alone, as are those that
/// an earlier listener has used.
pub fn listen(handler: impl Fn(&str) -> bool + 'static) {
    dom::listen("keydown", move |event| {
        let Some(press) = event.dyn_ref::<KeyboardEvent>() else { return };
        let key = press.key().to_ascii_lowercase();
        let is_chord = press.ctrl_key() || press.meta_key() || press.alt_key();
        let is_busy =
            dom::target_within(press, "input, textarea, select").is_some() || untrack(has_dialog);
        let is_allowed = key.len() > 1 || saves::settings_now().shortcuts;
        let is_held = press.repeat() && !key.starts_with("arrow");
        if is_allowed
            && !press.default_prevented()
            && !is_chord
            && !is_busy
            && !is_held
            && handler(&key)
        {
            press.prevent_default();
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
    elements.get(next).map(|element| element.focus());
}
