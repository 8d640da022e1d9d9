//! A bot that is a program of its own, which reads and writes lines of JSON (docs/arena.md).

mod process;
pub mod protocol;

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, ChildStdout};
use std::time::Duration;

use process::Process;

use crate::api::{Bot, Error, Move, View};

const MAX_ANSWER_BYTES: u64 = 65_536;

pub struct Program {
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    process: Process,
    patience: Duration,
    is_new_game: bool,
}

impl Program {
    /// The command is split into words as a shell would, and no shell runs it.
    pub fn start(command: &str, patience: Duration) -> Result<Program, Error> {
        let words = shlex::split(command)
            .ok_or(Error::new("Its command has a quote that is not closed."))?;
        let (name, arguments) = words.split_first().ok_or(Error::new("Its command is empty."))?;
        let (process, input, output) = Process::start(name, arguments)
            .map_err(|cause| Error::new(format!("It cannot be started: {cause}.")))?;
        Ok(Program { input, output: BufReader::new(output), process, patience, is_new_game: true })
    }
}

impl Bot for Program {
    fn choose(&mut self, view: &View) -> Result<Move, Error> {
        let question = protocol::question(view, std::mem::take(&mut self.is_new_game));
        let mut answer = Vec::new();
        let is_in_time = self.process.within(self.patience, || {
            // If it has gone, whatever it wrote or the way in which it ended says more than the broken pipe.
            _ = self.input.write_all(question.as_bytes());
            _ = self.output.by_ref().take(MAX_ANSWER_BYTES).read_until(b'\n', &mut answer);
        });
        let fault = if !is_in_time {
            format!("It did not answer in {} s. Does it flush its output?", self.patience.as_secs())
        } else if answer.is_empty() {
            format!("It stopped without answering ({}).", self.process.ending())
        } else if answer.len() as u64 == MAX_ANSWER_BYTES {
            format!("Its answer is longer than {MAX_ANSWER_BYTES} bytes.")
        } else if !self.output.buffer().trim_ascii().is_empty() {
            "It wrote more than one line for one question. Use standard error for anything else."
                .into()
        } else {
            return protocol::read_answer(&String::from_utf8_lossy(&answer));
        };
        Err(Error::new(fault))
    }

    fn new_game(&mut self) {
        self.is_new_game = true;
    }
}
