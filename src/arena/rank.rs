//! `arena rank`: each bot against every other on the same deals, and the ratings that follow.

use rayon::prelude::*;
use serde_json::{Value, json};

use super::Error;
use super::ratings::fit;
use super::table::{Table, progress_bar};
use crate::cards::Shuffler;
use crate::lab::Estimate;

const MAX_BOTS: usize = 32;
const MEAN_RATING: f64 = 1_000.0;
/// The intervals come from fitting again to this many draws of the deals.
const RESAMPLES: u64 = 400;
/// The draws include this many deals that a coin decides, or a clean sweep would leave no doubt.
const TOSSED_DEALS: usize = 2;

#[derive(clap::Args)]
pub struct Rank {
    #[command(flatten)]
    table: Table,
}

/// Two bots by their places in the list, and the first one's share of each game.
type Pairing = ([usize; 2], Vec<f32>);

impl Rank {
    pub fn report(&self) -> Result<String, Error> {
        let Table { bots, games, seed, json, .. } = &self.table;
        if !(2..=MAX_BOTS).contains(&bots.len()) {
            return Err(format!("rank takes 2 to {MAX_BOTS} bots.").into());
        }
        let mut ranked = Vec::from_iter(bots.iter().zip(self.estimates(&self.play()?)));
        ranked.sort_by(|one, other| other.1.value.total_cmp(&one.1.value));
        let rules = self.table.rules()?;
        if *json {
            let row = |(bot, it): &(_, Estimate)| json!({ "bot": bot, "rating": it.value, "interval": it.interval });
            let (ratings, options) =
                (Value::from_iter(ranked.iter().map(row)), rules.to_json().parse::<Value>()?);
            return Ok(json!({ "game": rules.game(), "rules": options, "games": games, "seed": seed, "ratings": ratings }).to_string());
        }
        let row = |(bot, Estimate { value, interval: [low, high] }): (_, _)| {
            format!("\n{value:>6}   {low:>4} to {high:<4}   {bot}")
        };
        let rows = String::from_iter(ranked.into_iter().map(row));
        Ok(format!(
            "{games} games for each pair, rules {}, seed {seed}\n\nRating   95% interval   Bot{rows}",
            rules.to_json()
        ))
    }

    fn play(&self) -> Result<Vec<Pairing>, Error> {
        let Table { bots, games, .. } = &self.table;
        let pairs = Vec::from_iter(
            (0..bots.len()).flat_map(|other| (0..other).map(move |one| [one, other])),
        );
        let progress = progress_bar(u64::from(*games) * pairs.len() as u64);
        let play = |pair: [usize; 2]| {
            let mut shares = Vec::new();
            self.table.contest(&pair.map(|listed| bots[listed].clone()))?.run_each(
                *games,
                |game| {
                    progress.inc(1);
                    // The two change seats after each game. One that is shared or unfinished is a draw.
                    shares.push(if let [seat] = game.winners()[..] {
                        f32::from(seat == shares.len() % 2)
                    } else {
                        0.5
                    });
                    Ok(())
                },
            )?;
            Ok((pair, shares))
        };
        pairs.into_iter().map(play).collect()
    }

    fn estimates(&self, pairings: &[Pairing]) -> Vec<Estimate> {
        let (count, games) = (self.table.bots.len(), self.table.games);
        let ratings = |deals: Vec<usize>, dice: &mut Shuffler| {
            let (mut wins, games) = (vec![vec![0.0; count]; count], deals.len() as u32);
            for &([one, other], ref shares) in pairings {
                let share = |&deal: &usize| {
                    shares.get(deal).map_or_else(|| dice.below(2) as f64, |&it| it.into())
                };
                wins[one][other] = deals.iter().map(share).sum();
                wins[other][one] = f64::from(games) - wins[one][other];
            }
            let fitted = fit(&wins, games);
            let mean = fitted.iter().sum::<f64>() / count as f64;
            Vec::from_iter(fitted.iter().map(|rating| (MEAN_RATING + rating - mean).round()))
        };
        let resample = |seed| {
            let (mut dice, deals) = (Shuffler::new(seed), games as usize + TOSSED_DEALS);
            ratings((0..deals).map(|_| dice.below(deals)).collect(), &mut dice)
        };
        let resampled = Vec::from_par_iter((0..RESAMPLES).into_par_iter().map(resample));
        let estimate = |(listed, value): (usize, f64)| {
            let mut others = Vec::from_iter(resampled.iter().map(|ratings| ratings[listed]));
            others.sort_by(f64::total_cmp);
            let [low, high] = [25, 975].map(|per_mille| others[others.len() * per_mille / 1_000]);
            Estimate { value, interval: [low.min(value), high.max(value)] }
        };
        ratings((0..games as usize).collect(), &mut Shuffler::new(0))
            .into_iter()
            .enumerate()
            .map(estimate)
            .collect()
    }
}
