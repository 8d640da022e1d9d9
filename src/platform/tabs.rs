//! Messages to this site's other tabs, and a note that this tab keeps through a reload.

use leptos::prelude::window;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use wasm_bindgen::prelude::*;
use web_sys::{BroadcastChannel, MessageEvent};

use super::storage::site_name;

/// Dropping it stops the listening.
pub struct Tabs(BroadcastChannel);

impl Tabs {
    /// Whatever `hear` returns is sent as the answer.
    pub fn listen<M: Serialize + DeserializeOwned>(
        hear: impl Fn(M) -> Option<M> + 'static,
    ) -> Tabs {
        let channel = BroadcastChannel::new(&site_name()).expect("any name is allowed");
        let answers = channel.clone();
        let listener = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            let message =
                event.data().as_string().and_then(|text| serde_json::from_str(&text).ok());
            if let Some(answer) = message.and_then(&hear) {
                post(&answers, &answer);
            }
        });
        channel.set_onmessage(Some(listener.into_js_value().unchecked_ref()));
        Tabs(channel)
    }

    pub fn tell(&self, message: &impl Serialize) {
        post(&self.0, message);
    }
}

fn post(channel: &BroadcastChannel, message: &impl Serialize) {
    _ = channel.post_message(&json!(message).to_string().into());
}

impl Drop for Tabs {
    fn drop(&mut self) {
        self.0.close();
    }
}

pub fn note<T: DeserializeOwned>() -> Option<T> {
    serde_json::from_str(&window().session_storage().ok()??.get_item(&site_name()).ok()??).ok()
}

pub fn set_note(note: Option<impl Serialize>) {
    if let Ok(Some(storage)) = window().session_storage() {
        _ = storage.set_item(&site_name(), &json!(note).to_string());
    }
}
