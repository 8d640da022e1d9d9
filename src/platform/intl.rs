//! Dates as the reader's language writes them.

use chrono::{NaiveDate, NaiveTime};
use js_sys::{Date, JSON};
use serde_json::Value;

/// `parts` are the options of `Intl.DateTimeFormat`.
pub fn date(day: NaiveDate, locale: &str, mut parts: Value) -> String {
    let midnight = day.and_time(NaiveTime::MIN).and_utc().timestamp_millis();
    parts["timeZone"] = "UTC".into();
    let options = JSON::parse(&parts.to_string()).unwrap_or_default();
    Date::new(&(midnight as f64).into()).to_locale_date_string(locale, &options).into()
}
