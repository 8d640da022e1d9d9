//! What is published on a table's topics.

use serde::{Deserialize, Serialize};

use super::Invitation;
use crate::net::live::LineId;
use crate::net::live::message::{decode, encode};
use crate::record::Secret;

const TAG_BYTES: usize = 8;

#[derive(Serialize, Deserialize)]
pub enum Frame {
    /// The host has connected, and may have missed something or forgotten every channel.
    HostIsHere,
    /// A handshake's first message, which holds a [`Caller`].
    Call(Vec<u8>),
    /// Its second, which holds the number of the line.
    Answer {
        attempt: u32,
        handshake: Vec<u8>,
    },
    Sealed {
        line: LineId,
        number: u64,
        bytes: Vec<u8>,
    },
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
