//! A guest's side of the connection: its one connection, to the host.

use super::connection::{self, Connection, Role};
use super::network;
use crate::live::{Guest, Signal};
use crate::platform::peer::{Event, Peer};
use crate::platform::{random, time};
use crate::record::link::Kind;
use crate::ui::saves;
use crate::words::t;

pub struct Visit {
    name: String,
    invitation: Signal,
    peer: Option<Peer>,
    pub reply: Option<String>,
}

/// Answers an invitation.
pub fn begin(invitation: Signal, name: String) {
    connection::begin(Role::Guest(Visit { name, invitation, peer: None, reply: None }));
    network::when_ready(|| {
        connection::change(|connection| {
            if let Role::Guest(visit @ Visit { peer: None, .. }) = &mut connection.role {
                let hear = |event| connection::drive(|connection| connection.hear_host(&event));
                let offer = visit.invitation.description(Kind::Invitation);
                visit.peer = Some(network::connect(Some(&offer), hear));
            }
        });
    });
}

impl Visit {
    pub fn answers(&self, invitation: &Signal) -> bool {
        self.invitation == *invitation
    }

    pub fn send(&self, bytes: &[u8]) {
        self.peer.iter().for_each(|peer| peer.send(bytes));
    }
}

impl Connection {
    pub fn visit(&self) -> Option<&Visit> {
        match &self.role {
            Role::Guest(visit) => Some(visit),
            Role::Host(_) => None,
        }
    }

    fn hear_host(&mut self, event: &Event) {
        let (Role::Guest(visit), now) = (&mut self.role, time::now()) else { return };
        let Signal { table, ticket, .. } = visit.invitation;
        match event {
            Event::Message(bytes) => {
                if let Some(news) = self.guest.receive(&network::copy_of(bytes), now) {
                    self.follow(news);
                }
                if let (Role::Guest(visit), Some(_)) = (&mut self.role, &self.ended) {
                    visit.peer = None;
                }
                return;
            }
            Event::Described(answer) => {
                let signal = Signal::from_description(table, ticket, answer);
                visit.reply = signal.map(|signal| signal.seal(Kind::Reply));
                self.trouble = visit.reply.is_none().then(|| t!("network-offline"));
            }
            Event::Open => {
                let key = saves::store(|store| store.live_key(table, random::number()));
                self.guest = Guest::joining(&visit.name, key, now);
                self.trouble = None;
            }
            Event::Broken(cause) => self.trouble = Some(t!("network-refused", cause = cause)),
            // The host may only be slow to take the reply, and then the connection still comes up.
            Event::Failed if self.guest.room().is_none() => {
                self.trouble = Some(t!("network-unreachable"))
            }
            Event::Failed | Event::Closed => {
                visit.peer = None;
                self.ended = Some(match self.guest.room() {
                    Some(_) => t!("network-lost"),
                    None => t!("network-invitation-closed"),
                });
            }
        }
        self.has_changed = true;
    }
}
