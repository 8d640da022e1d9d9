//! What stands in for `platform::intl` outside a browser, where everything is in English.

use chrono::NaiveDate;
use serde_json::Value;

pub fn set_locale(_: &str) {}

pub fn number(number: f64) -> String {
    number.to_string()
}

pub fn list(mut items: Vec<String>) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

/// Fluent's own rules then decide.
pub fn plural(_: f64) -> Option<String> {
    None
}

pub fn date(day: NaiveDate, _: Value) -> String {
    day.to_string()
}
