//! `arena play`: many games among bots, on all cores.

mod contest;
mod report;
mod tally;

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::PathBuf;

pub use contest::Contest;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use tally::{Outcome, Tally};

use super::Error;
use super::{game_named, level_named};
use crate::cards::Shuffler;
use crate::players::{Level, Player};
use crate::record::{About, Fields, MAX_MOVES, Record, read_options};
use crate::rules::{BySeat, GameKind, Setup, Values, smokestack, stacked};
use crate::session::{History, Preferences, Session};

/// Games are played this many at a time, so that their records are written in order without piling up.
const BATCH: u32 = 1024;
/// The expert was tuned on deals from here up, so the arena stays below.
const DEAL_LIMIT: u64 = 1 << 52;

#[derive(clap::Args)]
pub struct Play {
    /// stacked or smokestack
    #[arg(long, value_parser = game_named)]
    game: GameKind,
    /// One bot per seat, with commas between: easy, normal, expert, yardstick, or a rival such as lotte
    #[arg(long, value_name = "A,B,…", required = true, value_delimiter = ',', value_parser = level_named)]
    bots: Vec<Level>,
    /// How many games to play, up to 10 million
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    /// Decides the deals: the same seed gives the same deals, whoever plays
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The game's options, as in a record: '{"draw": 5}' for Brisk, '{"turns": true}' for Smokestack in turns
    #[arg(long, value_name = "JSON", default_value = "{}", hide_default_value = true, long_help = rules_help())]
    rules: String,
    /// In Smokestack, make every bot as quick as the yardstick, so that only judgement differs
    #[arg(long)]
    yardstick_speed: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Write every game to this file, one record per line
    #[arg(long, value_name = "FILE")]
    records: Option<PathBuf>,
}

fn rules_help() -> String {
    let mut lines = vec![
        r#"The game's options, as in a record: '{"draw": 5}'. A missing one has its default."#
            .to_owned(),
    ];
    for kind in GameKind::ALL {
        lines.push(format!("\n{}", kind.id()));
        lines.extend(Setup::standard(kind).values().map(|(option, default)| {
            let values = match option.values {
                Values::Switch => format!("true or false [default: {}]", default == 1),
                Values::Number { min, max } => format!("{min} to {max} [default: {default}]"),
                Values::Milliseconds { .. } => format!("milliseconds [default: {default}]"),
                Values::BySeat => format!("a list by seat, each 0 to {}", BySeat::MAX),
            };
            format!("  {:<15}{values}", option.key)
        }));
    }
    lines.join("\n")
}

impl Play {
    pub fn report(&self) -> Result<String, Error> {
        self.game.check_seats(self.bots.len())?;
        match self.game {
            GameKind::Stacked if self.yardstick_speed => {
                Err("--yardstick-speed is for Smokestack: STACKED! has no clock.".into())
            }
            GameKind::Stacked => self.report_on::<stacked::State>(),
            GameKind::Smokestack => self.report_on::<smokestack::State>(),
        }
    }

    fn report_on<G: Contest>(&self) -> Result<String, Error> {
        let rules = super::rules_json(&self.rules)?;
        let options = read_options::<G>(Fields::of("rules", &rules)?)?;
        Setup::of::<G>(options).check(self.bots.len())?;
        let tally = self.play_all::<G>(options).map_err(|cause| {
            format!(
                "{} cannot be written: {cause}.",
                self.records.clone().unwrap_or_default().display()
            )
        })?;
        Ok(if self.json {
            report::json::<G>(self, options, &tally)
        } else {
            report::text::<G>(self, options, &tally)
        })
    }

    fn play_all<G: Contest>(&self, options: G::Options) -> std::io::Result<Tally> {
        let mut file = self.records.as_ref().map(File::create).transpose()?.map(BufWriter::new);
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left");
        let progress =
            ProgressBar::new(self.games.into()).with_style(style.expect("a valid template"));
        let mut tally = Tally::new(self.bots.len());
        for first in (0..self.games).step_by(BATCH as usize) {
            let play = |index| {
                let (outcome, record) = self.play_one::<G>(options, index);
                progress.inc(1);
                (outcome, record)
            };
            let batch: Vec<_> =
                (first..self.games.min(first + BATCH)).into_par_iter().map(play).collect();
            for (outcome, record) in batch {
                tally.add(outcome);
                if let Some((file, record)) = file.as_mut().zip(record) {
                    writeln!(file, "{record}")?;
                }
            }
        }
        progress.finish_and_clear();
        file.as_mut().map_or(Ok(()), Write::flush)?;
        Ok(tally)
    }

    fn play_one<G: Contest>(&self, options: G::Options, index: u32) -> (Outcome, Option<String>) {
        let preferences =
            Preferences { yardstick_speed: self.yardstick_speed, ..Preferences::default() };
        let history = play_game::<G>(options, &self.bots, self.seed, index, preferences);
        let outcome = Outcome {
            winners: history.game().winners(),
            shift: index as usize % self.bots.len(),
            first: history.record().start().to_move().unwrap_or(0),
            length: G::length(&history),
        };
        (outcome, self.records.is_some().then(|| history.record().to_json().to_string()))
    }
}

/// Game `index` of the series `seed`, in which every bot sits `index` places on from where it is listed.
pub fn play_game<G: Contest>(
    options: G::Options,
    bots: &[Level],
    seed: u64,
    index: u32,
    preferences: Preferences,
) -> History<G> {
    let mut players: Vec<_> =
        bots.iter().enumerate().map(|(listed, &level)| Player::bot(listed, level)).collect();
    players.rotate_right(index as usize % bots.len());
    let deal = (Shuffler::new(seed).next_seed() + u64::from(index)) % DEAL_LIMIT;
    let about = About { players, deal: Some(deal), ..About::default() };
    Session::play_out(
        Record::new(G::deal(options, bots.len(), deal), about),
        preferences,
        MAX_MOVES,
    )
}
