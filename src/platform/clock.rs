//! The device's calendar clock, which its owner may set at any time.

use std::time::Duration;

use chrono::NaiveDate;
use leptos::prelude::*;

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// The date on this device's calendar at `ms` since 1970.
pub fn day_at(ms: u64) -> NaiveDate {
    let date = js_sys::Date::new(&(ms as f64).into());
    NaiveDate::from_ymd_opt(date.get_full_year() as i32, date.get_month() + 1, date.get_date())
        .unwrap_or_default()
}

pub fn today() -> NaiveDate {
    day_at(now())
}

/// Today, for as long as the calling component is shown. No event says that a clock has been set, so it looks often.
pub fn follow_today() -> Memo<NaiveDate> {
    fn look_again(tick: Trigger) {
        if !tick.is_disposed() {
            tick.notify();
            set_timeout(move || look_again(tick), Duration::from_secs(1));
        }
    }
    let tick = Trigger::new();
    look_again(tick);
    Memo::new(move |_| {
        tick.track();
        today()
    })
}
