//! What lies in a mailbox: all that one seat's device knows of the game, sealed.

use chacha20poly1305::aead::Aead;
use chacha20poly1305::{KeyInit, XChaCha20Poly1305};

use crate::net::keys::random_bytes;
use crate::players::Post;
use crate::record::link::{self, Kind};
use crate::record::{About, AnyRecord, MAX_KEYS, Offer, PublicKey, Secret, Stage, either};
use crate::rules::{Seat, Seats};
use crate::session::History;

/// The first byte of what is sealed.
const VERSION: u8 = 2;
const NONCE_BYTES: usize = 24;
const MAX_SEALED_BYTES: usize = 32_768;
/// A longer game travels as a turn link does, without its early turns.
const MAX_WHOLE_MOVES: usize = 5_000;
const MAX_OFFER_BYTES: usize = 64;

#[derive(Clone, PartialEq)]
pub(super) struct Address {
    secret: Secret,
    id: u64,
    /// Each seat has a topic below it. Version 1 had only this one.
    topic: String,
}

impl Address {
    /// The games of a match have one secret, so the id is part of the address.
    pub fn of(about: &About) -> Option<Address> {
        let (secret, id) = (about.mailbox?, about.id);
        let topic =
            format!("stackhouse/{}", secret.public_name("mailbox topic", &id.to_be_bytes()));
        Some(Address { secret, id, topic })
    }

    pub fn filter(&self) -> String {
        format!("{}/#", self.topic)
    }

    pub fn topic(&self, seat: Seat) -> String {
        format!("{}/{seat}", self.topic)
    }

    pub fn covers(&self, topic: &str) -> bool {
        topic.starts_with(&self.topic)
    }

    pub fn seat_of(&self, topic: &str) -> Option<Seat> {
        topic.strip_prefix(&self.topic)?.strip_prefix('/')?.parse().ok()
    }

    fn cipher(&self) -> XChaCha20Poly1305 {
        XChaCha20Poly1305::new(&self.secret.derive("mailbox key", &self.id.to_be_bytes()).into())
    }

    pub fn seal(&self, game: &AnyRecord) -> Vec<u8> {
        let link = either!(game, game => match game.at_rest() {
            rest if rest.moves().len() > MAX_WHOLE_MOVES => History::new(rest).turn_link(),
            rest => rest.to_link(Kind::Turn),
        });
        let (mail, nonce) = (&game.about().mail, random_bytes::<NONCE_BYTES>());
        let plain = postcard::to_allocvec(&(VERSION, link, &mail.keys, &mail.offer));
        let sealed = self.cipher().encrypt(&nonce.into(), &plain.expect("a known length")[..]);
        [&nonce[..], &sealed.expect("a letter is short")].concat()
    }

    pub fn open(&self, payload: &[u8]) -> Option<AnyRecord> {
        let (&nonce, sealed) = payload
            .split_first_chunk::<NONCE_BYTES>()
            .filter(|it| it.1.len() <= MAX_SEALED_BYTES)?;
        let plain = self.cipher().decrypt(&nonce.into(), sealed).ok()?;
        let ((version, text), rest) = postcard::take_from_bytes::<(u8, &str)>(&plain).ok()?;
        let mut game =
            link::open(text).ok().filter(|link| link.kind == Kind::Turn)?.record().ok()?;
        let about = game.about_mut();
        match version {
            1 => {
                let seen_by: Seats = postcard::from_bytes(rest).ok()?;
                for (seat, player) in about.players.iter_mut().enumerate() {
                    player.post.has_seen_result = seen_by.contains(seat);
                }
            }
            VERSION => {
                let (keys, offer): (Vec<PublicKey>, Option<Offer>) =
                    postcard::from_bytes(rest).ok()?;
                let is_sound = |it: &Offer| {
                    it.seat < about.players.len()
                        && it.sealed.len() <= MAX_KEYS
                        && it.sealed.iter().all(|it| it.len() <= MAX_OFFER_BYTES)
                };
                about.mail.offer = offer.filter(is_sound);
                about.mail.add_keys(&keys);
            }
            _ => return None,
        }
        ((about.mailbox, about.id) == (Some(self.secret), self.id)).then_some(game)
    }
}

/// All in a letter that devices must come to agree on.
#[derive(PartialEq)]
pub(super) struct Gist {
    stage: Stage,
    resigners: Seats,
    /// Each one's name, whether they have joined, and what they have said.
    people: Vec<(String, bool, Post)>,
    keys: Vec<PublicKey>,
    offer: Option<Offer>,
}

impl Gist {
    pub fn of(game: &AnyRecord) -> Gist {
        let about = game.about();
        let person = |seat: Seat| {
            let player = &about.players[seat];
            (
                player.name.clone(),
                player.seen.is_some(),
                Post { is_by_hand: false, wins: 0, ..player.post },
            )
        };
        Gist {
            stage: either!(game, game => game.at_rest().stage()),
            resigners: about.resigners(),
            people: about.people().into_iter().map(person).collect(),
            keys: about.mail.keys.clone(),
            offer: about.mail.offer.clone(),
        }
    }

    pub fn has_same_turn(&self, other: &Gist) -> bool {
        (&self.stage, self.resigners) == (&other.stage, other.resigners)
    }
}
