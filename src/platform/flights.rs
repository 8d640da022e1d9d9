//! Cards in flight. The state changes first and the motion catches up, so input never waits for it.
//!
//! An element with `data-spot="name"` is a place that cards fly from and to. Its picture is its first `.card`.
//! Loose cards fly in the element `.air`. With reduced motion nothing flies.

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement};

#[wasm_bindgen(module = "/src/platform/flights.js")]
extern "C" {
    /// Where every spot was before a change. Its flights are started once the DOM shows the change.
    pub type Scene;

    #[wasm_bindgen(constructor)]
    pub fn capture() -> Scene;

    /// Whether the spot was on screen before the change.
    #[wasm_bindgen(method)]
    pub fn had(this: &Scene, spot: &str) -> bool;

    /// The card that is now at `to` flies in from where `from` was.
    #[wasm_bindgen(method)]
    pub fn arrive(this: &Scene, from: &str, to: &str, delay_ms: u32);

    /// A card that is not shown at `to` flies there from where `from` was, and vanishes.
    #[wasm_bindgen(method)]
    pub fn pass(this: &Scene, face_svg: &str, from: &str, to: &str, delay_ms: u32);

    /// A loose copy of the button's card, to be dragged.
    pub fn lift(button: &Element) -> HtmlElement;

    /// Ends a drag. If `drop` moves the card it flies on from here; otherwise it flies home.
    #[wasm_bindgen(js_name = letGo)]
    pub fn let_go(button: &Element, ghost: &Element, drop: &dyn Fn());

    /// Removes every loose card, so that none is seen by the next player.
    #[wasm_bindgen(js_name = clearAir)]
    pub fn clear_air();
}
