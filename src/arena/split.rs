//! Cuts a stream into the texts of its records, holding little more than one record's limit at a time.

use std::io::{self, BufRead, BufReader, Read};

use serde::de::IgnoredAny;

use crate::record::{MAX_BYTES, link};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
const FORMAT_KEY: &[u8] = b"\"format\"";
/// Enough to tell that a text is over the limit, even with a byte-order mark and a line ending.
const KEPT: usize = MAX_BYTES + 8;

/// A text over the limit is cut, but stays over it.
pub struct Texts<R> {
    /// `None` after a failure to read.
    source: Option<BufReader<Newlines<R>>>,
    /// What turned out to begin the next record.
    held: Option<Vec<u8>>,
    in_overlong_line: bool,
}

impl<R: Read> Texts<R> {
    pub fn new(source: R) -> Self {
        Texts {
            source: Some(BufReader::new(Newlines(source))),
            held: None,
            in_overlong_line: false,
        }
    }

    /// The next line that is not blank, without its ending.
    fn line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let (None, Some(source)) = (&self.held, &mut self.source) else {
            return Ok(self.held.take());
        };
        loop {
            if self.in_overlong_line {
                source.skip_until(b'\n')?;
            }
            let mut line = Vec::new();
            if source.take(KEPT as u64).read_until(b'\n', &mut line)? == 0 {
                return Ok(None);
            }
            self.in_overlong_line = line.len() == KEPT && !line.ends_with(b"\n");
            if self.in_overlong_line {
                return Ok(Some(line));
            }
            let line = line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&line).trim_ascii_end();
            if !line.is_empty() {
                return Ok(Some(line.to_vec()));
            }
        }
    }

    fn text(&mut self) -> io::Result<Option<Vec<u8>>> {
        let Some(mut text) = self.line()? else { return Ok(None) };
        let mut nesting = Nesting::default();
        let ends_in_string = nesting.scan(&text);
        let could_go_on = serde_json::from_slice::<IgnoredAny>(&text).is_err_and(|e| e.is_eof());
        if ends_in_string || !could_go_on || self.in_overlong_line {
            return Ok(Some(text));
        }
        // An unindented object is a value or the next record. Only a format of its own will tell.
        let mut suspect = None;
        while !nesting.open.is_empty() {
            let Some(line) = self.line()? else { break };
            if nesting.is_interrupted_by(&line) {
                self.held = Some(line);
                break;
            }
            let depth = nesting.open.len();
            suspect = suspect.filter(|&(_, inside)| depth >= inside);
            if line.starts_with(b"{") {
                suspect = suspect.or(Some((text.len(), depth + 1)));
            }
            if let Some((start, _)) = suspect
                && line.windows(FORMAT_KEY.len()).any(|word| word == FORMAT_KEY)
            {
                self.held = Some([text.split_off(start), line].join(&b'\n'));
                break;
            }
            nesting.scan(&line);
            text.push(b'\n');
            text.extend(line);
            text.truncate(KEPT);
        }
        Ok(Some(text))
    }
}

impl<R: Read> Iterator for Texts<R> {
    type Item = io::Result<Vec<u8>>;

    fn next(&mut self) -> Option<Self::Item> {
        let text = self.text();
        if text.is_err() {
            self.source = None;
        }
        text.transpose()
    }
}

/// Reads CR as LF. Blank lines mean nothing, so every style of line ending comes out the same.
struct Newlines<R>(R);

impl<R: Read> Read for Newlines<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        for byte in buffer[..count].iter_mut().filter(|byte| **byte == b'\r') {
            *byte = b'\n';
        }
        Ok(count)
    }
}

/// Where a record that is spread over lines has got to.
#[derive(Default)]
struct Nesting {
    open: Vec<u8>,
    /// The last byte outside a string that is not a space.
    last: u8,
}

impl Nesting {
    /// Returns whether the line ends inside a string, which JSON does not allow.
    fn scan(&mut self, line: &[u8]) -> bool {
        let mut in_string = false;
        let mut bytes = line.iter().copied().filter(|byte| *byte != b' ');
        while let Some(byte) = bytes.next() {
            match byte {
                b'"' => in_string = !in_string,
                b'\\' if in_string => _ = bytes.next(),
                _ if in_string => continue,
                b'{' | b'[' if self.open.len() < KEPT => self.open.push(byte),
                b'}' | b']' => _ = self.open.pop(),
                _ => {}
            }
            self.last = byte;
        }
        in_string
    }

    /// Whether `line` begins another record or is a link, so that this one was cut short.
    fn is_interrupted_by(&self, line: &[u8]) -> bool {
        if str::from_utf8(line).is_ok_and(|line| !line.contains("\":") && link::open(line).is_ok())
        {
            return true;
        }
        let content = line.trim_ascii_start();
        if content.starts_with(b"{") {
            let in_list = self.open.last() == Some(&b'[');
            let value_is_due = self.last == b':' || (in_list && b"[,".contains(&self.last));
            return !value_is_due;
        }
        let continues_json = |start: &[u8]| {
            matches!(start, [b'"' | b'[' | b']' | b'}' | b',' | b':' | b'-' | b'0'..=b'9', ..])
                || ["true", "false", "null"].iter().any(|word| start.starts_with(word.as_bytes()))
        };
        content.len() == line.len() && !continues_json(content)
    }
}
