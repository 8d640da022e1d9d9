//! Messages in order over packets that may be lost. Each goes out twice, so that the next packet mends a gap
//! without a word being said, and again for as long as it is not acknowledged.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::net::live::MAX_TO_GUEST_BYTES;
use crate::rules::Ms;

const PIECE_BYTES: usize = 2_000;
/// So that the packets for a full table fit in one publish.
const PACKET_BYTES: usize = 4_100;
const RACING: Pace = Pace { repeat: 100, ack: 2_000 };
/// A relay is somebody else's machine, so it gets less where nobody races.
const UNHURRIED: Pace = Pace { repeat: 800, ack: 5_000 };
/// The wait before all is sent again doubles up to this.
const LAST_RESEND: Ms = 12_000;

struct Pace {
    /// Between a message's two copies, unless something else goes out sooner.
    repeat: Ms,
    /// An acknowledgement waits this long for something to travel with.
    ack: Ms,
}

#[derive(Serialize, Deserialize)]
pub struct Packet {
    /// How many pieces the sender has had.
    received: u64,
    /// Whether it has seen a later one, which it could not use.
    has_gap: bool,
    first: u64,
    pieces: Vec<Vec<u8>>,
    /// Pings and pongs, which would tell a false time if they were repeated.
    fleeting: Vec<Vec<u8>>,
}

#[derive(Default)]
pub struct Stream {
    pub is_unhurried: bool,
    /// Each starts with whether its message goes on, and comes with how often it has gone out.
    unacked: VecDeque<(Vec<u8>, u8)>,
    acked: u64,
    fleeting: Vec<Vec<u8>>,
    wrote_at: Ms,
    /// When all is next sent again, and how often it has been.
    resend: Option<(Ms, u32)>,
    received: u64,
    message: Vec<u8>,
    ack_at: Option<Ms>,
    has_gap: bool,
}

impl Stream {
    fn pace(&self) -> Pace {
        if self.is_unhurried { UNHURRIED } else { RACING }
    }

    /// After this long without an acknowledgement, all is sent again.
    fn patience(&self) -> Ms {
        self.pace().ack + 1_000
    }

    pub fn send(&mut self, message: &[u8]) {
        let mut pieces = message.chunks(PIECE_BYTES).peekable();
        while let Some(piece) = pieces.next() {
            self.unacked.push_back(([&[u8::from(pieces.peek().is_some())], piece].concat(), 0));
        }
    }

    /// Only the latest is worth sending.
    pub fn send_fleeting(&mut self, message: Vec<u8>) {
        self.fleeting = vec![message];
    }

    pub fn backlog(&self) -> usize {
        self.unacked.len()
    }

    /// Whether all has had to be sent again, and still is not acknowledged.
    pub fn is_stuck(&self) -> bool {
        self.resend.is_some_and(|(_, times)| times > 0)
    }

    /// Whether something has yet to go out for the first time.
    pub fn has_news(&self) -> bool {
        !self.fleeting.is_empty() || self.unacked.iter().any(|it| it.1 == 0)
    }

    /// When a packet is next worth sending.
    pub fn due(&self) -> Option<Ms> {
        let repeat =
            self.unacked.iter().any(|it| it.1 == 1).then_some(self.wrote_at + self.pace().repeat);
        let dues = [self.has_news().then_some(0), repeat, self.resend.map(|it| it.0), self.ack_at];
        dues.into_iter().flatten().min()
    }

    pub fn write(&mut self, now: Ms) -> Packet {
        if let Some((_, times)) = self.resend.filter(|&(due, _)| due <= now) {
            self.resend =
                Some((now + LAST_RESEND.min(self.patience() << (times + 1).min(4)), times + 1));
            self.send_again();
        }
        let (start, mut room) =
            (self.unacked.iter().take_while(|it| it.1 > 1).count(), PACKET_BYTES);
        let (mut pieces, patience) = (Vec::new(), self.patience());
        for (piece, times) in self.unacked.iter_mut().skip(start) {
            let Some(left) = room.checked_sub(piece.len()) else { break };
            (room, *times) = (left, *times + 1);
            pieces.push(piece.clone());
            self.resend.get_or_insert((now + patience, 0));
        }
        (self.wrote_at, self.ack_at) = (now, None);
        let (has_gap, fleeting) =
            (std::mem::take(&mut self.has_gap), std::mem::take(&mut self.fleeting));
        Packet {
            received: self.received,
            has_gap,
            first: self.acked + start as u64,
            pieces,
            fleeting,
        }
    }

    /// As if nothing that is unacknowledged had gone out.
    pub fn send_again(&mut self) {
        for (_, times) in &mut self.unacked {
            *times = 0;
        }
    }

    /// The messages that the packet completes.
    pub fn read(&mut self, packet: Packet, now: Ms) -> Vec<Vec<u8>> {
        let fresh = packet.received.saturating_sub(self.acked).min(self.unacked.len() as u64);
        self.unacked.drain(..fresh as usize);
        self.acked += fresh;
        if fresh > 0 {
            self.resend = self.unacked.front().map(|_| (now + self.patience(), 0));
        }
        if packet.has_gap {
            self.send_again();
        }
        let mut messages = packet.fleeting;
        let Some(known) = self.received.checked_sub(packet.first) else {
            (self.has_gap, self.ack_at) = (true, Some(now));
            return messages;
        };
        if !packet.pieces.is_empty() {
            self.ack_at.get_or_insert(now + self.pace().ack);
        }
        for piece in packet.pieces.iter().skip(known.try_into().unwrap_or(usize::MAX)) {
            self.received += 1;
            self.message.extend(piece.iter().skip(1));
            if piece.first() != Some(&1) || self.message.len() > MAX_TO_GUEST_BYTES {
                messages.push(std::mem::take(&mut self.message));
            }
        }
        messages
    }
}
