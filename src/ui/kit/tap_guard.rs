//! Drops the second tap of a double tap on a button, so that it neither acts twice nor lands on whatever has appeared there.

use wasm_bindgen::JsCast;
use web_sys::MouseEvent;

use crate::platform::dom;

const WINDOW_MS: f64 = 350.0;
const SLACK_PX: i32 = 16;

/// Guards the whole page. A button that is meant to be tapped again and again has the class `repeats`.
pub fn install() {
    let mut last: Option<MouseEvent> = None;
    dom::listen("click", move |event| {
        let tap: MouseEvent = event.unchecked_into();
        // A click made by the keyboard has no count, and no place.
        if tap.detail() == 0 {
            return;
        }
        let echoes = |first: &MouseEvent| {
            tap.time_stamp() - first.time_stamp() < WINDOW_MS
                && (tap.client_x() - first.client_x())
                    .abs()
                    .max((tap.client_y() - first.client_y()).abs())
                    < SLACK_PX
        };
        if last.as_ref().is_some_and(echoes) {
            tap.prevent_default();
            tap.stop_propagation();
        } else {
            last = dom::target_within(&tap, ":is(a, button):not(.repeats)").map(|_| tap);
        }
    });
}
