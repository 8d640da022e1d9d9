//! `arena survey`: how STACKED! plays under each of many sets of rules.

use clap::value_parser;
use rayon::prelude::*;
use serde_json::{Value, json};

use super::Error;
use super::level_named;
use crate::bots::stacked::trial::{Trial, trial};
use crate::cards::Shuffler;
use crate::players::Level;
use crate::record::{Fields, read_options, write_options};
use crate::rules::stacked::{Options, State};
use crate::rules::{GameKind, Setup};

/// A grid may have this many sets of rules, which is more than all that are legal.
const MAX_RULES: usize = 400_000;

#[derive(clap::Args)]
pub struct Survey {
    /// One bot per seat, with commas between: easy, normal, expert or yardstick
    #[arg(long, value_name = "A,B,…", required = true, value_delimiter = ',', value_parser = level_named)]
    bots: Vec<Level>,
    /// How many games to play under each set of rules, up to 1 million
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Decides the deals, and the rules of --random
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Options as in a record, where a list tries each of its values: '{"draw": [2, 3], "reach": [4, 8]}'
    #[arg(long, value_name = "JSON", default_value = "{}", hide_default_value = true)]
    rules: String,
    /// Try this many sets of rules drawn at random instead
    #[arg(long, value_name = "N", conflicts_with = "rules", value_parser = value_parser!(u32).range(1..=MAX_RULES as i64))]
    random: Option<u32>,
}

impl Survey {
    /// One line for each playable set of rules, worked out as it is asked for.
    pub fn lines(&self) -> Result<impl Iterator<Item = String>, Error> {
        let seats = self.bots.len();
        GameKind::Stacked.check_seats(seats)?;
        let all = match self.random {
            Some(count) => {
                let dice = &mut Shuffler::new(self.seed);
                (0..count)
                    .map(|_| Setup::random(GameKind::Stacked, seats, dice).options_of::<State>())
                    .collect()
            }
            None => playable(grid(&self.rules)?, seats)?,
        };
        Ok(all.into_iter().map(|options| self.measure(options).to_string()))
    }

    fn measure(&self, options: Options) -> Value {
        let play = |index| trial(options, &self.bots, self.seed, index);
        let mut games: Vec<Trial> = (0..self.games).into_par_iter().map(play).collect();
        games.sort_by_key(|game| game.turns);
        let total = |part: fn(&Trial) -> f64| games.iter().map(part).sum::<f64>();
        let (count, turns) = (f64::from(self.games), total(|game| game.turns.into()));
        json!({
            "rules": write_options::<State>(options),
            "median_rounds": games[games.len() / 2].turns.div_ceil(self.bots.len() as u32),
            "idle_turns": total(|game| game.idle_turns.into()) / turns,
            "discards_per_turn": total(|game| game.discards.into()) / turns,
            "first_bot_wins": total(|game| game.first_bot_wins) / count,
            "first_seat_wins": total(|game| game.first_seat_wins) / count,
        })
    }
}

/// Every combination of the listed values.
fn grid(text: &str) -> Result<Vec<Options>, Error> {
    let lists = super::rules_json(text)?;
    Fields::of("rules", &lists)?;
    let mut all = vec![json!({})];
    for (key, values) in lists.as_object().into_iter().flatten() {
        let values = values.as_array().map_or(std::slice::from_ref(values), Vec::as_slice);
        if !(1..=MAX_RULES).contains(&all.len().saturating_mul(values.len())) {
            return Err(format!("--rules must give 1 to {MAX_RULES} sets of rules.").into());
        }
        let with = |rules: &Value, value: &Value| {
            let mut rules = rules.clone();
            rules[key] = value.clone();
            rules
        };
        all = all.iter().flat_map(|rules| values.iter().map(|value| with(rules, value))).collect();
    }
    all.iter().map(|rules| Ok(read_options::<State>(Fields::of("rules", rules)?)?)).collect()
}

/// Leaves out the rules with too few cards, and says why if that is all of them.
fn playable(mut all: Vec<Options>, seats: usize) -> Result<Vec<Options>, Error> {
    let check = |options: &Options| Setup::of::<State>(*options).check(seats);
    if all.iter().all(|options| check(options).is_err()) {
        all.iter().try_for_each(check)?;
    }
    all.retain(|options| check(options).is_ok());
    Ok(all)
}
