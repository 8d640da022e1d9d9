//! The one link that seats everybody, and the keys behind it.

use serde::{Deserialize, Serialize};
use snow::Builder;

use crate::record::Secret;
use crate::record::link::{self, Fault, Kind, Opened};

/// An invitation link of version 1 is for the same room.
const LINK_VERSION: u8 = 2;
const NOISE: &str = "Noise_NKpsk0_25519_ChaChaPoly_BLAKE2s";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub secret: Secret,
    pub(super) host_key: [u8; 32],
}

/// What the host keeps, so that its link stays good through reloads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableKeys {
    pub invitation: Invitation,
    pub(super) private_key: [u8; 32],
}

pub(super) fn noise<'a>() -> Builder<'a> {
    Builder::new(NOISE.parse().expect("a known pattern"))
}

impl TableKeys {
    pub fn random() -> TableKeys {
        let pair = noise().generate_keypair().expect("the system has a secure generator");
        let [host_key, private_key] =
            [pair.public, pair.private].map(|key| key.try_into().expect("a key of 32 bytes"));
        TableKeys { invitation: Invitation { secret: Secret::random(), host_key }, private_key }
    }

    /// For a table that carries this invitation's evening on.
    pub fn following(invitation: Invitation) -> TableKeys {
        let mut keys = TableKeys::random();
        keys.invitation.secret = invitation.secret;
        keys
    }
}

impl Invitation {
    pub fn is_in(link: &Opened) -> bool {
        (link.kind, link.version) == (Kind::Invitation, LINK_VERSION)
    }

    pub fn read(link: &Opened) -> Result<Invitation, Fault> {
        let (secret, key) = link.body.split_first_chunk().ok_or(Fault::Nonsense)?;
        let host_key = key.try_into().map_err(|_| Fault::Nonsense)?;
        Ok(Invitation { secret: Secret(u128::from_be_bytes(*secret)), host_key })
    }

    /// From its `#` on.
    pub fn to_link(self) -> String {
        let body = [&self.secret.0.to_be_bytes()[..], &self.host_key].concat();
        link::seal_version(Kind::Invitation, LINK_VERSION, &body)
    }

    pub(super) fn shared_key(&self) -> [u8; 32] {
        self.secret.derive("table key", &[])
    }

    fn topic(&self, reader: &str) -> String {
        format!("stackhouse/{}/{reader}", self.secret.public_name("table topic", &self.host_key))
    }

    pub(super) fn host_topic(&self) -> String {
        self.topic("host")
    }

    pub(super) fn guests_topic(&self) -> String {
        self.topic("guests")
    }

    /// It is the same for every table of one evening.
    pub fn offers_topic(&self) -> String {
        format!("stackhouse/{}/offers", self.secret.public_name("table topic", &[]))
    }
}
