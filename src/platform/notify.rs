//! The installed app's badge, and notifications.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/platform/notify.js")]
extern "C" {
    #[wasm_bindgen(js_name = setBadge)]
    pub fn set_badge(count: usize);

    #[wasm_bindgen(js_name = canNotify)]
    pub fn can_notify() -> bool;

    /// Gives `true` if the player allows it.
    #[wasm_bindgen(js_name = askToNotify)]
    pub async fn ask() -> JsValue;

    /// A tap on it leads to `address`, which starts with `#`.
    #[wasm_bindgen(js_name = notify)]
    pub fn show(text: &str, address: &str);
}
