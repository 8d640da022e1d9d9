//! The Noise handshake, and the numbered, sealed messages that follow it.

use snow::{HandshakeState, StatelessTransportState};

use super::frame::{Caller, Frame};
use super::invitation::noise;
use super::{Invitation, TableKeys};
use crate::net::keys::output;
use crate::net::live::message::{decode, encode};
use crate::net::live::{LineId, MAX_TO_GUEST_BYTES};
use crate::net::relay::RelayId;

/// Noise seals less than 64 KiB at once, so a longer message goes in pieces.
const PIECE_BYTES: usize = 1 << 15;

/// A guest's handshake that awaits its answer.
pub struct Handshake(HandshakeState);

impl Handshake {
    pub fn new(invitation: &Invitation, caller: &Caller) -> Option<(Handshake, Frame)> {
        let key = invitation.shared_key();
        let builder = noise().psk(0, &key).ok()?.remote_public_key(&invitation.host_key).ok()?;
        let mut state = builder.build_initiator().ok()?;
        let bytes = output(&encode(caller), |from, to| state.write_message(from, to))?;
        Some((Handshake(state), Frame::Call(bytes)))
    }

    /// Takes the call out of `call` if the answer is the host's.
    pub fn finish(call: &mut Option<Handshake>, answer: &[u8], relay: RelayId) -> Option<Channel> {
        let state = &mut call.as_mut()?.0;
        let line = decode(&output(answer, |from, to| state.read_message(from, to))?).ok()?;
        Channel::new(call.take()?.0, line, relay)
    }
}

pub enum Received {
    Message(Vec<u8>),
    /// Part of a longer message.
    Piece,
    /// It is genuine, but an earlier one is missing.
    AfterGap(Vec<u8>),
}

pub struct Channel {
    pub line: LineId,
    pub relay: RelayId,
    noise: StatelessTransportState,
    sent: u64,
    /// The number that the next message should have.
    expected: u64,
    pieces: Vec<u8>,
}

impl Channel {
    fn new(handshake: HandshakeState, line: LineId, relay: RelayId) -> Option<Channel> {
        let noise = handshake.into_stateless_transport_mode().ok()?;
        Some(Channel { line, relay, noise, sent: 0, expected: 0, pieces: Vec::new() })
    }

    /// The host's side of a handshake.
    pub fn answer(
        keys: &TableKeys,
        call: &[u8],
        line: LineId,
        relay: RelayId,
    ) -> Option<(Channel, Caller, Frame)> {
        let key = keys.invitation.shared_key();
        let builder = noise().psk(0, &key).ok()?.local_private_key(&keys.private_key).ok()?;
        let mut state = builder.build_responder().ok()?;
        let caller: Caller =
            decode(&output(call, |from, to| state.read_message(from, to))?).ok()?;
        let handshake = output(&encode(&line), |from, to| state.write_message(from, to))?;
        let answer = Frame::Answer { attempt: caller.attempt, handshake };
        Some((Channel::new(state, line, relay)?, caller, answer))
    }

    pub fn seal(&mut self, message: &[u8]) -> Vec<Frame> {
        let mut pieces = message.chunks(PIECE_BYTES).peekable();
        let mut frames = Vec::new();
        while let Some(piece) = pieces.next() {
            let (number, has_more) = (self.sent, pieces.peek().is_some());
            let plain = [&[u8::from(has_more)], piece].concat();
            let sealed = output(&plain, |from, to| self.noise.write_message(number, from, to));
            frames.extend(sealed.map(|bytes| Frame::Sealed { line: self.line, number, bytes }));
            self.sent += 1;
        }
        frames
    }

    /// `None` for a forgery, a repeat, or a message that a later one has overtaken.
    pub fn open(&mut self, number: u64, sealed: &[u8]) -> Option<Received> {
        let missing = number.checked_sub(self.expected)?;
        let plain = output(sealed, |from, to| self.noise.read_message(number, from, to))?;
        let (&has_more, piece) = plain.split_first()?;
        self.expected = number.saturating_add(1);
        if missing > 0 {
            self.pieces.clear();
            return Some(Received::AfterGap(piece.into()));
        }
        self.pieces.extend(piece);
        Some(if has_more != 0 && self.pieces.len() <= MAX_TO_GUEST_BYTES {
            Received::Piece
        } else {
            Received::Message(std::mem::take(&mut self.pieces))
        })
    }
}
