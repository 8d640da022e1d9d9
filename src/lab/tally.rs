//! The sum of many games.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::figures::{Figures, SEATS, SHARES_OF_GAMES};
use super::statistics::{Estimate, Ratio};
use crate::rules::{Seat, Seats};

/// A win in parts that any number of winners up to twelve can split evenly.
const WIN: u64 = 27_720;

/// What was counted in one game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    pub index: u32,
    /// Empty if the game did not finish.
    pub winners: Seats,
    /// The seat of the bot that is listed first.
    pub shift: Seat,
    /// The seat that moved first.
    pub first: Seat,
    /// `None` in a game that has no rounds.
    pub rounds: Option<u64>,
    /// By the game's clock, or else at the stated pace.
    pub ms: u64,
    /// By figure: a count, and what it is out of.
    pub counts: BTreeMap<String, [u64; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Length {
    rounds: Option<u64>,
    ms: u64,
    index: u32,
}

/// The order in which games are added changes nothing. A shared win is split evenly.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    by_bot: Vec<u64>,
    by_seat: Vec<u64>,
    pub unfinished: usize,
    lengths: Vec<Length>,
    ratios: BTreeMap<String, Ratio>,
}

impl Tally {
    pub fn new(seats: usize) -> Tally {
        let wins = vec![0; seats];
        Tally {
            by_bot: wins.clone(),
            by_seat: wins,
            unfinished: 0,
            lengths: Vec::new(),
            ratios: BTreeMap::new(),
        }
    }

    pub fn add(&mut self, Sample { index, winners, shift, first, rounds, ms, counts }: Sample) {
        let seats = self.by_bot.len();
        for seat in winners.iter() {
            self.by_bot[(seat + seats - shift) % seats] += WIN / winners.len() as u64;
            self.by_seat[(seat + seats - first) % seats] += WIN / winners.len() as u64;
        }
        self.unfinished += usize::from(winners.is_empty());
        self.lengths.push(Length { rounds, ms, index });
        for (figure, count) in counts {
            self.ratios.entry(figure).or_default().add(count);
        }
    }

    pub fn games(&self) -> usize {
        self.lengths.len()
    }

    fn shares(&self, wins: &[u64]) -> Vec<Estimate> {
        let share = |&wins| Estimate::share(wins as f64 / WIN as f64, self.games() as f64);
        wins.iter().filter(|_| self.games() > 0).map(share).collect()
    }

    /// In the order in which the bots are listed.
    pub fn wins(&self) -> Vec<Estimate> {
        self.shares(&self.by_bot)
    }

    /// Clockwise from the seat that moved first.
    pub fn seat_wins(&self) -> Vec<Estimate> {
        self.shares(&self.by_seat)
    }

    /// Each game's, shortest first. Empty for a game that has no rounds.
    pub fn rounds(&self) -> Vec<f64> {
        self.sorted(|length| length.rounds)
    }

    pub fn milliseconds(&self) -> Vec<f64> {
        self.sorted(|length| Some(length.ms))
    }

    pub fn minutes(&self) -> Vec<f64> {
        self.milliseconds().into_iter().map(|ms| ms / 60_000.0).collect()
    }

    fn sorted(&self, part: fn(&Length) -> Option<u64>) -> Vec<f64> {
        let mut values = Vec::from_iter(self.lengths.iter().filter_map(part));
        tiny_sort::stable::sort(&mut values);
        values.into_iter().map(|value| value as f64).collect()
    }

    /// The indices of the shortest game, a typical one and the longest.
    pub fn examples(&self) -> Option<[u32; 3]> {
        let mut lengths = self.lengths.clone();
        tiny_sort::stable::sort(&mut lengths);
        Some([lengths.first()?, &lengths[lengths.len() / 2], lengths.last()?].map(|it| it.index))
    }

    pub fn figures(&self) -> Figures {
        let mut figures = Figures::new();
        for (unit, values) in [("rounds", self.rounds()), ("minutes", self.minutes())] {
            for (name, percent) in [("p10", 10), ("median", 50), ("p90", 90)] {
                figures.extend(
                    values.first().map(|_| {
                        (format!("{name}_{unit}"), Estimate::percentile(&values, percent))
                    }),
                );
            }
        }
        figures.extend(SEATS.iter().map(|&name| name.into()).zip(self.seat_wins()));
        for (name, ratio) in &self.ratios {
            let is_of_games = SHARES_OF_GAMES.contains(&name.as_str());
            figures.insert(
                name.clone(),
                if is_of_games { ratio.share_of_games() } else { ratio.estimate() },
            );
        }
        figures
    }
}
