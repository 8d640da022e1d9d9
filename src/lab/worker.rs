//! What public/lab/worker.js calls. It is a program of its own, built for speed where the page's is built for size.

use wasm_bindgen::prelude::*;

use super::Batch;

/// Takes a [`Batch`] and returns its samples, both as JSON.
#[wasm_bindgen(js_name = playBatch)]
pub fn play_batch(batch: &str) -> Option<String> {
    serde_json::to_string(&serde_json::from_str::<Batch>(batch).ok()?.play()).ok()
}
