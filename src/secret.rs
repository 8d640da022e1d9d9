//! A random secret that a link carries, and the keys and topics that follow from it.

use std::fmt;
use std::num::ParseIntError;

use blake2::{Blake2s256, Digest};
use serde::{Deserialize, Serialize};

/// It is stored as hexadecimal text, since JSON has no numbers this large.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Secret(pub u128);

impl Secret {
    pub fn random() -> Secret {
        Secret(u128::from_be_bytes(random_bytes()))
    }

    /// A hash that gives away nothing of the secret, or of the hash for another `purpose`.
    pub fn derive(self, purpose: &str, data: &[u8]) -> [u8; 32] {
        let parts = [&self.0.to_be_bytes(), purpose.as_bytes(), &[0], data];
        Blake2s256::digest(parts.concat()).into()
    }

    /// A name that is safe to show to a relay.
    pub fn public_name(self, purpose: &str, data: &[u8]) -> String {
        self.derive(purpose, data)[..10].iter().map(|byte| format!("{byte:02x}")).collect()
    }
}

pub fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system has a secure generator");
    bytes
}

/// A panic's message goes in a bug report.
impl fmt::Debug for Secret {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("Secret")
    }
}

impl From<Secret> for String {
    fn from(secret: Secret) -> String {
        format!("{:032x}", secret.0)
    }
}

impl TryFrom<String> for Secret {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Secret, ParseIntError> {
        u128::from_str_radix(&text, 16).map(Secret)
    }
}
