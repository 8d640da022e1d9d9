//! The flags that `play` and `rank` share, and the contest that follows from them.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::program::Program;
use super::{Error, game_named, level_named};
use crate::api::{self, Contest, Entrant, Rules};
use crate::rules::{BySeat, GameKind, Setup, Values};

const PROGRAM: &str = "exec:";

#[derive(clap::Args)]
pub struct Table {
    /// stacked or smokestack
    #[arg(long, value_parser = game_named)]
    game: GameKind,
    /// Bots, with commas between: easy, normal, expert, yardstick, a rival such as lotte, or exec:COMMAND for a program
    #[arg(long, value_name = "A,B,…", required = true, value_delimiter = ',', value_parser = bot_named)]
    pub bots: Vec<String>,
    /// How many games to play, up to 10 million
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    pub games: u32,
    /// Decides the deals: the same seed gives the same deals, whoever plays
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
    /// The game's options, as in a record: '{"draw": 5}' for Brisk, '{"turns": true}' for Smokestack in turns
    #[arg(long, value_name = "JSON", default_value = "{}", hide_default_value = true, long_help = rules_help())]
    rules: String,
    /// In Smokestack, make every bot as quick as the yardstick, so that only judgement differs
    #[arg(long)]
    yardstick_speed: bool,
    /// How many seconds a program may take over one answer, up to a day
    #[arg(long, value_name = "SECONDS", default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..=86_400))]
    timeout: u64,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

fn bot_named(name: &str) -> Result<String, String> {
    match name.trim() {
        name if name.starts_with(PROGRAM) => Ok(name.into()),
        name => level_named(name)
            .map(|_| name.into())
            .map_err(|known| format!("{known}, and {PROGRAM}COMMAND")),
    }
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

impl Table {
    pub fn rules(&self) -> Result<Rules, Error> {
        if self.yardstick_speed && self.game == GameKind::Stacked {
            return Err("--yardstick-speed is for Smokestack: STACKED! has no clock.".into());
        }
        super::rules_json(&self.rules)?;
        Ok(Rules::new(self.game.id(), &self.rules)?)
    }

    /// With these of its bots.
    pub fn contest(&self, bots: &[String]) -> Result<Contest, Error> {
        let entrants = bots.iter().map(|name| self.entrant(name)).collect::<Result<_, _>>()?;
        Ok(Contest::new(self.rules()?, entrants)?.seed(self.seed).equal_speed(self.yardstick_speed))
    }

    fn entrant(&self, name: &str) -> Result<Entrant, api::Error> {
        let Some(command) = name.strip_prefix(PROGRAM).map(String::from) else {
            return Entrant::built_in(name);
        };
        let patience = Duration::from_secs(self.timeout);
        Ok(Entrant::new(name, move || Program::start(&command, patience)))
    }
}

/// It shows only on a terminal, and goes when it is dropped.
pub fn progress_bar(games: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left");
    ProgressBar::new(games).with_style(style.expect("a valid template"))
}
