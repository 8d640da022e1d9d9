//! A random secret that a link carries.

use std::fmt;
use std::num::ParseIntError;

use serde::{Deserialize, Serialize};

/// It is stored as hexadecimal text, since JSON has no numbers this large.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Secret(pub u128);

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
