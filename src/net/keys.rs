//! The keys and topics that follow from a secret.

use blake2::{Blake2s256, Digest};
use snow::Builder;
use snow::params::DHChoice;
use snow::resolvers::{CryptoResolver, DefaultResolver};

use crate::record::{PublicKey, Secret};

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

/// Room for what Noise adds to a message: a public key and a tag.
const OVERHEAD_BYTES: usize = 48;

/// Gives one of Noise's calls a buffer that is large enough for `input`, and returns what it wrote.
pub fn output(
    input: &[u8],
    call: impl FnOnce(&[u8], &mut [u8]) -> Result<usize, snow::Error>,
) -> Option<Vec<u8>> {
    let mut buffer = vec![0; input.len() + OVERHEAD_BYTES];
    let length = call(input, &mut buffer).ok()?;
    buffer.truncate(length);
    Some(buffer)
}

fn one_way<'a>() -> Builder<'a> {
    Builder::new("Noise_N_25519_ChaChaPoly_BLAKE2s".parse().expect("a known pattern"))
}

/// A message that only the holder of the private key can read.
pub fn seal_to(reader: &PublicKey, message: &[u8]) -> Option<Vec<u8>> {
    let mut noise = one_way().remote_public_key(reader).ok()?.build_initiator().ok()?;
    output(message, |from, to| noise.write_message(from, to))
}

/// A secret also stands for a pair of keys.
impl Secret {
    pub fn private_key(self) -> [u8; 32] {
        self.derive("private key", &[])
    }

    pub fn public_key(self) -> PublicKey {
        let mut curve = DefaultResolver.resolve_dh(&DHChoice::Curve25519).expect("it is built in");
        curve.set(&self.private_key());
        curve.pubkey().try_into().expect("a key of 32 bytes")
    }

    /// Reads what was [sealed to](seal_to) its public key.
    pub fn unseal(self, sealed: &[u8]) -> Option<Vec<u8>> {
        let key = self.private_key();
        let mut noise = one_way().local_private_key(&key).ok()?.build_responder().ok()?;
        output(sealed, |from, to| noise.read_message(from, to))
    }
}
