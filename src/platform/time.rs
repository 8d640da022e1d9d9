//! Clocks and timers.

use std::time::Duration;

use leptos::prelude::*;

/// Milliseconds since the page opened. It never goes back.
pub fn now() -> u64 {
    window().performance().map_or(0, |clock| clock.now() as u64)
}

/// One pending call at a time, which is cancelled when the component that made the timer goes.
#[derive(Clone, Copy)]
pub struct Timer(StoredValue<Option<TimeoutHandle>>);

impl Timer {
    pub fn new() -> Timer {
        let timer = Timer(StoredValue::new(None));
        on_cleanup(move || timer.cancel());
        timer
    }

    /// Calls `then` after `ms`, instead of whatever was pending.
    pub fn set(self, ms: u64, then: impl FnOnce() + 'static) {
        self.set_boxed(ms, Box::new(then));
    }

    fn set_boxed(self, ms: u64, then: Box<dyn FnOnce()>) {
        self.cancel();
        self.0.try_update_value(|pending| {
            *pending = set_timeout_with_handle(then, Duration::from_millis(ms)).ok()
        });
    }

    pub fn cancel(self) {
        if let Some(Some(pending)) = self.0.try_update_value(Option::take) {
            pending.clear();
        }
    }
}

/// Calls `then` just before the next frame, when the DOM has caught up with the signals.
pub fn next_frame(then: Box<dyn FnOnce()>) {
    request_animation_frame(then);
}
