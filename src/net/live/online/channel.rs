//! The Noise handshake, and the numbered, sealed packets that follow it.

use snow::{HandshakeState, StatelessTransportState};

use super::frame::{CallId, Caller, Part};
use super::invitation::noise;
use super::stream::Stream;
use super::{Invitation, TableKeys};
use crate::net::keys::output;
use crate::net::live::LineId;
use crate::net::live::message::{decode, encode};
use crate::net::relay::RelayId;
use crate::rules::Ms;

/// A guest's handshake that awaits its answer.
pub struct Handshake(HandshakeState);

impl Handshake {
    pub fn new(invitation: &Invitation, caller: &Caller) -> Option<(Handshake, Vec<u8>)> {
        let key = invitation.shared_key();
        let builder = noise().psk(0, &key).ok()?.remote_public_key(&invitation.host_key).ok()?;
        let mut state = builder.build_initiator().ok()?;
        let bytes = output(&encode(caller), |from, to| state.write_message(from, to))?;
        Some((Handshake(state), bytes))
    }

    /// Takes the call out of `call` if the answer is the host's.
    pub fn finish(call: &mut Option<Handshake>, answer: &[u8], relay: RelayId) -> Option<Channel> {
        let state = &mut call.as_mut()?.0;
        let line = decode(&output(answer, |from, to| state.read_message(from, to))?).ok()?;
        Channel::new(call.take()?.0, line, relay)
    }
}

pub struct Channel {
    pub line: LineId,
    pub relay: RelayId,
    pub stream: Stream,
    noise: StatelessTransportState,
    sent: u64,
    /// The number that the next packet should have.
    expected: u64,
    /// A bit for each of the latest packets that never came.
    pub losses: u128,
}

impl Channel {
    fn new(handshake: HandshakeState, line: LineId, relay: RelayId) -> Option<Channel> {
        let noise = handshake.into_stateless_transport_mode().ok()?;
        Some(Channel {
            line,
            relay,
            stream: Stream::default(),
            noise,
            sent: 0,
            expected: 0,
            losses: 0,
        })
    }

    /// The host's side of a handshake.
    pub fn answer(
        keys: &TableKeys,
        call: &[u8],
        line: LineId,
        relay: RelayId,
    ) -> Option<(Channel, Caller, Part)> {
        let key = keys.invitation.shared_key();
        let builder = noise().psk(0, &key).ok()?.local_private_key(&keys.private_key).ok()?;
        let mut state = builder.build_responder().ok()?;
        let caller: Caller =
            decode(&output(call, |from, to| state.read_message(from, to))?).ok()?;
        let handshake = output(&encode(&line), |from, to| state.write_message(from, to))?;
        let answer = Part::Answer { call: CallId::of(call)?, handshake };
        Some((Channel::new(state, line, relay)?, caller, answer))
    }

    /// The stream's next packet.
    pub fn seal(&mut self, now: Ms) -> Option<Part> {
        let (number, plain) = (self.sent, encode(&self.stream.write(now)));
        self.sent += 1;
        let bytes = output(&plain, |from, to| self.noise.write_message(number, from, to))?;
        Some(Part::Sealed { line: self.line, number, bytes })
    }

    /// The messages that a packet completes. `None` for a forgery, a repeat, or one that a later one has overtaken.
    pub fn open(&mut self, number: u64, sealed: &[u8], now: Ms) -> Option<Vec<Vec<u8>>> {
        let missing = number.checked_sub(self.expected)?.min(14);
        let plain = output(sealed, |from, to| self.noise.read_message(number, from, to))?;
        self.expected = number.saturating_add(1);
        self.losses = self.losses << (missing + 1) | ((1 << missing) - 1) << 1;
        Some(self.stream.read(decode(&plain).ok()?, now))
    }
}
