//! The page's direct connections to other browsers, and the servers that may help to make them.

use crate::net::live::{Server, read_servers};
use crate::net::tables::{PeerCommand, PeerEvent, PeerId};
use crate::platform::fetch;
use crate::platform::peer::Peer;
use crate::ui::prelude::*;
use crate::ui::saves;

#[derive(Clone, Copy)]
struct Peers {
    /// Each is `None` until the site's servers are known.
    open: StoredValue<Vec<(PeerId, Option<Peer>)>, LocalStorage>,
    /// The player's own, or else the site's.
    servers: RwSignal<Vec<Server>>,
}

pub(super) fn provide() {
    provide_context(Peers {
        open: StoredValue::new_local(Vec::new()),
        servers: RwSignal::default(),
    });
}

/// Those of the latest connection, tracked.
pub fn servers() -> Vec<Server> {
    expect_context::<Peers>().servers.get()
}

pub(super) fn run(command: PeerCommand, hear: fn(PeerId, PeerEvent)) {
    let peers: Peers = expect_context();
    let mut open = peers.open.write_value();
    let find = |id| open.iter().find(|it| it.0 == id).and_then(|it| it.1.as_ref());
    match command {
        PeerCommand::Open(id, offer) => {
            open.push((id, None));
            spawn_local(connect(peers, id, offer, hear));
        }
        PeerCommand::Accept(id, answer) => {
            if let Some(peer) = find(id) {
                peer.accept(&answer);
            }
        }
        PeerCommand::Send(id, bytes) => {
            if let Some(peer) = find(id) {
                peer.send(&bytes);
            }
        }
        PeerCommand::Close(id) => open.retain(|it| it.0 != id),
    }
}

async fn connect(peers: Peers, id: PeerId, offer: Option<String>, hear: fn(PeerId, PeerEvent)) {
    let mut servers = read_servers(&saves::store(|store| store.live_servers())).unwrap_or_default();
    if servers.is_empty() {
        let file = fetch::bytes("ice-servers.txt").await.unwrap_or_default();
        match read_servers(String::from_utf8_lossy(&file).trim_start_matches('\u{feff}')) {
            Ok(listed) => servers = listed,
            Err(cause) => toast(&t!("servers-site-unused", cause = cause.to_string())),
        }
    }
    if let Some((_, peer)) = peers.open.write_value().iter_mut().find(|it| it.0 == id) {
        *peer = Some(Peer::new(&servers, offer.as_deref(), move |event| hear(id, event)));
    }
    peers.servers.set(servers);
}
