//! The keys and topics that follow from a secret.

use blake2::{Blake2s256, Digest};

use crate::record::Secret;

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
