//! What every command that reads records shares: its files, one answer per record, and the exit status.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use serde_json::json;

use super::split::Texts;
use crate::record::{self, Error, Reading};

#[derive(clap::Args)]
pub struct Input {
    /// Files of records or links, one per line or spread over many; `-` or none reads standard input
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
            let line = match text.and_then(|text| record::read_either(&text)).and_then(&mut answer)
            {
                Ok(answer) => answer.to_string(),
                Err(Error(cause)) => {
                    status = ExitCode::FAILURE;
                    json!({ "error": cause }).to_string()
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
    let unreadable = move |cause| Error(format!("{} cannot be read: {cause}.", path.display()));
    let source: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin().lock())
    } else {
        match File::open(path) {
            Ok(file) => Box::new(file),
            Err(cause) => return Box::new(std::iter::once(Err(unreadable(cause)))),
        }
    };
    Box::new(Texts::new(source).map(move |bytes| decode(bytes.map_err(unreadable)?)))
}

fn decode(bytes: Vec<u8>) -> Result<String, Error> {
    record::check_size(bytes.len())?;
    String::from_utf8(bytes)
        .map_err(|_| Error("The record is not UTF-8 text. Save it as UTF-8 and try again.".into()))
}
