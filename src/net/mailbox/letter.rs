//! What lies in a mailbox, and what a device keeps of it.

use chacha20poly1305::aead::Aead;
use chacha20poly1305::{KeyInit, XChaCha20Poly1305};
use serde::{Deserialize, Serialize};

use crate::net::keys::random_bytes;
use crate::record::link::{self, Kind};
use crate::record::{AnyRecord, Record, either};
use crate::rules::{Game, GameKind, Seat};
use crate::session::{History, Playable};

/// The first byte of what is sealed.
const VERSION: u8 = 1;
const NONCE_BYTES: usize = 24;
/// Far above the longest turn link.
const MAX_SEALED_BYTES: usize = 8_192;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Letter {
    /// A turn link, from its `#` on.
    pub link: String,
    /// A bit for each seat whose person has seen the result.
    pub seen_by: u16,
}

impl Letter {
    pub(super) fn record(&self) -> Option<AnyRecord> {
        link::open(&self.link).ok().filter(|link| link.kind == Kind::Turn)?.record().ok()
    }
}

#[derive(PartialEq)]
pub(super) struct Address {
    pub topic: String,
    key: [u8; 32],
}

impl Address {
    /// The next game among the same people has the same secret, so the id is part of the address.
    pub fn of(record: &AnyRecord) -> Option<Address> {
        let (secret, id) = (record.about().mailbox?, record.about().id.to_be_bytes());
        let topic = format!("stackhouse/{}", secret.public_name("mailbox topic", &id));
        Some(Address { topic, key: secret.derive("mailbox key", &id) })
    }

    pub fn seal(&self, letter: &Letter) -> Vec<u8> {
        let nonce = random_bytes::<NONCE_BYTES>();
        let plain = postcard::to_allocvec(&(VERSION, letter)).expect("a letter has a known length");
        let sealed = XChaCha20Poly1305::new(&self.key.into()).encrypt(&nonce.into(), &plain[..]);
        [&nonce[..], &sealed.expect("a letter is short")].concat()
    }

    pub fn open(&self, payload: &[u8]) -> Option<Letter> {
        let (&nonce, sealed) = payload
            .split_first_chunk::<NONCE_BYTES>()
            .filter(|it| it.1.len() <= MAX_SEALED_BYTES)?;
        let plain = XChaCha20Poly1305::new(&self.key.into()).decrypt(&nonce.into(), sealed).ok()?;
        let (version, letter): (u8, Letter) = postcard::from_bytes(&plain).ok()?;
        (version == VERSION).then_some(letter)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Reach {
    pub moves: usize,
    seen_by: u16,
}

impl Reach {
    pub fn lacks(self, other: Reach) -> bool {
        self.moves < other.moves
            || (self.moves == other.moves && other.seen_by & !self.seen_by != 0)
    }
}

/// The latest letter of a game that this device plays. It is stored, so no field may be renamed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Followed {
    pub id: u64,
    pub game: GameKind,
    /// The names of the other people.
    pub rivals: Vec<String>,
    pub(super) letter: Letter,
    pub(super) seat: Seat,
    moves: usize,
    /// `None` once the game is over.
    to_move: Option<Seat>,
    /// A bit for each seat that a person has.
    people: u16,
    /// Whether a relay has been seen to hold this letter.
    pub(super) was_posted: bool,
}

impl Followed {
    /// A game that has a mailbox, as this device's player sees it between turns or at the end.
    pub fn of<G: Playable>(record: &Record<G>) -> Option<Followed> {
        let seat = record.about.mailbox.map(|_| record.about.owner())?;
        let seen_by = u16::from(record.now().is_over()) << seat;
        let letter = Letter { link: History::new(record.clone()).turn_link(), seen_by };
        Followed::new(letter, &record.clone().into(), seat)
    }

    pub(super) fn new(letter: Letter, record: &AnyRecord, seat: Seat) -> Option<Followed> {
        let (about, people) = (record.about(), record.about().people());
        let (moves, to_move) = either!(record, it => (it.moves_made(), it.now().to_move()));
        let others = people.iter().filter(|&&other| other != seat);
        people.contains(&seat).then(|| Followed {
            id: about.id,
            game: record.kind(),
            rivals: others.map(|&other| about.players[other].name.clone()).collect(),
            letter: Letter {
                seen_by: if to_move.is_none() { letter.seen_by } else { 0 },
                ..letter
            },
            seat,
            moves,
            to_move,
            people: people.iter().map(|seat| 1 << seat).sum(),
            was_posted: false,
        })
    }

    pub fn seat(&self) -> Seat {
        self.seat
    }

    pub fn was_posted(&self) -> bool {
        self.was_posted
    }

    pub fn is_own_turn(&self) -> bool {
        self.to_move == Some(self.seat)
    }

    pub fn has_unseen_result(&self) -> bool {
        self.to_move.is_none() && !self.has_seen_result()
    }

    pub(super) fn has_seen_result(&self) -> bool {
        self.seat < u16::BITS as usize && self.letter.seen_by >> self.seat & 1 == 1
    }

    pub(super) fn is_seen_by_all(&self) -> bool {
        self.people & !self.letter.seen_by == 0
    }

    pub(super) fn progress(&self) -> Reach {
        Reach { moves: self.moves, seen_by: self.letter.seen_by }
    }

    /// Adds what the other knows and this does not. Returns whether there was any such thing.
    pub(super) fn take_up(&mut self, other: Followed) -> bool {
        let is_news = self.progress().lacks(other.progress());
        if other.moves > self.moves {
            *self = other;
        } else if is_news {
            let had_seen = self.has_seen_result();
            self.letter.seen_by |= other.letter.seen_by;
            self.was_posted &= had_seen == self.has_seen_result();
        }
        is_news
    }
}
