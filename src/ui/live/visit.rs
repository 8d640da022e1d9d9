//! A guest's side of a table in the same room: its one WebRTC connection, to the host.

use super::connection::{self, Connection, Ending, Role};
use super::network;
use crate::net::live::{Guest, Signal};
use crate::platform::peer::{Event, Peer};
use crate::platform::{random, time};
use crate::record::link::Kind;
use crate::ui::saves;
use crate::words::t;

pub struct RoomVisit {
    invitation: Signal,
    peer: Option<Peer>,
    pub reply: Option<String>,
}

/// Answers an invitation.
pub fn begin(invitation: Signal, name: &str) {
    let key = saves::store(|store| store.live_key(invitation.table, random::number()));
    connection::end();
    let visit = RoomVisit { invitation, peer: None, reply: None };
    connection::begin(Role::Guest(visit), Guest::new(name, key));
    network::when_ready(|| {
        connection::change(|connection| {
            if let Role::Guest(visit @ RoomVisit { peer: None, .. }) = &mut connection.role {
                let hear = |event| connection::drive(|connection| connection.hear_host(&event));
                let offer = visit.invitation.description(Kind::Invitation);
                visit.peer = Some(network::connect(Some(&offer), hear));
            }
        });
    });
}

impl RoomVisit {
    pub fn answers(&self, invitation: &Signal) -> bool {
        self.invitation == *invitation
    }

    pub fn send(&self, bytes: &[u8]) {
        for peer in self.peer.iter() {
            peer.send(bytes);
        }
    }
}

impl Connection {
    pub fn visit(&self) -> Option<&RoomVisit> {
        if let Role::Guest(visit) = &self.role { Some(visit) } else { None }
    }

    fn hear_host(&mut self, event: &Event) {
        let (Role::Guest(visit), now) = (&mut self.role, time::now()) else { return };
        let Signal { table, ticket, .. } = visit.invitation;
        match event {
            Event::Message(bytes) => {
                if let Some(news) = self.guest.receive(&network::copy_of(bytes), now) {
                    self.follow(news);
                }
                return;
            }
            Event::Described(answer) => {
                let signal = Signal::from_description(table, ticket, answer);
                visit.reply = signal.map(|signal| signal.seal(Kind::Reply));
                self.trouble = visit.reply.is_none().then(|| t!("network-offline"));
            }
            Event::Open => {
                self.guest.say_hello();
                self.trouble = None;
            }
            Event::Broken(cause) => self.trouble = Some(t!("network-refused", cause = cause)),
            // The host may be slow to take the reply, or its network may come back. Browsers recover from both.
            Event::Failed => self.trouble = Some(t!("network-host-unreached")),
            Event::Closed => self.finish(Ending::Fault(match self.guest.room() {
                Some(_) => t!("network-lost"),
                None => t!("network-invitation-closed"),
            })),
        }
        self.has_changed = true;
    }
}
