//! What is published on a table's topics.

use serde::{Deserialize, Serialize};

use super::Invitation;
use crate::net::live::LineId;
use crate::net::live::message::{decode, encode};
use crate::record::Secret;

const TAG_BYTES: usize = 8;

/// One publish. The host's holds what is due to all its guests on that relay.
#[derive(Serialize, Deserialize)]
pub struct Frame {
    /// It differs each time that the host's page loads, and forgets every channel. A guest's is 0.
    pub load: u32,
    /// Counts the times since then that the host has been out of touch, so that its guests knock when it is back.
    pub wakes: u32,
    pub parts: Vec<Part>,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Part {
    /// A handshake's first message, which holds a [`Caller`].
    Call(Vec<u8>),
    /// Its second, which holds the number of the line.
    Answer {
        call: CallId,
        handshake: Vec<u8>,
    },
    Sealed {
        line: LineId,
        number: u64,
        bytes: Vec<u8>,
    },
}

impl Part {
    pub fn len(&self) -> usize {
        let (Part::Call(bytes)
        | Part::Answer { handshake: bytes, .. }
        | Part::Sealed { bytes, .. }) = self;
        bytes.len()
    }
}

/// The start of a call's one-time key.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct CallId([u8; 8]);

impl CallId {
    pub fn of(call: &[u8]) -> Option<CallId> {
        call.first_chunk().copied().map(CallId)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Caller {
    pub page: Secret,
    /// Counts the page's handshakes, so that a late one cannot replace a newer.
    pub attempt: u32,
}

/// Only holders of the link can make it, so a stranger's rubbish costs one hash and no key exchange.
fn tag(invitation: &Invitation, bytes: &[u8]) -> Vec<u8> {
    invitation.secret.derive("frame tag", bytes)[..TAG_BYTES].to_vec()
}

impl Frame {
    pub fn write(&self, invitation: &Invitation) -> Vec<u8> {
        let bytes = encode(self);
        [tag(invitation, &bytes), bytes].concat()
    }

    pub fn read(payload: &[u8], invitation: &Invitation) -> Option<Frame> {
        let (claimed, bytes) = payload.split_at_checked(TAG_BYTES)?;
        (claimed == tag(invitation, bytes)).then(|| decode(bytes).ok())?
    }
}
