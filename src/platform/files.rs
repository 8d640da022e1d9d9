//! Files that the player saves or chooses.

use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, File, FileReader, HtmlAnchorElement, Url};

/// Has the browser save `text` as a file.
pub fn download(name: &str, text: &str) {
    let start = || -> Result<(), JsValue> {
        let blob = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into()))?;
        let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
        link.set_href(&Url::create_object_url_with_blob(&blob)?);
        link.set_download(name);
        link.click();
        Ok(())
    };
    _ = start();
}

/// Reads a file as text, in UTF-16 if a byte-order mark says so. `done` gets `None` if it cannot be read.
pub fn read_text(file: &Blob, done: impl FnOnce(Option<String>) + 'static) {
    let Ok(reader) = FileReader::new() else { return done(None) };
    let finished = reader.clone();
    let on_end = Closure::once_into_js(move || {
        done(finished.result().ok().and_then(|text| text.as_string()))
    });
    reader.set_onloadend(Some(on_end.unchecked_ref()));
    _ = reader.read_as_text(file);
}

/// Takes the chosen file out of a file input, so that choosing the same one again is a change.
pub fn take_chosen(input: &web_sys::HtmlInputElement) -> Option<File> {
    let file = input.files()?.get(0);
    input.set_value("");
    file
}
