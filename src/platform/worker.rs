//! A Web Worker that answers one message at a time.

use js_sys::Promise;
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::MessageEvent;

use super::dom;

/// How many workers can run at once.
pub fn cores() -> usize {
    (window().navigator().hardware_concurrency() as usize).max(1)
}

/// It has the release as its query, for the worker to pass on to the files that it fetches.
pub fn address() -> String {
    let release = dom::find("#release").and_then(|it| it.get_attribute("content"));
    format!("lab/worker.js?{}", release.unwrap_or_default())
}

/// Dropping it stops it, even in mid-task.
pub struct Worker(web_sys::Worker);

impl Worker {
    pub fn start() -> Option<Worker> {
        web_sys::Worker::new(&address()).ok().map(Worker)
    }

    /// `None` if it has failed, or answers with anything but text.
    pub async fn ask(&self, message: &str) -> Option<String> {
        let answer = Promise::new(&mut |resolve, reject| {
            self.0.set_onmessage(Some(&resolve));
            self.0.set_onerror(Some(&reject));
        });
        self.0.post_message(&message.into()).ok()?;
        answer.await.ok()?.unchecked_into::<MessageEvent>().data().as_string()
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.0.terminate();
    }
}
