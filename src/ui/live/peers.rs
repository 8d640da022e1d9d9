//! The host's WebRTC connections to guests in the same room, and the open invitation for the next.

use super::connection::{self, Connection, Role};
use super::network;
use crate::net::live::{HOME, Host, LineId, Signal};
use crate::platform::peer::{Event, Peer};
use crate::platform::{random, time};
use crate::record::link::{self, Kind};
use crate::session::Ms;
use crate::words::t;

/// After this long the host is told why a guest may not be connecting.
const SLOW: Ms = 15_000;
/// The guest's phone may be asleep, so the connection gets much longer to come up.
const HOPELESS: Ms = 600_000;

struct Peering {
    line: LineId,
    peer: Peer,
    /// When the reply was taken, until the channel opens.
    replied: Option<Ms>,
    is_slow: bool,
}

pub struct Peers {
    peerings: Vec<Peering>,
    /// The line that the open invitation is for, and its link once the browser has found its addresses.
    invited: LineId,
    pub link: Option<String>,
    /// Tickets count up from here, so that none is taken for one from before a reload.
    first_ticket: u16,
}

/// Replaces the open invitation.
pub fn invite_anew() {
    connection::change(|connection| {
        if let Role::Host(hosting) = &mut connection.role {
            hosting.peers.hang_up(hosting.peers.invited);
            hosting.peers.invite();
            connection.trouble = None;
        }
    });
}

/// Makes the first invitation.
pub fn invite_once() {
    network::when_ready(|| {
        let invited = connection::peek(|connection| Some(connection.hosting()?.peers.invited));
        if invited == Some(HOME) {
            invite_anew();
        }
    });
}

pub fn is_for_this_table(signal: &Signal) -> bool {
    connection::peek(|connection| Some(connection.hosting()?.host.table)) == Some(signal.table)
}

/// Admits the guest whose reply is in `text`, or says why not.
pub fn take_reply(text: &str) -> Result<(), String> {
    let opened = link::open(text).map_err(|fault| fault.to_string())?;
    let reply = match opened.kind {
        Kind::Reply => Signal::read(&opened.body).map_err(|fault| fault.to_string())?,
        Kind::Invitation => return Err(t!("reply-is-invitation")),
        _ => return Err(t!("reply-is-other-link")),
    };
    let mut outcome = Err(t!("reply-other-table"));
    connection::change(|connection| match &mut connection.role {
        Role::Host(hosting) if hosting.host.table == reply.table => {
            outcome = hosting.peers.accept(&reply);
            connection.trouble = None;
        }
        _ => {}
    });
    outcome
}

impl Peers {
    pub fn new() -> Peers {
        let first_ticket = random::number() as u16;
        Peers { peerings: Vec::new(), invited: HOME, link: None, first_ticket }
    }

    fn ticket(&self) -> u16 {
        self.first_ticket.wrapping_add(self.invited as u16)
    }

    fn invite(&mut self) {
        self.invited += 1;
        self.link = None;
        let line = self.invited;
        let hear = move |event| connection::drive(|connection| connection.hear_guest(line, &event));
        let peer = network::connect(None, hear);
        self.peerings.push(Peering { line, peer, replied: None, is_slow: false });
    }

    fn accept(&mut self, reply: &Signal) -> Result<(), String> {
        let is_open = reply.ticket == self.ticket();
        let peering =
            self.peering(self.invited).filter(|_| is_open).ok_or_else(|| t!("reply-earlier"))?;
        peering.peer.accept(&reply.description(Kind::Reply));
        peering.replied = Some(time::now());
        self.invite();
        Ok(())
    }

    fn peering(&mut self, line: LineId) -> Option<&mut Peering> {
        self.peerings.iter_mut().find(|peering| peering.line == line)
    }

    fn hang_up(&mut self, line: LineId) {
        self.peerings.retain(|peering| peering.line != line);
    }

    pub fn is_connecting(&self) -> bool {
        self.peerings.iter().any(|peering| peering.replied.is_some() && !peering.is_slow)
    }

    /// Does nothing for a line that is not in the same room.
    pub fn send(&mut self, line: LineId, bytes: &[u8]) {
        if let Some(peering) = self.peering(line) {
            peering.peer.send(bytes);
        }
    }

    pub fn drop_unused(&mut self, host: &Host, now: Ms) {
        self.peerings.retain(|peering| {
            let is_coming = peering.replied.is_some_and(|at| now < at + HOPELESS);
            is_coming || peering.line == self.invited || host.has_line(peering.line)
        });
    }
}

impl Connection {
    fn hear_guest(&mut self, line: LineId, event: &Event) {
        let (Role::Host(hosting), now) = (&mut self.role, time::now()) else { return };
        let (host, peers) = (&mut hosting.host, &mut hosting.peers);
        match event {
            Event::Message(bytes) => return host.receive(line, &network::copy_of(bytes), now),
            Event::Described(offer) => {
                let signal = Signal::from_description(host.table, peers.ticket(), offer);
                peers.link = signal.map(|signal| signal.seal(Kind::Invitation));
                if peers.link.is_none() {
                    self.trouble = Some(t!("network-offline"));
                }
            }
            Event::Open => {
                if let Some(open) = peers.peering(line) {
                    open.replied = None;
                }
                host.connect(line, now);
                self.trouble = None;
            }
            Event::Broken(cause) => self.trouble = Some(t!("network-refused", cause = cause)),
            // Browsers recover from it. Until then the line is silent, which pauses the game.
            Event::Failed => {}
            Event::Closed => {
                if peers.peering(line).is_some_and(|peering| peering.replied.is_some()) {
                    self.trouble = Some(t!("network-unreachable"));
                }
                peers.hang_up(line);
                host.disconnect(line);
                if line == peers.invited {
                    peers.invite();
                }
            }
        }
        self.has_changed = true;
    }

    pub(super) fn mention_late_guests(&mut self, now: Ms) {
        let Role::Host(hosting) = &mut self.role else { return };
        for peering in &mut hosting.peers.peerings {
            if !peering.is_slow && peering.replied.is_some_and(|at| now > at + SLOW) {
                (peering.is_slow, self.has_changed) = (true, true);
                self.trouble = Some(t!("network-unreachable"));
            }
        }
    }
}
