//! The host's connections to guests in the same room, and the open invitation for the next.

use super::peers::{PeerCommand, PeerEvent, PeerTrouble};
use crate::net::live::{HOME, Host, LineId, Signal};
use crate::record::link::{self, Fault, Kind};
use crate::rules::Ms;

/// After this long the host is told why a guest may not be connecting.
const SLOW: Ms = 15_000;
/// The guest's phone may be asleep, so the connection gets much longer to come up.
const HOPELESS: Ms = 600_000;

/// Why a text is no reply that this table can take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadReply {
    Link(Fault),
    IsInvitation,
    OtherLink,
    OtherTable,
    Earlier,
}

struct Peering {
    line: LineId,
    /// When the reply was taken, until the channel opens.
    replied: Option<Ms>,
    is_slow: bool,
}

#[derive(Default)]
pub struct Door {
    /// Its tickets count up from here too, so that none is taken for one from before a reload.
    serial: u32,
    peerings: Vec<Peering>,
    /// The line that the open invitation is for, and its link once the browser has found its addresses.
    invited: LineId,
    pub link: Option<String>,
    pub trouble: Option<PeerTrouble>,
    pub(super) commands: Vec<PeerCommand>,
}

impl Door {
    pub(super) fn new(serial: u32) -> Door {
        Door { serial, ..Door::default() }
    }

    fn ticket(&self) -> u16 {
        self.serial.wrapping_add(self.invited) as u16
    }

    /// Makes the first invitation.
    pub fn invite_once(&mut self) {
        if self.invited == HOME {
            self.invite();
        }
    }

    /// Replaces the open invitation.
    pub fn invite_anew(&mut self) {
        let invited = self.invited;
        self.hang_up(|peering| peering.line == invited);
        self.invite();
        self.trouble = None;
    }

    fn invite(&mut self) {
        (self.invited, self.link) = (self.invited + 1, None);
        self.commands.push(PeerCommand::Open((self.serial, self.invited), None));
        self.peerings.push(Peering { line: self.invited, replied: None, is_slow: false });
    }

    /// Admits the guest whose reply to `table` is in `text`.
    pub(super) fn take_reply(&mut self, text: &str, table: u32, now: Ms) -> Result<(), BadReply> {
        let opened = link::open(text).map_err(BadReply::Link)?;
        let reply = match opened.kind {
            Kind::Reply => Signal::read(&opened.body).map_err(BadReply::Link)?,
            Kind::Invitation => return Err(BadReply::IsInvitation),
            _ => return Err(BadReply::OtherLink),
        };
        if reply.table != table {
            return Err(BadReply::OtherTable);
        }
        let is_open = reply.ticket == self.ticket();
        self.peering(self.invited).filter(|_| is_open).ok_or(BadReply::Earlier)?.replied =
            Some(now);
        self.commands
            .push(PeerCommand::Accept((self.serial, self.invited), reply.description(Kind::Reply)));
        self.invite();
        self.trouble = None;
        Ok(())
    }

    fn peering(&mut self, line: LineId) -> Option<&mut Peering> {
        self.peerings.iter_mut().find(|peering| peering.line == line)
    }

    fn hang_up(&mut self, is_over: impl Fn(&Peering) -> bool) {
        let over = self.peerings.extract_if(.., |peering| is_over(peering));
        self.commands.extend(over.map(|peering| PeerCommand::Close((self.serial, peering.line))));
    }

    pub(super) fn close(&mut self) {
        self.hang_up(|_| true);
    }

    pub fn is_connecting(&self) -> bool {
        self.peerings.iter().any(|peering| peering.replied.is_some() && !peering.is_slow)
    }

    /// Does nothing for a line that is not in the same room.
    pub(super) fn send(&mut self, line: LineId, bytes: &[u8]) {
        if self.peering(line).is_some() {
            self.commands.push(PeerCommand::Send((self.serial, line), bytes.into()));
        }
    }

    /// Hangs up on whoever has no line, and returns whether there is new trouble.
    pub(super) fn tidy(&mut self, host: &Host, now: Ms) -> bool {
        let invited = self.invited;
        self.hang_up(|peering| {
            let is_coming = peering.replied.is_some_and(|at| now < at + HOPELESS);
            !is_coming && peering.line != invited && !host.has_line(peering.line)
        });
        let is_late =
            |it: &&mut Peering| !it.is_slow && it.replied.is_some_and(|at| now > at + SLOW);
        let Some(late) = self.peerings.iter_mut().find(is_late) else { return false };
        (late.is_slow, self.trouble) = (true, Some(PeerTrouble::GuestUnreached));
        true
    }

    pub(super) fn hear(&mut self, line: LineId, event: PeerEvent, host: &mut Host, now: Ms) {
        match event {
            PeerEvent::Message(bytes) => host.receive(line, &bytes, now),
            PeerEvent::Described(offer) => {
                let signal = Signal::from_description(host.table, self.ticket(), &offer);
                self.link = signal.map(|signal| signal.seal(Kind::Invitation));
                if self.link.is_none() {
                    self.trouble = Some(PeerTrouble::NoAddress);
                }
            }
            PeerEvent::Open => {
                if let Some(open) = self.peering(line) {
                    open.replied = None;
                }
                host.connect(line, now);
                self.trouble = None;
            }
            PeerEvent::Broken(cause) => self.trouble = Some(PeerTrouble::Refused(cause)),
            // Browsers recover from it. Until then the line is silent, which pauses the game.
            PeerEvent::Failed => {}
            PeerEvent::Closed => {
                if self.peering(line).is_some_and(|peering| peering.replied.is_some()) {
                    self.trouble = Some(PeerTrouble::GuestUnreached);
                }
                self.hang_up(|peering| peering.line == line);
                host.disconnect(line);
                if line == self.invited {
                    self.invite();
                }
            }
        }
    }
}
