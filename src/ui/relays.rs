//! The page's sockets to the relays, and what the player is told of them.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use super::saves;
use crate::net::relay::{
    Address, Relays, SocketCommand as Command, SocketEvent, SocketId, read_relays,
};
use crate::platform::socket::Socket;
use crate::platform::{dom, fetch};
use crate::session::Ms;
use crate::ui::prelude::*;

/// The wait before asking again for a list that could not be fetched.
const FETCH_REST: Ms = 15_000;

const RELAYS_CHANGED: &str = "relayschanged";

/// What has come from the browser since the last [`Sockets::deliver`].
#[derive(Default)]
struct Inbox {
    /// The site's relays.
    listed: Option<Vec<Address>>,
    events: Vec<(SocketId, SocketEvent)>,
}

/// Carries out the commands of one [`Relays`]. Dropping it closes every socket.
pub struct Sockets {
    open: HashMap<SocketId, Socket>,
    inbox: Rc<RefCell<Inbox>>,
    /// Called when there is something to deliver.
    on_event: fn(),
    /// The site's relays, which a failed fetch does not take away.
    listed: Vec<Address>,
    /// `None` once they have come.
    fetch_at: Option<Ms>,
}

impl Sockets {
    pub fn new(on_event: fn()) -> Sockets {
        let (open, inbox, listed) = Default::default();
        Sockets { open, inbox, on_event, listed, fetch_at: Some(0) }
    }

    /// Reads the site's list and the player's again, and reconnects if they have changed.
    pub fn reread_lists(&mut self) {
        self.fetch_at = Some(0);
    }

    pub fn deliver(&mut self, relays: &mut Relays, now: Ms) {
        if self.fetch_at.is_some_and(|due| now >= due) {
            self.fetch_at = Some(now + FETCH_REST);
            self.fetch_list();
        }
        let Inbox { listed, events } = self.inbox.take();
        if let Some(listed) = listed {
            if !listed.is_empty() {
                (self.listed, self.fetch_at) = (listed, None);
            }
            let mut urls = read_relays(&saves::store(|store| store.relays())).0;
            urls.retain(|url| !self.listed.contains(url));
            relays.set_list([urls, self.listed.clone()].concat());
        }
        for (socket, event) in events {
            relays.on_socket(socket, event, now);
        }
    }

    pub fn run_commands(&mut self, relays: &mut Relays) {
        for command in relays.take_commands() {
            match command {
                Command::Open(id, url) => self.connect(id, &url),
                Command::Send(id, bytes) => {
                    if let Some(it) = self.open.get(&id) {
                        it.send(&bytes);
                    }
                }
                Command::Close(id) => _ = self.open.remove(&id),
            }
        }
    }

    fn connect(&mut self, id: SocketId, url: &str) {
        let (inbox, on_event) = (self.inbox.clone(), self.on_event);
        let hear = move |event| {
            inbox.borrow_mut().events.push((id, event));
            on_event();
        };
        match Socket::open(url, hear) {
            Some(socket) => _ = self.open.insert(id, socket),
            None => self.inbox.borrow_mut().events.push((id, SocketEvent::Closed)),
        }
    }

    fn fetch_list(&self) {
        let (inbox, on_event) = (self.inbox.clone(), self.on_event);
        spawn_local(async move {
            let file = fetch::bytes("relays.txt").await.unwrap_or_default();
            inbox.borrow_mut().listed = Some(read_relays(&String::from_utf8_lossy(&file)).0);
            on_event();
        });
    }
}

/// Calls `wake` whenever a socket may have died without an event, or the player's relays have changed.
pub fn on_return(wake: fn()) {
    for event in ["visibilitychange", "online", "pageshow", RELAYS_CHANGED] {
        dom::listen(event, move |_| {
            if !document().hidden() {
                wake();
            }
        });
    }
}

/// The setting that adds the player's own relays.
#[component]
pub fn RelayForm() -> impl IntoView {
    let save = move |text: String| {
        saves::report(saves::store(|store| store.set_relays(&text)));
        if let Ok(event) = web_sys::Event::new(RELAYS_CHANGED) {
            _ = window().dispatch_event(&event);
        }
        saves::note_games();
        read_relays(&text).1.map_or(Ok(()), |cause| Err(cause.to_string()))
    };
    view! { <LinesForm words=|part| t!(&format!("relays-{part}")) lines=saves::store(|store| store.relays()) save /> }
}
