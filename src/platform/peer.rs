//! A data channel to another browser. peer.js does the talking.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::net::live::{MAX_TO_GUEST_BYTES, Server};
use crate::net::tables::PeerEvent as Event;

#[wasm_bindgen(module = "/src/platform/peer.js")]
extern "C" {
    type Connection;

    #[wasm_bindgen(constructor)]
    fn new(servers: &Array, offer: Option<&str>, tell: JsValue) -> Connection;
    #[wasm_bindgen(method)]
    fn accept(this: &Connection, answer: &str);
    #[wasm_bindgen(method)]
    fn send(this: &Connection, bytes: &[u8]);
    #[wasm_bindgen(method)]
    fn close(this: &Connection);
}

/// Dropping it closes the connection.
pub struct Peer(Connection);

impl Peer {
    /// Makes an offer, or answers one.
    pub fn new(servers: &[Server], offer: Option<&str>, hear: impl Fn(Event) + 'static) -> Peer {
        let list = Array::new();
        for Server { url, user, password } in servers {
            list.push(&Array::of3(&url.into(), &user.into(), &password.into()));
        }
        let tell = listener(move |what, detail| {
            hear(match what.as_str() {
                "described" => Event::Described(detail.as_string().unwrap_or_default()),
                "open" => Event::Open,
                // No more of a message is copied than it takes to see that it is too large.
                "message" => Event::Message(
                    detail
                        .unchecked_into::<Uint8Array>()
                        .subarray(0, MAX_TO_GUEST_BYTES as u32 + 1)
                        .to_vec(),
                ),
                "failed" => Event::Failed,
                "closed" => Event::Closed,
                _ => Event::Broken(detail.as_string().unwrap_or_default()),
            });
        });
        Peer(Connection::new(&list, offer, tell))
    }

    pub fn accept(&self, answer: &str) {
        self.0.accept(answer);
    }

    pub fn send(&self, bytes: &[u8]) {
        self.0.send(bytes);
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        self.0.close();
    }
}

pub(super) fn listener(hear: impl Fn(String, JsValue) + 'static) -> JsValue {
    Closure::<dyn Fn(String, JsValue)>::new(hear).into_js_value()
}
