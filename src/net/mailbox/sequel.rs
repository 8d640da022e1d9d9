//! The game that follows a game with a mailbox: the next of its match, or a rematch that somebody offers.

use crate::cards::SEED_LIMIT;
use crate::net::keys::seal_to;
use crate::record::{AnyRecord, Offer, Secret, either};
use crate::session::{match_goes_on, next_game, sequel};
use crate::store::Store;

/// Gives the device a key in this game, to which a rematch can be sealed.
pub(super) fn ensure_key(game: &mut AnyRecord) {
    let mail = &mut game.about_mut().mail;
    if mail.own_key.is_none() {
        let key = *mail.own_key.insert(Secret::random());
        mail.add_keys(&[key.public_key()]);
    }
}

/// The rematch has a new secret, so that the first game's link gives nothing of it away.
pub(super) fn offer(game: &mut AnyRecord) -> AnyRecord {
    let (secret, about) = (Secret::random(), game.about_mut());
    let sealed = about.mail.keys.iter().filter_map(|key| seal_to(key, &secret.0.to_be_bytes()));
    let offer = Offer { seat: about.owner(), sealed: sealed.collect() };
    // One that this device cannot read still stands for the others, and this game is sent as a link.
    about.mail.offer.get_or_insert(offer);
    rematch(game, secret)
}

/// The game that is to follow, if this device knows of one.
pub(super) fn due(game: &AnyRecord) -> Option<AnyRecord> {
    if either!(game, game => match_goes_on(game)) {
        return either!(game, game => next_game(game).map(AnyRecord::from));
    }
    let mail = &game.about().mail;
    let (key, offer) = (mail.own_key?, mail.offer.as_ref().filter(|_| game.is_finished())?);
    let secret = offer.sealed.iter().find_map(|sealed| key.unseal(sealed)?.try_into().ok())?;
    Some(rematch(game, Secret(u128::from_be_bytes(secret))))
}

fn rematch(game: &AnyRecord, secret: Secret) -> AnyRecord {
    let number = |purpose| {
        let bytes = secret.derive(purpose, &[]);
        u64::from_be_bytes(*bytes.first_chunk().expect("32 bytes")) % SEED_LIMIT
    };
    let mut next =
        either!(game, game => AnyRecord::from(sequel(game, number("id").max(1), number("deal"))));
    next.about_mut().mailbox = Some(secret);
    next
}

/// Removes a rematch whose offer has lost to another, unless everybody has sat down to it.
pub(super) fn withdraw(id: u64, store: &mut Store) -> bool {
    let is_unattended =
        |game: AnyRecord| game.about().players.iter().any(|it| it.is_person() && it.seen.is_none());
    let is_withdrawn = store.open(id).is_ok_and(is_unattended);
    if is_withdrawn {
        store.discard(id);
    }
    is_withdrawn
}
