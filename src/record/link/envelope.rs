//! What every link has round its body: a kind, a length, a version and a checksum.

use crc::{CRC_32_ISO_HDLC, Crc};

use super::{Fault, base62};
use crate::record::MAX_BYTES;

/// The newest version of a body, of any kind. The envelope itself never changes, so a newer link is told from a damaged one.
pub(super) const VERSION: u8 = 4;
const CRC_32: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
const LENGTH_DIGITS: usize = 4;
const DIGITS_PER_HYPHEN: usize = 60;
/// A link that is passed through redirectors is percent-encoded once by each.
const ENCODINGS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Turn,
    Challenge,
    Record,
    Invitation,
    Reply,
}

impl Kind {
    pub const ALL: [Kind; 5] =
        [Kind::Turn, Kind::Challenge, Kind::Record, Kind::Invitation, Kind::Reply];

    fn word(self) -> &'static str {
        ["turn", "challenge", "record", "invite", "reply"][self as usize]
    }
}

/// A link that arrived whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opened {
    pub kind: Kind,
    pub version: u8,
    pub body: Vec<u8>,
}

impl Opened {
    /// The link as it was sent, from its `#` on.
    pub fn to_link(&self) -> String {
        seal_version(self.kind, self.version, &self.body)
    }
}

/// Whether an address's fragment, with or without its `#`, is meant as a link. Routes start with `/`.
pub fn is_link(fragment: &str) -> bool {
    fragment.trim_start_matches('#').bytes().next().is_some_and(|first| first != b'/')
}

/// A link of version 1, from its `#` on.
pub fn seal(kind: Kind, body: &[u8]) -> String {
    seal_version(kind, 1, body)
}

pub fn seal_version(kind: Kind, version: u8, body: &[u8]) -> String {
    let mut bytes = [&[version], body].concat();
    bytes.extend(checksum(kind, &bytes));
    let mut digits = Vec::new();
    base62::write_number(base62::width(bytes.len()) as u64, LENGTH_DIGITS, &mut digits);
    base62::write(&bytes, &mut digits);
    let mut link = format!("#{}", kind.word());
    for group in digits.chunks(DIGITS_PER_HYPHEN) {
        link.push('-');
        link.extend(group.iter().copied().map(char::from));
    }
    link
}

/// The first whole link in `text`, which may be a message that has been through chat apps and e-mail.
pub fn open(text: &str) -> Result<Opened, Fault> {
    if text.len() > MAX_BYTES {
        return Err(Fault::TooLarge);
    }
    let mut plain = text.as_bytes().to_vec();
    for _ in 0..ENCODINGS {
        plain.retain(u8::is_ascii_graphic);
        plain = percent_encoding::percent_decode(&plain).collect();
    }
    let has_fragment =
        (0..plain.len()).any(|at| plain[at] == b'#' && plain.get(at + 1) != Some(&b'/'));
    plain.retain(|byte| byte.is_ascii_alphanumeric() || *byte == b'#');

    let mut fault = if has_fragment { Fault::Altered } else { Fault::Missing };
    // Text made of false starts must not take quadratic time.
    let mut effort = 8 * plain.len();
    for (at, kind) in (0..plain.len()).flat_map(|at| Kind::ALL.map(|kind| (at, kind))) {
        let Some(rest) = plain[at..].strip_prefix(kind.word().as_bytes()) else { continue };
        let Some(digits) = announced(rest) else {
            if plain[..at].ends_with(b"#") {
                fault = Fault::CutShort;
            }
            continue;
        };
        effort = effort.checked_sub(digits.len()).ok_or(Fault::Altered)?;
        match verified(kind, digits).as_deref() {
            Some(&[version @ 1..=VERSION, ref body @ ..]) => {
                return Ok(Opened { kind, version, body: body.to_vec() });
            }
            Some(_) => return Err(Fault::Newer),
            None => {}
        }
    }
    Err(fault)
}

/// As many digits as the length before them announces. Whatever follows is not part of the link.
fn announced(text: &[u8]) -> Option<&[u8]> {
    let (length, rest) = text.split_at_checked(LENGTH_DIGITS)?;
    rest.get(..base62::read_number(length)? as usize)
}

/// The version and the body, if the checksum holds.
fn verified(kind: Kind, digits: &[u8]) -> Option<Vec<u8>> {
    let bytes = base62::read(digits)?;
    let (content, sum) = bytes.split_last_chunk()?;
    (*sum == checksum(kind, content) && !content.is_empty()).then(|| content.to_vec())
}

fn checksum(kind: Kind, bytes: &[u8]) -> [u8; 4] {
    CRC_32.checksum(&[kind.word().as_bytes(), bytes].concat()).to_be_bytes()
}
