//! Flights, and the size of a table.

use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen(module = "/src/platform/motion.js")]
extern "C" {
    /// Flies a card to where it already is. A pose is its left, top, turn and scale.
    pub fn arrive(card: &Element, from: &[f32], to: &[f32], delay_ms: u32);

    /// Flies a card, and then removes it.
    pub fn pass(card: &Element, from: &[f32], to: &[f32], delay_ms: u32);

    #[wasm_bindgen(js_name = watchSize)]
    fn watch(room: &Element, report: JsValue);
}

/// Reports the element's width and height and the size of a rem, at once and whenever it is resized.
pub fn watch_size(room: &Element, report: impl Fn(f32, f32, f32) + 'static) {
    watch(room, Closure::<dyn Fn(f32, f32, f32)>::new(report).into_js_value());
}
