//! A playtest: the sets of rules that it compares, its games in batches, and what they have shown so far.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Figures, QUESTIONS, Sample, Series, Tally};
use crate::players::Level;
use crate::rules::{Declared, GameKind, Impossible, Setup, Values};
use crate::session::new_game::short_game;

/// The expert is slow, so it plays one game for this many of the others.
const GAMES_PER_EXPERTS: u32 = 10;
/// Small enough that the charts fill smoothly, and that the workers finish together.
const BATCH: u32 = 25;
/// A sweep of a long range tries these, which is where its values differ most, and the highest.
const LOW_VALUES: [u64; 7] = [1, 2, 3, 4, 6, 8, 12];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Against {
    Rules(Setup),
    /// The same rules with each value of one option.
    Sweep(Declared),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Experiment {
    pub rules: Setup,
    pub against: Against,
    pub seats: usize,
    pub bots: Level,
    /// Under each set of rules.
    pub games: u32,
    pub seed: u64,
}

/// What a worker is asked to play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Batch {
    pub side: usize,
    /// Whether these are the games that seat an expert among weaker bots.
    pub is_experts: bool,
    pub series: Series,
    pub games: Range<u32>,
}

/// One set of rules, with its games so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Side {
    pub series: Series,
    pub tally: Tally,
    experts: Tally,
}

impl Experiment {
    pub const GAMES: [u32; 4] = [200, 2_000, 5_000, 20_000];

    /// The standard game against the one for newcomers, or else against the last preset.
    pub fn first(kind: GameKind) -> Experiment {
        let rules = Setup::standard(kind);
        let last = Setup::presets(kind).pop().map_or(rules, |preset| preset.1);
        let other = Some(short_game(kind)).filter(|&it| it != rules).unwrap_or(last);
        Experiment {
            rules,
            against: Against::Rules(other),
            seats: 4,
            bots: Level::Normal,
            games: 2_000,
            seed: 0,
        }
    }

    /// The options that can be swept.
    pub fn sweepable(kind: GameKind) -> Vec<Declared> {
        Setup::declared(kind).into_iter().filter(|option| option.values != Values::BySeat).collect()
    }

    /// With no games yet. A sweep leaves out the values that cannot be played.
    pub fn sides(self) -> Result<Vec<Side>, Impossible> {
        self.rules.check(self.seats)?;
        let all = match self.against {
            Against::Rules(other) => other.check(self.seats).map(|()| vec![self.rules, other])?,
            Against::Sweep(option) => {
                let with_value = |value| {
                    let mut rules = self.rules;
                    rules
                        .set(option, value)
                        .and_then(|()| rules.check(self.seats))
                        .ok()
                        .and(Some(rules))
                };
                swept_values(option).into_iter().filter_map(with_value).collect()
            }
        };
        Ok(all
            .into_iter()
            .map(|setup| Side::new(setup, vec![Some(self.bots); self.seats], self.seed))
            .collect())
    }

    /// As the end of a route: `stacked/classic/sweep-draw/4/normal/2000/0`.
    pub fn to_text(self) -> String {
        let against = match self.against {
            Against::Rules(other) => other.to_text(),
            Against::Sweep(option) => format!("sweep-{}", option.key),
        };
        let Experiment { rules, seats, bots, games, seed, .. } = self;
        format!(
            "{}/{}/{against}/{seats}/{}/{games}/{seed}",
            rules.kind().id(),
            rules.to_text(),
            bots.id()
        )
    }

