//! What public/lab/worker.js calls. It is a program of its own, built for speed where the page's is built for size.

use wasm_bindgen::prelude::*;

use super::{Batch, par, qr};

/// Answers a [`Batch`] with its samples, and a [`Par`](par::Par) with the rivals outdone, all as JSON.
#[wasm_bindgen]
pub fn answer(question: &str) -> Option<String> {
    match serde_json::from_str::<Batch>(question) {
        Ok(batch) => serde_json::to_string(&batch.play()).ok(),
        Err(_) => Some(par::outdone(&serde_json::from_str(question).ok()?).to_string()),
    }
}

/// Takes a square picture, one byte to a pixel.
#[wasm_bindgen(js_name = readCode)]
pub fn read_code(shades: &[u8]) -> Option<String> {
    qr::read_qr(shades.len().isqrt(), shades)
}
