//! The host's end of the channels: it answers calls, gives the [`Host`] a line for each guest who speaks, and sends
//! all that is due in one publish.

use super::TableKeys;
use super::channel::Channel;
use super::frame::{CallId, Caller, Frame, Part};
use crate::net::live::message::{self, MAX_TO_GUEST_BYTES, ToGuest};
use crate::net::live::{Host, LineId};
use crate::net::relay::{Heard, RelayId, Relays};
use crate::session::Ms;

/// Between two publishes, which makes fewer than six a second.
const REST: Ms = 170;
/// Lines in the same room are numbered below this.
const FIRST_LINE: LineId = 1 << 13;
/// Calls that have been answered, and whose guests have yet to speak.
const MAX_UNPROVEN: usize = 64;
const MAX_CALLS_REMEMBERED: usize = 2_000;
/// A call costs a key exchange, so at most this many are answered in a second.
const CALLS_A_SECOND: usize = 40;
/// A guest who has acknowledged none of this many pieces must call again.
const MAX_BACKLOG: usize = 2_000;
/// How long a channel outlives its line, so that a farewell arrives.
const PARTING: Ms = 1_000;
/// What does not fit waits for the next publish.
const MAX_PUBLISH_BYTES: usize = 52_000;

struct Peer {
    channel: Channel,
    caller: Caller,
    call: CallId,
    /// Anybody can replay a call, but only its maker can then seal a message. Until then, the answer and how many
    /// more times it is to go out.
    answer: Option<(Part, u8)>,
    parts_at: Option<Ms>,
}

impl Peer {
    fn due(&self) -> Option<Ms> {
        match &self.answer {
            Some((_, times)) => (*times > 0).then_some(0),
            None => self.channel.stream.due(),
        }
    }

    fn next_part(&mut self, now: Ms) -> Option<Part> {
        self.due().filter(|&due| due <= now)?;
        let Some((answer, times)) = &mut self.answer else { return self.channel.seal(now) };
        *times -= 1;
        Some(answer.clone())
    }
}

pub struct OnlineHost {
    keys: TableKeys,
    load: u32,
    peers: Vec<Peer>,
    lines_opened: LineId,
    /// Those that have been answered.
    calls: Vec<CallId>,
    /// The current second, and how many calls it has had.
    calls_lately: (Ms, usize),
    silent_lines: usize,
    /// Whether guests may have to learn that the host is back.
    must_announce: bool,
    wakes: u32,
    rested: Ms,
}

impl OnlineHost {
    /// `load` must differ each time that the page loads.
    pub fn new(keys: TableKeys, load: u32) -> OnlineHost {
        let (peers, lines_opened, calls, calls_lately, silent_lines, must_announce, wakes, rested) =
            Default::default();
        OnlineHost {
            keys,
            load,
            peers,
            lines_opened,
            calls,
            calls_lately,
            silent_lines,
            must_announce,
            wakes,
            rested,
        }
    }

    pub fn topic(&self) -> String {
        self.keys.invitation.host_topic()
    }

    /// The page is visible again, or has a new connection. Whatever it has sent meanwhile may be lost.
    pub fn wake(&mut self) {
        (self.must_announce, self.wakes) = (true, self.wakes + 1);
        for peer in &mut self.peers {
            peer.channel.stream.send_again();
        }
    }

    /// Hands the host what its guests have sent.
    pub fn hear(&mut self, heard: &Heard, host: &mut Host, now: Ms) {
        let (relay, payload) = match heard {
            Heard::Message { relay, topic, payload, .. } if *topic == self.topic() => {
                (*relay, payload)
            }
            Heard::Subscribed(_, topic) if *topic == self.topic() => return self.wake(),
            Heard::Lost(_) => return self.wake(),
            _ => return,
        };
        for part in
            Frame::read(payload, &self.keys.invitation).into_iter().flat_map(|frame| frame.parts)
        {
            match part {
                Part::Call(call) => _ = self.answer(&call, relay, now),
                Part::Sealed { line, number, bytes } => {
                    _ = self.deliver((line, number), &bytes, relay, host, now)
                }
                Part::Answer { .. } => {}
            }
        }
    }

    /// Does nothing for a line that is not online.
    pub fn send(&mut self, line: LineId, bytes: Vec<u8>) {
        let Some(peer) = self.peers.iter_mut().find(|it| it.channel.line == line) else { return };
        match message::read(&bytes, MAX_TO_GUEST_BYTES) {
            Ok(ToGuest::Ping { .. }) => peer.channel.stream.send_fleeting(bytes),
            _ => peer.channel.stream.send(&bytes),
        }
    }

    /// Takes the turn of a publish for something else, if it has come.
    pub fn take_turn(&mut self, now: Ms) -> bool {
        let is_free = now >= self.rested;
        self.rested = if is_free { now + REST } else { self.rested };
        is_free
    }

