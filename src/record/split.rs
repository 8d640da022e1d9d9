//! Cuts a file of records, or a backup of any size, into parts that are each small enough to parse.

use std::mem::take;

/// No game comes near it.
pub const MAX_PART_BYTES: usize = 32 << 20;

/// Some JSON, not yet checked.
#[derive(Debug, PartialEq)]
pub enum Part {
    /// A record by itself, or one of a backup's `games`.
    Game(Vec<u8>),
    /// One of a backup's `results`.
    Result(Vec<u8>),
    /// What is left of a backup, after its games and results.
    Rest(Vec<u8>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SplitFault {
    /// It does not start with a JSON object.
    Foreign,
    CutShort,
    Damaged,
    TooLarge,
}

impl Part {
    pub fn text(&self) -> &[u8] {
        let (Part::Game(text) | Part::Result(text) | Part::Rest(text)) = self;
        text
    }
}

/// It follows only brackets and strings, and leaves the rest of JSON to the parser.
#[derive(Default)]
pub struct Splitter {
    has_begun: bool,
    is_backup: bool,
    depth: usize,
    in_string: bool,
    is_escaped: bool,
    /// The outermost object so far, without the items that have been given out.
    outer: Vec<u8>,
    /// Inside a list that is being cut up: what its items are, and the current one so far.
    list: Option<(MakePart, Vec<u8>)>,
}

type MakePart = fn(Vec<u8>) -> Part;

impl Splitter {
    /// Whether a file that starts like this is a backup.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn starts_backup(start: &[u8]) -> bool {
        let mut splitter = Splitter::default();
        let is_first = |splitter: &Splitter| !splitter.has_begun || splitter.depth > 0;
        for &byte in start {
            if !is_first(&splitter) || splitter.is_backup || splitter.push(byte).is_err() {
                break;
            }
        }
        splitter.is_backup
    }

    /// The parts that end within the file's next bytes.
    pub fn split(&mut self, bytes: &[u8]) -> Result<Vec<Part>, SplitFault> {
        bytes.iter().filter_map(|&byte| self.push(byte).transpose()).collect()
    }

    pub fn finish(&self) -> Result<(), SplitFault> {
        if self.depth == 0 { Ok(()) } else { Err(SplitFault::CutShort) }
    }

    pub fn push(&mut self, byte: u8) -> Result<Option<Part>, SplitFault> {
        if self.depth == 0 && byte != b'{' {
            let is_blank = byte.is_ascii_whitespace() || "\u{feff}".as_bytes().contains(&byte);
            let fault = if self.has_begun { SplitFault::Damaged } else { SplitFault::Foreign };
            return if is_blank { Ok(None) } else { Err(fault) };
        }
        self.has_begun = true;
        let mut part = None;
        if self.in_string {
            self.in_string = self.is_escaped || byte != b'"';
            self.is_escaped = !self.is_escaped && byte == b'\\';
        } else {
            if let (2, b',' | b']', Some((make, item))) = (self.depth, byte, &mut self.list) {
                part = Some(take(item)).filter(|item| !item.trim_ascii().is_empty()).map(*make);
                if byte == b',' {
                    return Ok(part);
                }
                self.list = None;
            }
            match byte {
                b'"' => self.in_string = true,
                b'[' if self.depth == 1 => {
                    self.open_list();
                    return Ok(None);
                }
                b'{' | b'[' => self.depth += 1,
                b'}' | b']' => self.depth -= 1,
                _ => {}
            }
        }
        let text = self.list.as_mut().map_or(&mut self.outer, |(_, item)| item);
        text.push(byte);
        match (text.len(), self.depth) {
            (MAX_PART_BYTES.., _) => Err(SplitFault::TooLarge),
            (_, 0) if self.list.is_some() => Err(SplitFault::Damaged),
            (_, 0) if take(&mut self.is_backup) => Ok(Some(Part::Rest(take(&mut self.outer)))),
            (_, 0) => Ok(Some(Part::Game(take(&mut self.outer)))),
            _ => Ok(part),
        }
    }

    fn open_list(&mut self) {
        let key =
            self.outer.trim_ascii_end().strip_suffix(b":").unwrap_or_default().trim_ascii_end();
        // A record has a `daily` too, but that is no list.
        self.is_backup |= key.ends_with(b"\"games\"") || key.ends_with(b"\"daily\"");
        if key.ends_with(b"\"games\"") {
            self.list = Some((Part::Game, Vec::new()));
        } else if self.is_backup && key.ends_with(b"\"results\"") {
            self.list = Some((Part::Result, Vec::new()));
        }
        self.outer.push(b'[');
        self.depth += 1;
    }
}