    pub fn from_text(text: &str) -> Option<Experiment> {
        let [game, rules, against, seats, bots, games, seed] = Vec::from_iter(text.split('/'))[..]
        else {
            return None;
        };
        let kind = GameKind::from_id(game)?;
        let against = match against.strip_prefix("sweep-") {
            Some(key) => {
                Against::Sweep(Experiment::sweepable(kind).into_iter().find(|it| it.key == key)?)
            }
            None => Against::Rules(Setup::from_text(kind, against).ok()?),
        };
        Some(Experiment {
            rules: Setup::from_text(kind, rules).ok()?,
            against,
            seats: seats.parse().ok().filter(|&seats| kind.check_seats(seats).is_ok())?,
            bots: Level::from_id(bots).filter(|level| Level::OFFERED.contains(level))?,
            games: games.parse().ok().filter(|games| Experiment::GAMES.contains(games))?,
            seed: seed.parse().ok()?,
        })
    }
}

fn swept_values(option: Declared) -> Vec<u64> {
    match option.values {
        Values::Switch => vec![0, 1],
        Values::Number { min, max } if max - min > 12 => [&LOW_VALUES[..], &[max]].concat(),
        Values::Number { min, max } => (min..=max).collect(),
        Values::Milliseconds { offered } => offered.to_vec(),
        Values::BySeat => Vec::new(),
    }
}

impl Side {
    pub fn new(setup: Setup, bots: Vec<Option<Level>>, seed: u64) -> Side {
        let tally = Tally::new(bots.len());
        Side {
            series: Series { setup, bots, seed, yardstick_speed: false },
            experts: tally.clone(),
            tally,
        }
    }

    /// One expert against the others, who are `normal` if they would be experts too.
    fn experts_series(&self) -> Series {
        let weaker = |bot: &Option<Level>| {
            bot.map(|it| if it == Level::Expert { Level::Normal } else { it })
        };
        let bots = [Some(Level::Expert)]
            .into_iter()
            .chain(self.series.bots[1..].iter().map(weaker))
            .collect();
        Series { bots, yardstick_speed: self.series.setup.has_clock(), ..self.series.clone() }
    }

    /// All the batches for this many games on each side. The sides take turns, so that their charts fill together.
    pub fn batches(sides: &[Side], games: u32) -> Vec<Batch> {
        let mut batches = Vec::new();
        for (is_experts, games) in [(false, games), (true, games.div_ceil(GAMES_PER_EXPERTS))] {
            for first in (0..games).step_by(BATCH as usize) {
                batches.extend(sides.iter().enumerate().map(|(side, it)| Batch {
                    side,
                    is_experts,
                    series: if is_experts { it.experts_series() } else { it.series.clone() },
                    games: first..games.min(first + BATCH),
                }));
            }
        }
        batches
    }

    pub fn add(&mut self, batch: &Batch, samples: Vec<Sample>) {
        let tally = if batch.is_experts { &mut self.experts } else { &mut self.tally };
        for sample in samples {
            tally.add(sample);
        }
    }

    pub fn figures(&self) -> Figures {
        let mut figures = self.tally.figures();
        figures.extend(self.experts.wins().first().map(|&wins| ("expert_wins".into(), wins)));
        figures
    }

    /// A row for each figure of each side. No field needs quotes.
    pub fn csv(sides: &[Side]) -> String {
        let mut csv = String::from("game,rules,seats,games,seed,question,figure,value,low,high\n");
        for side in sides {
            let (Series { setup, bots, seed, .. }, figures) = (&side.series, side.figures());
            let played = format!("{},{},{}", setup.kind().id(), setup.to_text(), bots.len());
            for (question, name) in
                QUESTIONS.iter().flat_map(|(id, names)| names.iter().map(move |name| (id, *name)))
            {
                let Some(figure) = figures.get(name) else { continue };
                let games = if name == "expert_wins" { &side.experts } else { &side.tally }.games();
                let [low, high] = figure.interval;
                csv += &format!(
                    "{played},{games},{seed},{question},{name},{},{low},{high}\n",
                    figure.value
                );
            }
        }
        csv
    }
}

#[cfg(any(not(target_arch = "wasm32"), feature = "worker"))]
impl Batch {
    pub fn play(&self) -> Vec<Sample> {
        self.games
            .clone()
            .map(|index| self.series.measure(index, &self.series.play(index)))
            .collect()
    }
}
