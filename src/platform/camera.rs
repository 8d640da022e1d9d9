//! The camera. camera.js does the watching.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use super::peer::listener;

#[wasm_bindgen(module = "/src/platform/camera.js")]
extern "C" {
    #[wasm_bindgen(js_name = watchCamera)]
    fn watch_camera(selector: &str, tell: JsValue);
}

/// A square picture with one byte per pixel, or why there is none.
pub type Frame = Result<Vec<u8>, &'static str>;

/// Shows the camera in a video element, and passes on its frames until that element leaves the page.
pub fn watch(selector: &str, see: Box<dyn Fn(Frame)>) {
    let tell = move |what: String, shades: JsValue| {
        see(match what.as_str() {
            "frame" => Ok(shades.unchecked_into::<Uint8Array>().to_vec()),
            "insecure" => Err("The browser offers its camera only to a site on HTTPS."),
            "NotAllowedError" => Err("This page is not allowed to use the camera."),
            _ => Err("No camera is free on this device."),
        });
    };
    watch_camera(selector, listener(Box::new(tell)));
}
