//! A WebSocket to an MQTT broker.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{BinaryType, Event, MessageEvent, WebSocket};

use crate::net::relay::SocketEvent;

/// Dropping it closes the socket, after what has been sent.
pub struct Socket {
    socket: WebSocket,
    _listener: Closure<dyn Fn(Event)>,
}

impl Socket {
    /// `None` if the browser refuses the address, as it does `ws:` on a secure page.
    pub fn open(url: &str, hear: impl Fn(SocketEvent) + 'static) -> Option<Socket> {
        let socket = WebSocket::new_with_str(url, "mqtt").ok()?;
        socket.set_binary_type(BinaryType::Arraybuffer);
        let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            hear(match event.dyn_ref().map(MessageEvent::data) {
                Some(data) if data.is_object() => {
                    SocketEvent::Bytes(Uint8Array::new(&data).to_vec())
                }
                None if event.type_() == "open" => SocketEvent::Opened,
                // MQTT has no text frames.
                _ => SocketEvent::Closed,
            });
        });
        set_listener(&socket, Some(listener.as_ref().unchecked_ref()));
        Some(Socket { socket, _listener: listener })
    }

    pub fn send(&self, bytes: &[u8]) {
        if self.socket.ready_state() == WebSocket::OPEN {
            _ = self.socket.send_with_u8_array(bytes);
        }
    }
}

fn set_listener(socket: &WebSocket, listener: Option<&js_sys::Function>) {
    socket.set_onopen(listener);
    socket.set_onmessage(listener);
    socket.set_onclose(listener);
}

impl Drop for Socket {
    fn drop(&mut self) {
        set_listener(&self.socket, None);
        _ = self.socket.close();
    }
}
