//! The `arena` program: its commands and their flags (docs/arena.md).

mod input;
mod referee;
mod split;

use std::process::ExitCode;

use clap::Parser;

use input::Input;

/// Referees records of STACKED! and Smokestack, and measures their bots.
#[derive(Parser)]
#[command(name = "arena", version)]
enum Command {
    /// Play each record up to its first refused move, and print how things stand
    Referee(Input),
    /// Print each record, whole, as the part of a link from # on
    Link(Input),
}

/// Runs the command that the process's arguments name.
pub fn run() -> ExitCode {
    match Command::parse() {
        Command::Referee(input) => input.answer_each(|reading| Ok(referee::verdict(&reading))),
        Command::Link(input) => input.answer_each(|reading| Ok(reading.whole()?.to_link())),
    }
}
