//! The `arena` program: its commands and their flags (docs/arena.md).

mod advise;
mod bench;
mod input;
mod play;
#[cfg(test)]
mod preset_lengths;
mod referee;
mod split;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::Parser;

use advise::Advise;
use bench::Bench;
use input::Input;
use play::Play;

use crate::players::Level;

/// Printed as a sentence.
type Error = Box<dyn std::error::Error>;

/// Referees records of STACKED! and Smokestack, and measures their bots.
#[derive(Parser)]
#[command(name = "arena", version)]
enum Command {
    /// Play each record up to its first refused move, and print how things stand
    Referee(Input),
    /// Print each record, whole, as the part of a link from # on
    Link(Input),
    /// Print the move that a bot would make next in each STACKED! record
    Advise(Advise),
    /// Play games among bots, and report who wins, from which seat, and how soon
    Play(Play),
    /// Measure the speed of the rules on one thread
    Bench(Bench),
}

/// Runs the command that the process's arguments name.
pub fn run() -> ExitCode {
    match Command::parse() {
        Command::Referee(input) => input.answer_each(|reading| Ok(referee::verdict(&reading))),
        Command::Link(input) => input.answer_each(|reading| Ok(reading.whole()?.to_link())),
        Command::Advise(advise) => advise.input.answer_each(|reading| advise.answer(reading)),
        Command::Play(play) => print(play.report()),
        Command::Bench(bench) => print(Ok(bench.report())),
    }
}

fn print(report: Result<String, Error>) -> ExitCode {
    match report.map(|report| writeln!(io::stdout(), "{report}")) {
        Err(cause) => eprintln!("{cause}"),
        Ok(Err(cause)) if cause.kind() != ErrorKind::BrokenPipe => {
            eprintln!("The report cannot be written: {cause}.");
        }
        Ok(_) => return ExitCode::SUCCESS,
    }
    ExitCode::FAILURE
}

fn level_named(name: &str) -> Result<Level, String> {
    Level::from_id(name.trim())
        .ok_or_else(|| format!("the bots are {}", Level::ALL.map(Level::id).join(", ")))
}
