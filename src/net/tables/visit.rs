//! A guest's side of a table, in the same room or online.

use serde::{Deserialize, Serialize};

use super::peers::{PeerCommand, PeerEvent, PeerId, PeerTrouble};
use crate::net::live::{Guest, Invitation, OnlineGuest, Roster, Signal};
use crate::record::link::{self, Kind};
use crate::store::Store;

/// The online table that this device has joined, and not left. It is stored, so that a reload needs no tap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visit {
    /// The invitation, from its `#` on.
    pub link: String,
    pub name: String,
    pub key: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub roster: Option<Roster>,
}

impl Visit {
    pub fn stored(store: &Store) -> Option<(Invitation, Visit)> {
        let mut visit: Visit = store.visit()?;
        visit.roster.take_if(|roster| !roster.is_sound());
        Some((Invitation::read(&link::open(&visit.link).ok()?).ok()?, visit))
    }
}

pub struct OnlineVisit {
    pub online: OnlineGuest,
    /// Its name is empty while this device only looks at the invitation.
    pub visit: Visit,
    /// Whether the host has said that it has gone over to another table.
    pub has_moved: bool,
}

/// Its one direct connection, to the host.
pub struct NearVisit {
    pub(super) peer: PeerId,
    pub invitation: Signal,
    pub reply: Option<String>,
    pub trouble: Option<PeerTrouble>,
    pub(super) commands: Vec<PeerCommand>,
}

impl NearVisit {
    pub(super) fn new(invitation: Signal, serial: u32) -> NearVisit {
        let commands =
            vec![PeerCommand::Open((serial, 0), Some(invitation.description(Kind::Invitation)))];
        NearVisit { peer: (serial, 0), invitation, reply: None, trouble: None, commands }
    }

    /// For all but a message, and the connection's end.
    pub(super) fn hear(&mut self, event: PeerEvent, guest: &mut Guest) {
        match event {
            PeerEvent::Described(answer) => {
                let signal = Signal::from_description(
                    self.invitation.table,
                    self.invitation.ticket,
                    &answer,
                );
                self.reply = signal.map(|signal| signal.seal(Kind::Reply));
                self.trouble = self.reply.is_none().then_some(PeerTrouble::NoAddress);
            }
            PeerEvent::Open => {
                guest.say_hello();
                self.trouble = None;
            }
            PeerEvent::Broken(cause) => self.trouble = Some(PeerTrouble::Refused(cause)),
            // The host may be slow to take the reply, or its network may come back. Browsers recover from both.
            PeerEvent::Failed => self.trouble = Some(PeerTrouble::HostUnreached),
            PeerEvent::Message(_) | PeerEvent::Closed => {}
        }
    }
}
