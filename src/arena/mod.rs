//! The `arena` program: its commands and their flags (docs/arena.md).

mod advise;
mod analyse;
mod bench;
mod findings;
mod habits;
mod input;
mod ladder;
mod play;
#[cfg(test)]
mod preset_lengths;
mod program;
mod puzzles;
mod rank;
mod ratings;
mod referee;
mod split;
mod survey;
mod table;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::Parser;

use advise::Advise;
use bench::Bench;
use findings::Findings;
use input::Input;
use ladder::Ladder;
use play::Play;
use puzzles::Puzzles;
use rank::Rank;
use survey::Survey;

use crate::players::Level;
use crate::record::notation::quoted;
use crate::rules::GameKind;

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
    /// Rank the moves at every decision of each STACKED! record, and print each seat's loss and luck
    Analyse(Input),
    /// Play games among bots, and report who wins, from which seat, and how soon
    Play(Play),
    /// Play each of a list of bots against every other on the same deals, and print their ratings
    Rank(Rank),
    /// Play STACKED! under many sets of rules, and print a line of figures for each
    Survey(Survey),
    /// Play every rival of the ladder against every other, and print their ratings and habits
    Ladder(Ladder),
    /// Compose puzzles, and print each as a record whose moves solve it
    Puzzles(Puzzles),
    /// Playtest the presets, and write the figures and the page of "How it turned out"
    Findings(Findings),
    /// Measure the speed of the rules on one thread
    Bench(Bench),
}

/// Runs the command that the process's arguments name.
pub fn run() -> ExitCode {
    match Command::parse() {
        Command::Referee(input) => input.answer_each(|reading| Ok(referee::verdict(&reading))),
        Command::Link(input) => input.answer_each(|reading| Ok(reading.whole()?.to_link())),
        Command::Advise(advise) => advise.input.answer_each(|reading| advise.answer(reading)),
        Command::Analyse(input) => input.answer_each(analyse::answer),
        Command::Play(play) => print(play.report().map(|report| [report])),
        Command::Rank(rank) => print(rank.report().map(|report| [report])),
        Command::Findings(findings) => print(findings.write().map(|()| [])),
        Command::Survey(survey) => print(survey.lines()),
        Command::Ladder(ladder) => print(Ok(ladder.lines())),
        Command::Puzzles(puzzles) => print(Ok(puzzles.lines())),
        Command::Bench(bench) => print(Ok([bench.report()])),
    }
}

fn print(lines: Result<impl IntoIterator<Item = String>, Error>) -> ExitCode {
    match lines.map(|lines| lines.into_iter().try_for_each(|line| writeln!(io::stdout(), "{line}")))
    {
        Err(cause) => eprintln!("{cause}"),
        Ok(Err(cause)) if cause.kind() != ErrorKind::BrokenPipe => {
            eprintln!("The report cannot be written: {cause}.");
        }
        Ok(_) => return ExitCode::SUCCESS,
    }
    ExitCode::FAILURE
}

fn rules_json(text: &str) -> Result<serde_json::Value, Error> {
    serde_json::from_str(text)
        .map_err(|cause| format!("--rules {} is not valid JSON: {cause}.", quoted(text)).into())
}

fn game_named(name: &str) -> Result<GameKind, &'static str> {
    GameKind::from_id(name).ok_or("the games are stacked and smokestack")
}

fn level_named(name: &str) -> Result<Level, String> {
    Level::from_id(name.trim())
        .ok_or_else(|| format!("the bots are {}", Level::ALL.map(Level::id).join(", ")))
}
