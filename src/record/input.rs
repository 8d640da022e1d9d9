//! Records as `arena` is given them: JSON text, or a link. The page has its own ways in.

use super::{Error, MAX_BYTES, Reading, link, read_value};

/// Reads a JSON record, or the link in a message.
pub fn read_either(text: &str) -> Result<Reading, Error> {
    let after_brace = text.trim_start().strip_prefix('{').map(str::trim_start);
    if after_brace.is_some_and(|rest| rest.starts_with('"')) {
        return read(text);
    }
    match link::open(text) {
        Ok(link) => Ok(Reading { record: link.record()?, refused: None }),
        Err(link::Fault::Missing) if text.trim_start().starts_with(['{', '[']) => read(text),
        Err(link::Fault::Missing) => Err(Error::NeitherRecordNorLink(text.into())),
        Err(fault) => Err(fault.into()),
    }
}

pub fn check_size(bytes: usize) -> Result<(), Error> {
    if bytes > MAX_BYTES { Err(Error::TooLarge) } else { Ok(()) }
}

pub fn read(text: &str) -> Result<Reading, Error> {
    check_size(text.len())?;
    match serde_json::from_str(text.trim_start_matches('\u{feff}')) {
        Ok(value) => read_value(&value),
        Err(cause) if cause.is_eof() => Err(Error::CutShort),
        Err(cause) => Err(Error::NotJson(cause.to_string())),
    }
}
