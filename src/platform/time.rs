//! Clocks and timers.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

/// Milliseconds since the page opened. It never goes back.
pub fn now() -> u64 {
    window().performance().map_or(0, |clock| clock.now() as u64)
}

/// One pending call at a time, which is cancelled when the component that made the timer goes.
#[derive(Clone, Copy)]
pub struct Timer(StoredValue<u32>);

impl Timer {
    pub fn new() -> Timer {
        Timer(StoredValue::new(0))
    }

    /// Calls `then` after `ms`, instead of whatever was pending.
    pub fn set(self, ms: u64, then: impl FnOnce() + 'static) {
        self.cancel();
        let Some(ticket) = self.0.try_get_value() else { return };
        let unless_cancelled = move || {
            if self.0.try_get_value() == Some(ticket) {
                then();
            }
        };
        later(ms as f64, Closure::once_into_js(unless_cancelled));
    }

    /// Each call holds a ticket, which this makes stale. A test's clock has handles too large for `clearTimeout`'s binding.
    pub fn cancel(self) {
        self.0.try_update_value(|ticket| *ticket = ticket.wrapping_add(1));
    }
}

/// Calls `then` just before the next frame, when the DOM has caught up with the signals.
pub fn next_frame(then: impl FnOnce() + 'static) {
    request_animation_frame(then);
}

#[wasm_bindgen(module = "/src/platform/time.js")]
extern "C" {
    #[wasm_bindgen(js_name = soon)]
    fn call_soon(call: JsValue);

    fn later(ms: f64, call: JsValue);

    /// Whether a [`Timer`] is to be on time even in a hidden tab, as friends at a live table need.
    #[wasm_bindgen(js_name = keepPace)]
    pub fn keep_pace_when_hidden(is_on: bool);
}

/// Calls `then` in a task of its own, which lets a frame that is due go first.
pub fn soon(then: impl FnOnce() + 'static) {
    call_soon(Closure::once_into_js(then));
}

/// Goes on in a task of its own, as [`soon`].
pub async fn give_way() {
    _ = js_sys::Promise::new(&mut |resolve, _| call_soon(resolve.into())).await;
}
