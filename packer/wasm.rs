//! The little of WebAssembly's binary format that packing needs.

use crate::Result;

pub const PREAMBLE: &[u8] = b"\0asm\x01\0\0\0";

pub const CUSTOM: u8 = 0;
pub const IMPORTS: u8 = 2;
pub const SIGNATURES: u8 = 3;
pub const EXPORTS: u8 = 7;
pub const START: u8 = 8;
pub const ELEMENTS: u8 = 9;
pub const CODE: u8 = 10;

/// The kind of import or export that is a function.
pub const FUNCTION: usize = 0;

/// The two opcodes that name a function.
pub const CALL: u8 = 0x10;
pub const REF_FUNC: u8 = 0xd2;

pub struct Section {
    pub id: u8,
    pub body: Vec<u8>,
}

/// A module's sections, less the custom ones, which a browser does not need.
pub fn sections(module: &[u8]) -> Result<Vec<Section>> {
    let mut reader = Reader(module.strip_prefix(PREAMBLE).ok_or("this is not WebAssembly")?);
    let mut sections = Vec::new();
    while !reader.0.is_empty() {
        sections.push(Section { id: reader.take(1)?[0], body: reader.bytes()?.to_vec() });
    }
    sections.retain(|section| section.id != CUSTOM);
    Ok(sections)
}

/// The code of each function in the code section.
pub fn functions(section: &[u8]) -> Result<Vec<&[u8]>> {
    let mut reader = Reader(section);
    (0..reader.number()?).map(|_| reader.bytes()).collect()
}

/// The bytes that are still to be read.
pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn take(&mut self, count: usize) -> Result<&'a [u8]> {
        Ok(self.0.split_off(..count).ok_or("the program is cut short")?)
    }

    /// A LEB128 number, as it is written.
    pub fn number_bytes(&mut self) -> Result<&'a [u8]> {
        self.take(self.0.iter().take_while(|&&byte| byte >= 0x80).count() + 1)
    }

    pub fn number(&mut self) -> Result<usize> {
        let digits = self.number_bytes()?.iter().rev();
        Ok(digits.fold(0, |number, byte| number << 7 | usize::from(byte & 0x7f)))
    }

    /// A length, and then that many bytes.
    pub fn bytes(&mut self) -> Result<&'a [u8]> {
        let length = self.number()?;
        self.take(length)
    }

    /// The bytes that `read` passes over, and its answer.
    pub fn span<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<(&'a [u8], T)> {
        let start = self.0;
        read(self).map(|answer| (&start[..start.len() - self.0.len()], answer))
    }

    /// A function opens with its locals, as pairs of a count and a type.
    pub fn skip_locals(&mut self) -> Result<()> {
        self.number().and_then(|pairs| self.skip_numbers(2 * pairs))
    }

    pub fn skip_numbers(&mut self, count: usize) -> Result<()> {
        (0..count).try_for_each(|_| self.number_bytes().map(drop))
    }
}

pub fn push_number(out: &mut Vec<u8>, mut number: usize) {
    while number >= 0x80 {
        out.push(number as u8 | 0x80);
        number >>= 7;
    }
    out.push(number as u8);
}

pub fn push_bytes(out: &mut Vec<u8>, bytes: &[u8]) {
    push_number(out, bytes.len());
    out.extend(bytes);
}
