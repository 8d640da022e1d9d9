//! The camera. camera.js does the watching.

use wasm_bindgen::prelude::*;
use web_sys::HtmlVideoElement;

use super::peer::listener;
use super::worker;

#[wasm_bindgen(module = "/src/platform/camera.js")]
extern "C" {
    #[wasm_bindgen(js_name = watchCamera)]
    fn watch_camera(video: &HtmlVideoElement, script: &str, tell: JsValue);
}

pub enum NoCamera {
    Insecure,
    Forbidden,
    Missing,
    NoReader,
}

/// Shows the camera in `video` until that leaves the page, and passes on the text of each code that it sees.
pub fn watch(video: &HtmlVideoElement, see: impl Fn(Result<String, NoCamera>) + 'static) {
    let tell = move |what: String, text: JsValue| {
        see(match what.as_str() {
            "code" => Ok(text.as_string().unwrap_or_default()),
            "no reader" => Err(NoCamera::NoReader),
            "insecure" => Err(NoCamera::Insecure),
            "NotAllowedError" => Err(NoCamera::Forbidden),
            _ => Err(NoCamera::Missing),
        });
    };
    watch_camera(video, &worker::address(), listener(tell));
}
