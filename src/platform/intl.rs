//! Dates, numbers and lists as the reader's language writes them.

use std::cell::RefCell;

use chrono::{NaiveDate, NaiveTime};
use js_sys::{Date, JSON};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use super::language;

#[wasm_bindgen(js_namespace = Intl)]
extern "C" {
    type NumberFormat;
    #[wasm_bindgen(constructor, catch)]
    fn new(locale: &str, options: &JsValue) -> Result<NumberFormat, JsValue>;
    #[wasm_bindgen(method)]
    fn format(this: &NumberFormat, number: f64) -> String;

    type ListFormat;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str) -> ListFormat;
    #[wasm_bindgen(method)]
    fn format(this: &ListFormat, items: Vec<String>) -> String;

    type PluralRules;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str) -> PluralRules;
    #[wasm_bindgen(method)]
    fn select(this: &PluralRules, number: f64) -> String;
}

/// Kept, since each is slow to make.
struct Formats {
    locale: String,
    number: NumberFormat,
    list: ListFormat,
    plural: PluralRules,
}

thread_local! {
    static FORMATS: RefCell<Formats> = RefCell::new(formats("en-GB").expect("a valid locale"));
}

fn formats(locale: &str) -> Option<Formats> {
    // Cards and clocks have Western digits, so other numbers have too.
    let number = NumberFormat::new(
        &language::regional(locale),
        &options(json!({ "numberingSystem": "latn" })),
    )
    .ok()?;
    Some(Formats {
        locale: locale.into(),
        number,
        list: ListFormat::new(locale),
        plural: PluralRules::new(locale),
    })
}

fn options(value: Value) -> JsValue {
    JSON::parse(&value.to_string()).unwrap_or_default()
}

/// A locale that the browser refuses changes nothing.
pub fn set_locale(locale: &str) {
    if let Some(formats) = formats(locale) {
        FORMATS.set(formats);
    }
}

pub fn number(number: f64) -> String {
    FORMATS.with_borrow(|formats| formats.number.format(number))
}

pub fn list(items: Vec<String>) -> String {
    FORMATS.with_borrow(|formats| formats.list.format(items))
}

pub fn plural(number: f64) -> Option<String> {
    Some(FORMATS.with_borrow(|formats| formats.plural.select(number)))
}

/// `parts` are the options of `Intl.DateTimeFormat`.
pub fn date(day: NaiveDate, mut parts: Value) -> String {
    let midnight = day.and_time(NaiveTime::MIN).and_utc().timestamp_millis();
    parts["timeZone"] = "UTC".into();
    let date = Date::new(&(midnight as f64).into());
    FORMATS.with_borrow(|it| date.to_locale_date_string(&it.locale, &options(parts)).into())
}
