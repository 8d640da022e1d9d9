//! Keeps the screen on, where the browser allows it.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/platform/wake_lock.js")]
extern "C" {
    #[wasm_bindgen(js_name = stayAwake)]
    fn stay_awake() -> js_sys::Function;
}

/// Until the calling component goes.
pub fn hold() {
    let release = StoredValue::new_local(stay_awake());
    on_cleanup(move || _ = release.try_with_value(|release| release.call0(&JsValue::NULL)));
}
