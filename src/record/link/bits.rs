//! Values packed into bits, the most significant first.

use super::Fault;
use crate::cards::SEED_LIMIT;

pub(super) const SEED_BITS: u32 = SEED_LIMIT.ilog2();

/// The bits that hold any number below `bound`.
fn width(bound: usize) -> u32 {
    usize::BITS - bound.saturating_sub(1).leading_zeros()
}

#[derive(Default)]
pub struct Writer {
    bytes: Vec<u8>,
    len: usize,
}

impl Writer {
    pub fn flag(&mut self, set: bool) {
        if self.len.is_multiple_of(8) {
            self.bytes.push(0);
        }
        self.bytes[self.len / 8] |= u8::from(set) << (7 - self.len % 8);
        self.len += 1;
    }

    /// The low `count` bits of `value`.
    pub fn bits(&mut self, value: u64, count: u32) {
        for bit in (0..count).rev() {
            self.flag(value >> bit & 1 == 1);
        }
    }

    /// A number below `bound`, in as few bits as that takes.
    pub fn below(&mut self, value: usize, bound: usize) {
        debug_assert!(value < bound);
        self.bits(value as u64, width(bound));
    }

    /// Any number, four bits at a time from the low end, each group followed by whether another comes.
    pub fn number(&mut self, mut value: u64) {
        loop {
            self.bits(value, 4);
            value >>= 4;
            self.flag(value != 0);
            if value == 0 {
                return;
            }
        }
    }

    /// A count, then the bytes.
    pub fn bytes(&mut self, bytes: &[u8]) {
        self.number(bytes.len() as u64);
        for &byte in bytes.iter() {
            self.bits(byte.into(), 8);
        }
    }

    pub fn text(&mut self, text: &str) {
        self.bytes(text.as_bytes());
    }

    /// Everything written, filled up to a whole byte with zeros.
    pub fn finish(self) -> Vec<u8> {
        self.bytes
    }
}

/// Reads what the [`Writer`] method of the same name wrote.
pub struct Reader<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Reader { bytes, at: 0 }
    }

    pub fn flag(&mut self) -> Result<bool, Fault> {
        let bit = self.bytes.get(self.at / 8).ok_or(Fault::Nonsense)? >> (7 - self.at % 8);
        self.at += 1;
        Ok(bit & 1 == 1)
    }

    pub fn bits(&mut self, count: u32) -> Result<u64, Fault> {
        (0..count).try_fold(0, |value, _| Ok(value << 1 | u64::from(self.flag()?)))
    }

    pub fn below(&mut self, bound: usize) -> Result<usize, Fault> {
        Some(self.bits(width(bound))? as usize).filter(|&n| n < bound).ok_or(Fault::Nonsense)
    }

    pub fn number(&mut self) -> Result<u64, Fault> {
        let mut value = 0;
        for group in 0..16 {
            value |= self.bits(4)? << (4 * group);
            if !self.flag()? {
                return Ok(value);
            }
        }
        Err(Fault::Nonsense)
    }

    /// A [`number`](Reader::number) that is at most `limit`.
    pub fn count(&mut self, limit: usize) -> Result<usize, Fault> {
        usize::try_from(self.number()?).ok().filter(|&n| n <= limit).ok_or(Fault::Nonsense)
    }

    pub fn bytes(&mut self) -> Result<Vec<u8>, Fault> {
        (0..self.count(self.bytes.len())?).map(|_| Ok(self.bits(8)? as u8)).collect()
    }

    pub fn text(&mut self) -> Result<String, Fault> {
        String::from_utf8(self.bytes()?).map_err(|_| Fault::Nonsense)
    }

    /// Checks that no byte is left over.
    pub fn finish(self) -> Result<(), Fault> {
        if self.at.div_ceil(8) == self.bytes.len() { Ok(()) } else { Err(Fault::Nonsense) }
    }
}
