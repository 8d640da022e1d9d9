//! The first screen's markup, which index.html holds so that it works before this program has come.

use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use super::dom;

#[wasm_bindgen(js_namespace = stackhouseShell)]
extern "C" {
    fn started() -> Option<HtmlElement>;
    /// The ids of the games whose picture was read while this program was on its way.
    #[wasm_bindgen(js_name = gamesShown)]
    pub fn games_shown() -> Vec<String>;
    #[wasm_bindgen(js_name = pickedLanguage)]
    pub fn picked_language() -> Option<String>;
}

thread_local! {
    static ELEMENT: HtmlElement = dom::find("#first-screen").expect("index.html has #first-screen");
}

/// The same element on each call, whether or not it is in the page.
pub fn element() -> HtmlElement {
    ELEMENT.with(Clone::clone)
}

/// Removes the loading notice, and presses again the button that src/shell/boot.js last saw pressed.
pub fn finish_loading() {
    if let Some(button) = started() {
        button.click();
    }
}
