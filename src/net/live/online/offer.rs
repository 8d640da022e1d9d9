//! An offer to carry an evening on at a new table. Only a member can make one, and only members can read it.

use serde::{Deserialize, Serialize};
use snow::Builder;

use super::Invitation;
use crate::net::keys::output;
use crate::net::live::message::{decode, encode};
use crate::net::live::roster::member_keys;
use crate::net::live::{MAX_MEMBERS, Roster, Succession};
use crate::record::PublicKey;

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    /// Of the member who makes it.
    pub name: String,
    pub invitation: Invitation,
    pub succession: Succession,
}

#[derive(Serialize, Deserialize)]
struct Sealed {
    sender: PublicKey,
    /// For each reader, after the first byte of their key.
    copies: Vec<(u8, Vec<u8>)>,
}

fn noise<'a>(own: &'a [u8; 32], other: &'a PublicKey) -> Option<Builder<'a>> {
    let builder =
        Builder::new("Noise_K_25519_ChaChaPoly_BLAKE2s".parse().expect("a known pattern"));
    builder.local_private_key(own).ok()?.remote_public_key(other).ok()
}

/// The offer of the table with this roster, whose host has the secret `key`.
pub fn write_offer(invitation: Invitation, roster: &Roster, key: u64) -> Vec<u8> {
    let (keys, plain) = (member_keys(key), encode(&(invitation.host_key, roster.succession)));
    let copy = |reader: &PublicKey| {
        let mut noise = noise(&keys.private_key(), reader)?.build_initiator().ok()?;
        Some((reader[0], output(&plain, |from, to| noise.write_message(from, to))?))
    };
    let copies = roster.members.iter().filter_map(|member| copy(member.key.as_ref()?)).collect();
    encode(&Sealed { sender: keys.public_key(), copies })
}

/// `None` unless another member has offered a table that stands above the one with this invitation and roster.
pub fn read_offer(
    payload: &[u8],
    invitation: Invitation,
    roster: &Roster,
    key: u64,
) -> Option<Offer> {
    let Sealed { sender, copies } = decode(payload).ok()?;
    let (own, private_key) = (roster.members[roster.you].key?, member_keys(key).private_key());
    let name =
        roster.members.iter().find(|it| it.key == Some(sender) && sender != own)?.name.clone();
    let open = |(_, sealed): &(u8, Vec<u8>)| {
        let mut noise = noise(&private_key, &sender)?.build_responder().ok()?;
        decode(&output(sealed, |from, to| noise.read_message(from, to))?).ok()
    };
    let (host_key, succession) =
        copies.iter().take(MAX_MEMBERS).filter(|it| it.0 == own[0]).find_map(open)?;
    let invitation = Invitation { host_key, ..invitation };
    (succession > roster.succession).then_some(Offer { name, invitation, succession })
}