    /// When the next publish may be.
    pub fn rested(&self) -> Ms {
        self.rested
    }

    /// Drops the channels whose lines have gone, and doubts the relays when a guest falls silent.
    fn tend(&mut self, relays: &mut Relays, host: &Host, now: Ms) {
        for peer in self
            .peers
            .iter_mut()
            .filter(|it| it.answer.is_none() && !host.has_line(it.channel.line))
        {
            peer.parts_at.get_or_insert(now + PARTING);
        }
        self.peers.retain(|peer| {
            peer.parts_at.is_none_or(|at| now < at) && peer.channel.stream.backlog() < MAX_BACKLOG
        });
        for peer in &mut self.peers {
            peer.channel.stream.is_unhurried = !host.setup().has_clock();
        }
        if host.silent_lines() > std::mem::replace(&mut self.silent_lines, host.silent_lines()) {
            relays.probe();
        }
    }

    /// Publishes what is due, if it may. Call it after the host's outbox has been sent.
    pub fn publish(&mut self, relays: &mut Relays, host: &mut Host, now: Ms) {
        self.tend(relays, host, now);
        if self.next_wake(relays).is_none_or(|due| due > now) {
            return;
        }
        let (up, mut room) = (relays.up(), MAX_PUBLISH_BYTES);
        let mut frames = Vec::from_iter(up.iter().map(|_| Frame {
            load: self.load,
            wakes: self.wakes,
            parts: Vec::new(),
        }));
        for peer in &mut self.peers {
            let Some(part) = (room > 0).then(|| peer.next_part(now)).flatten() else { continue };
            room = room.saturating_sub(part.len());
            // A guest whose relay this page has lost is sought on all the others.
            let is_up = up.contains(&peer.channel.relay);
            for (_, frame) in
                up.iter().zip(&mut frames).filter(|it| !is_up || *it.0 == peer.channel.relay)
            {
                frame.parts.push(part.clone());
            }
        }
        let (invitation, announces) =
            (&self.keys.invitation, std::mem::take(&mut self.must_announce));
        for (&relay, frame) in
            up.iter().zip(frames).filter(|it| announces || !it.1.parts.is_empty())
        {
            relays.publish(relay, &invitation.guests_topic(), &frame.write(invitation), false);
        }
        self.rested = now + REST;
        host.quiet_until = self.rested;
    }

    pub fn next_wake(&self, relays: &Relays) -> Option<Ms> {
        let dues = self.peers.iter().filter_map(Peer::due).chain(self.must_announce.then_some(0));
        dues.min().filter(|_| !relays.up().is_empty()).map(|due| due.max(self.rested))
    }

    fn answer(&mut self, bytes: &[u8], relay: RelayId, now: Ms) -> Option<()> {
        let call = CallId::of(bytes)?;
        if self.calls.contains(&call) {
            let peer = self.peers.iter_mut().find(|peer| peer.call == call)?;
            peer.answer.as_mut()?.1 = 2;
            peer.channel.relay = relay;
            return None;
        }
        if self.calls_lately.0 != now / 1_000 {
            self.calls_lately = (now / 1_000, 0);
        }
        self.calls_lately.1 =
            Some(self.calls_lately.1 + 1).filter(|&calls| calls <= CALLS_A_SECOND)?;
        // A line's number must not be that of one from before a reload.
        let line = FIRST_LINE + (self.load % (1 << 30)) + self.lines_opened;
        let (channel, caller, answer) = Channel::answer(&self.keys, bytes, line, relay)?;
        self.lines_opened += 1;
        self.calls.push(call);
        self.calls.drain(..self.calls.len().saturating_sub(MAX_CALLS_REMEMBERED));
        if self.peers.iter().filter(|peer| peer.answer.is_some()).count() == MAX_UNPROVEN {
            self.peers.remove(self.peers.iter().position(|peer| peer.answer.is_some())?);
        }
        self.peers.push(Peer { channel, caller, call, answer: Some((answer, 2)), parts_at: None });
        Some(())
    }

    fn deliver(
        &mut self,
        (line, number): (LineId, u64),
        sealed: &[u8],
        relay: RelayId,
        host: &mut Host,
        now: Ms,
    ) -> Option<()> {
        let peer = self.peers.iter_mut().find(|peer| peer.channel.line == line)?;
        let messages = peer.channel.open(number, sealed, now)?;
        peer.channel.relay = relay;
        host.set_lossy(line, peer.channel.losses != 0);
        if peer.answer.take().is_some() {
            // The page's earlier channels go without a farewell, which it would take for its own.
            let Caller { page, attempt } = peer.caller;
            self.peers.retain(|it| it.caller.page != page || it.caller.attempt >= attempt);
            host.connect_online(line, now);
        }
        for message in messages {
            host.receive(line, &message, now);
        }
        Some(())
    }
}
