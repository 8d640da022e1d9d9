//! The system's share sheet and clipboard, which browsers offer only to secure pages.

use js_sys::{Array, Object, Promise, Reflect};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::File;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn share_sheet(data: &Object) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = canShare)]
    fn can_share(data: &Object) -> Result<bool, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;
    #[wasm_bindgen(js_namespace = document, js_name = execCommand)]
    fn exec_command(command: &str) -> bool;
}

/// This site's address with `fragment` after it, without any query that the visitor arrived with.
pub fn address(fragment: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}{fragment}", here.split(['?', '#']).next().unwrap_or_default())
}

fn shared(field: &str, value: JsValue) -> Object {
    let data = Object::new();
    _ = Reflect::set(&data, &field.into(), &value);
    data
}

fn shared_file(file: &File) -> Object {
    shared("files", Array::of1(file).into())
}

/// A frame may be denied the sheet that its browser has.
pub fn has_sheet() -> bool {
    Reflect::has(&window().navigator(), &"share".into()).unwrap_or(false)
        && can_share(&shared("text", "Stackhouse".into())) != Ok(false)
}

pub fn sheet_takes(file: &File) -> bool {
    can_share(&shared_file(file)) == Ok(true)
}

/// Offers a link, or else plain text, to the system's share sheet.
pub fn open_sheet(text: &str) {
    offer(&shared(if text.starts_with("http") { "url" } else { "text" }, text.into()));
}

pub fn send_file(file: &File) {
    offer(&shared_file(file));
}

fn offer(data: &Object) {
    // A sheet that is dismissed rejects its promise, and that is no fault.
    when_settled(share_sheet(data), Box::new(|_| {}));
}

/// Copies `text` and says whether that worked. Over plain HTTP it copies what the caller has selected.
pub fn copy(text: &str, done: impl Fn(bool) + 'static) {
    when_settled(write_text(text), Box::new(move |copied| done(copied || exec_command("copy"))));
}

fn when_settled(started: Result<Promise, JsValue>, done: Box<dyn Fn(bool)>) {
    let Ok(promise) = started else { return done(false) };
    let done = std::rc::Rc::new(done);
    let [kept, broken] = [true, false].map(|worked| {
        let done = done.clone();
        Closure::<dyn FnMut(JsValue)>::new(move |_| done(worked))
    });
    _ = promise.then2(&kept, &broken);
    kept.forget();
    broken.forget();
}
