//! Stored values as JSON text with a version.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::Error;

/// The version of every stored value, and of the backup file.
pub const FORMAT: u64 = 1;

pub fn encode(value: &impl Serialize) -> String {
    let mut json = serde_json::to_value(value).expect("stored types have text keys");
    json["format"] = FORMAT.into();
    json.to_string()
}

pub fn decode<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    let json: Value = serde_json::from_str(text).map_err(|_| Error::Damaged)?;
    match json["format"].as_u64() {
        Some(FORMAT) => serde_json::from_value(json).map_err(|_| Error::Damaged),
        Some(0) | None => Err(Error::Damaged),
        Some(_) => Err(Error::Newer),
    }
}
