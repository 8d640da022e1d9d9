//! The host's end of the channels: it answers calls, and gives the [`Host`] a line for each guest who speaks.

use std::collections::HashSet;

use super::TableKeys;
use super::channel::{Channel, Received};
use super::frame::{Caller, Frame};
use crate::net::live::{Host, LineId};
use crate::net::relay::{Heard, RelayId, Relays};
use crate::session::Ms;

/// Lines in the same room are numbered below this.
const FIRST_LINE: LineId = 1 << 13;
/// Calls that have been answered, and whose guests have yet to speak.
const MAX_UNPROVEN: usize = 64;
const MAX_CALLS_REMEMBERED: usize = 20_000;
/// A call costs a key exchange, so at most this many are answered in a second.
const CALLS_A_SECOND: usize = 40;

struct Admitted {
    channel: Channel,
    caller: Caller,
    /// Anybody can replay a call, but only its maker can then seal a message.
    is_proven: bool,
}

pub struct OnlineHost {
    pub relays: Relays,
    keys: TableKeys,
    peers: Vec<Admitted>,
    lines_opened: LineId,
    /// The one-time key of each call that has been answered.
    calls: HashSet<[u8; 32]>,
    /// The current second, and how many calls it has had.
    calls_lately: (Ms, usize),
    silent_lines: usize,
}

impl OnlineHost {
    pub fn new(keys: TableKeys, seed: u64, now: Ms) -> OnlineHost {
        let mut relays = Relays::new(seed, now);
        relays.set_topics(vec![keys.invitation.host_topic()], now);
        OnlineHost {
            relays,
            keys,
            peers: Vec::new(),
            lines_opened: 0,
            calls: HashSet::new(),
            calls_lately: (0, 0),
            silent_lines: 0,
        }
    }

    /// The page is visible or online again.
    pub fn wake(&mut self, now: Ms) {
        self.relays.wake(now);
        self.announce();
    }

    /// Lets time pass, and hands the host what its guests have sent.
    pub fn receive(&mut self, host: &mut Host, now: Ms) {
        for heard in self.relays.advance(now) {
            let Heard::Message { relay, payload, .. } = heard else {
                self.announce();
                continue;
            };
            match Frame::read(&payload, &self.keys.invitation) {
                Some(Frame::Call(call)) => _ = self.answer(&call, relay, now),
                Some(Frame::Sealed { line, number, bytes }) => {
                    _ = self.deliver(line, number, &bytes, host, now)
                }
                _ => {}
            }
        }
        if host.silent_lines() > std::mem::replace(&mut self.silent_lines, host.silent_lines()) {
            self.relays.probe();
        }
    }

    /// Does nothing for a line that is not online.
    pub fn send(&mut self, line: LineId, message: &[u8]) {
        let Some(peer) = self.peers.iter_mut().find(|it| it.channel.line == line) else { return };
        let invitation = &self.keys.invitation;
        let topic = invitation.guest_topic(peer.caller.page);
        for frame in peer.channel.seal(message) {
            self.relays.publish(peer.channel.relay, &topic, &frame.write(invitation), false);
        }
    }

    /// Call it after the host's outbox has been sent, which may hold a farewell.
    pub fn drop_unused(&mut self, host: &Host) {
        self.peers.retain(|peer| !peer.is_proven || host.has_line(peer.channel.line));
    }

    fn announce(&mut self) {
        let invitation = &self.keys.invitation;
        let frame = Frame::HostIsHere.write(invitation);
        self.relays.publish_to_all(&invitation.everyone_topic(), &frame);
    }

    fn answer(&mut self, call: &[u8], relay: RelayId, now: Ms) -> Option<()> {
        let key = *call.first_chunk()?;
        if self.calls_lately.0 != now / 1_000 {
            self.calls_lately = (now / 1_000, 0);
        }
        if self.calls.contains(&key) || self.calls_lately.1 == CALLS_A_SECOND {
            return None;
        }
        self.calls_lately.1 += 1;
        let (channel, caller, answer) =
            Channel::answer(&self.keys, call, FIRST_LINE + self.lines_opened, relay)?;
        self.lines_opened += 1;
        if self.calls.len() == MAX_CALLS_REMEMBERED {
            self.calls.clear();
        }
        self.calls.insert(key);
        let invitation = &self.keys.invitation;
        let topic = invitation.guest_topic(caller.page);
        self.relays.publish(relay, &topic, &answer.write(invitation), false);
        if self.peers.iter().filter(|peer| !peer.is_proven).count() == MAX_UNPROVEN {
            self.peers.remove(self.peers.iter().position(|peer| !peer.is_proven)?);
        }
        self.peers.push(Admitted { channel, caller, is_proven: false });
        Some(())
    }

    fn deliver(
        &mut self,
        line: LineId,
        number: u64,
        sealed: &[u8],
        host: &mut Host,
        now: Ms,
    ) -> Option<()> {
        let peer = self.peers.iter_mut().find(|peer| peer.channel.line == line)?;
        let received = peer.channel.open(number, sealed)?;
        if !std::mem::replace(&mut peer.is_proven, true) {
            // The page's earlier channels go without a farewell, which it would take for its own.
            let Caller { page, attempt } = peer.caller;
            self.peers.retain(|it| it.caller.page != page || it.caller.attempt >= attempt);
            host.connect_online(line, now);
        }
        // A guest takes back a move that gets no answer, so a gap needs no mending here.
        if let Received::Message(bytes) | Received::AfterGap(bytes) = received {
            host.receive(line, &bytes, now);
        }
        Some(())
    }
}
