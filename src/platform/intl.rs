//! Dates, numbers and lists as the reader's language writes them.

use std::cell::RefCell;

use chrono::{NaiveDate, NaiveTime};
use js_sys::{Date, JSON};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = Intl)]
extern "C" {
    type NumberFormat;
    #[wasm_bindgen(constructor, catch)]
    fn new(locale: &str) -> Result<NumberFormat, JsValue>;
    #[wasm_bindgen(method)]
    fn format(this: &NumberFormat, number: f64) -> String;

    type ListFormat;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str, options: &JsValue) -> ListFormat;
    #[wasm_bindgen(method)]
    fn format(this: &ListFormat, items: Vec<String>) -> String;
}

/// Kept, since each is slow to make.
struct Formats {
    locale: String,
    number: NumberFormat,
    list: ListFormat,
    commas: ListFormat,
}

thread_local! {
    static FORMATS: RefCell<Formats> = RefCell::new(formats("en-GB").expect("a valid locale"));
}

fn formats(locale: &str) -> Option<Formats> {
    let list = |style| ListFormat::new(locale, &options(json!({ "style": style })));
    let number = NumberFormat::new(locale).ok()?;
    Some(Formats { locale: locale.into(), number, list: list("long"), commas: list("narrow") })
}

fn options(value: Value) -> JsValue {
    JSON::parse(&value.to_string()).unwrap_or_default()
}

/// A locale that the browser refuses changes nothing.
pub fn set_locale(locale: &str) {
    formats(locale).into_iter().for_each(|formats| FORMATS.set(formats));
}

pub fn number(number: f64) -> String {
    FORMATS.with_borrow(|formats| formats.number.format(number))
}

pub fn list(items: Vec<String>) -> String {
    FORMATS.with_borrow(|formats| formats.list.format(items))
}

pub fn commas(items: Vec<String>) -> String {
    FORMATS.with_borrow(|formats| formats.commas.format(items))
}

/// `parts` are the options of `Intl.DateTimeFormat`.
pub fn date(day: NaiveDate, mut parts: Value) -> String {
    let midnight = day.and_time(NaiveTime::MIN).and_utc().timestamp_millis();
    parts["timeZone"] = "UTC".into();
    let date = Date::new(&(midnight as f64).into());
    FORMATS.with_borrow(|it| date.to_locale_date_string(&it.locale, &options(parts)).into())
}
