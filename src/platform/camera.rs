//! The camera. camera.js does the watching.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::HtmlVideoElement;

use super::peer::listener;

#[wasm_bindgen(module = "/src/platform/camera.js")]
extern "C" {
    #[wasm_bindgen(js_name = watchCamera)]
    fn watch_camera(video: &HtmlVideoElement, tell: JsValue);
}

pub enum NoCamera {
    Insecure,
    Forbidden,
    Missing,
}

/// Shows the camera in `video` until that leaves the page, and passes on each frame: a square with one byte per pixel.
pub fn watch(video: &HtmlVideoElement, see: impl Fn(Result<Vec<u8>, NoCamera>) + 'static) {
    let tell = move |what: String, shades: JsValue| {
        see(match what.as_str() {
            "frame" => Ok(shades.unchecked_into::<Uint8Array>().to_vec()),
            "insecure" => Err(NoCamera::Insecure),
            "NotAllowedError" => Err(NoCamera::Forbidden),
            _ => Err(NoCamera::Missing),
        });
    };
    watch_camera(video, listener(tell));
}
