//! A guest's side of the session: its one connection, to the host.

use super::network::{self, UNREACHABLE};
use super::session::{self, Role, Session};
use crate::live::{Guest, Signal};
use crate::platform::peer::{Event, Peer};
use crate::platform::{random, time};
use crate::record::link::Kind;
use crate::ui::saves;

pub struct Visit {
    name: String,
    invitation: Signal,
    peer: Option<Peer>,
    pub reply: Option<String>,
}

/// Answers an invitation.
pub fn begin(invitation: Signal, name: String) {
    session::begin(Role::Guest(Visit { name, invitation, peer: None, reply: None }));
    network::when_ready(|| {
        session::change(|session| {
            if let Role::Guest(visit @ Visit { peer: None, .. }) = &mut session.role {
                let hear = |event| session::drive(&mut |session| session.hear_host(&event));
                let offer = visit.invitation.description(Kind::Invitation);
                visit.peer = Some(network::connect(Some(&offer), Box::new(hear)));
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

impl Session {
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
                self.trouble = visit.reply.is_none().then(|| network::OFFLINE.into());
            }
            Event::Open => {
                let key = saves::store(|store| store.live_key(table, random::number()));
                self.guest = Guest::joining(&visit.name, key, now);
                self.trouble = None;
            }
            Event::Broken(cause) => self.trouble = Some(network::refused(cause)),
            // The host may only be slow to take the reply, and then the connection still comes up.
            Event::Failed if self.guest.room().is_none() => self.trouble = Some(UNREACHABLE.into()),
            Event::Failed | Event::Closed => {
                visit.peer = None;
                self.ended = Some(match self.guest.room() {
                    Some(_) => "The connection to the host is lost.".into(),
                    None => "That invitation is closed. Each admits one guest.".into(),
                });
            }
        }
        self.has_changed = true;
    }
}
