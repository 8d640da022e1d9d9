//! Working offline, and new releases. src/shell/boot.js talks to the service worker.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = stackhouseShell)]
extern "C" {
    #[wasm_bindgen(js_name = watchUpdates)]
    fn watch_updates(on_ready: &JsValue);

    /// Reloads this tab into the new release.
    #[wasm_bindgen(js_name = applyUpdate)]
    pub fn apply();
}

/// Keeps the site for offline use, and calls `on_ready` when a newer release has been fetched whole.
pub fn watch(on_ready: impl FnMut() + 'static) {
    watch_updates(&Closure::<dyn FnMut()>::new(on_ready).into_js_value());
}
