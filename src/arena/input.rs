//! What every command that reads records shares: its files, one answer per record, and the exit status.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use serde_json::json;

use super::Error;
use super::split::Texts;
use crate::record::{self, Part, Reading, Splitter};

#[derive(clap::Args)]
pub struct Input {
    /// Files of records or links, one per line or spread over many, or backups; `-` or none reads standard input
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    files: Vec<PathBuf>,
}

impl Input {
    /// Prints one line for each record as soon as it is read. Any error makes the exit status 1.
    pub fn answer_each<A: Display>(
        &self,
        mut answer: impl FnMut(Reading) -> Result<A, Error>,
    ) -> ExitCode {
        let mut status = ExitCode::SUCCESS;
        let mut out = io::stdout().lock();
        for text in self.files.iter().flat_map(|path| texts_in(path)) {
            let line =
                match text.and_then(|text| Ok(record::read_either(&text)?)).and_then(&mut answer) {
                    Ok(answer) => answer.to_string(),
                    Err(cause) => {
                        status = ExitCode::FAILURE;
                        json!({ "error": cause.to_string() }).to_string()
                    }
                };
            match writeln!(out, "{line}").and_then(|()| out.flush()) {
                Ok(()) => {}
                // The reader has all that it wanted, as with `| head`.
                Err(cause) if cause.kind() == ErrorKind::BrokenPipe => break,
                Err(cause) => {
                    eprintln!("The answers cannot be written: {cause}.");
                    return ExitCode::FAILURE;
                }
            }
        }
        status
    }
}

fn texts_in(path: &Path) -> Box<dyn Iterator<Item = Result<String, Error>> + '_> {
    let unreadable =
        move |cause| Error::from(format!("{} cannot be read: {cause}.", path.display()));
    let source: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin().lock())
    } else {
        match File::open(path) {
            Ok(file) => Box::new(file),
            Err(cause) => return Box::new(std::iter::once(Err(unreadable(cause)))),
        }
    };
    let mut source = BufReader::new(source);
    let mut texts: Box<dyn Iterator<Item = _>> =
        if source.fill_buf().is_ok_and(Splitter::starts_backup) {
            Box::new(games_in(source.bytes().map(move |byte| byte.map_err(unreadable))))
        } else {
            Box::new(Texts::new(source).map(move |bytes| decode(bytes.map_err(unreadable)?)))
        };
    let first = texts.next().unwrap_or_else(|| {
        let name = if path == "-" { "Standard input".into() } else { path.to_string_lossy() };
        Err(format!("{name} holds no record.").into())
    });
    Box::new(std::iter::once(first).chain(texts))
}

/// The games of a backup, up to any fault in the file.
fn games_in(
    mut bytes: impl Iterator<Item = Result<u8, Error>>,
) -> impl Iterator<Item = Result<String, Error>> {
    let (mut splitter, mut has_failed) = (Splitter::default(), false);
    let mut next_game = move || -> Result<Option<Vec<u8>>, Error> {
        for byte in &mut bytes {
            if let Some(Part::Game(text)) = splitter.push(byte?)? {
                return Ok(Some(text));
            }
        }
        Ok(splitter.finish().map(|()| None)?)
    };
    std::iter::from_fn(move || {
        let game = (!has_failed).then(&mut next_game)?.transpose()?;
        has_failed = game.is_err();
        Some(game.and_then(decode))
    })
}

fn decode(bytes: Vec<u8>) -> Result<String, Error> {
    record::check_size(bytes.len())?;
    String::from_utf8(bytes)
        .map_err(|_| "The record is not UTF-8 text. Save it as UTF-8 and try again.".into())
}
