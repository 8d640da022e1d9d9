//! Files beside the page.

use js_sys::Uint8Array;
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::Response;

pub async fn bytes(name: &str) -> Option<Vec<u8>> {
    let response: Response = window().fetch_with_str(name).await.ok()?.unchecked_into();
    let body = response.ok().then(|| response.array_buffer())?.ok()?.await.ok()?;
    Some(Uint8Array::new(&body).to_vec())
}
