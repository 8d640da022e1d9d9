//! A data channel to another browser. peer.js does the talking.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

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

pub enum Event {
    /// This side's offer or answer is ready.
    Described(String),
    Open,
    Message(Uint8Array),
    /// No route to the other side works, for now.
    Failed,
    Closed,
    /// The browser would not make the connection, in its own words.
    Broken(String),
}

/// Dropping it closes the connection.
pub struct Peer(Connection);

impl Peer {
    /// Makes an offer, or answers one. Each server is a URL, a user and a password.
    pub fn new(servers: &[[&str; 3]], offer: Option<&str>, hear: impl Fn(Event) + 'static) -> Peer {
        let list = Array::new();
        for &[url, user, password] in servers {
            list.push(&Array::of3(&url.into(), &user.into(), &password.into()));
        }
        let tell = listener(move |what, detail| {
            hear(match what.as_str() {
                "described" => Event::Described(detail.as_string().unwrap_or_default()),
                "open" => Event::Open,
                "message" => Event::Message(detail.unchecked_into()),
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
