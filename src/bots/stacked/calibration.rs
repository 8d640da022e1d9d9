//! Fits the scales of the expert's chances to its games against itself, and checks them (docs/bots.md).

use rayon::prelude::*;

use super::expert::scale::Scale;
use super::{Appraiser, choose};
use crate::bots::deal_of_series;
use crate::players::Level;
use crate::rules::Game;
use crate::rules::stacked::{Options, State};

/// The chance given to each real decision of these games, and its seat's share of the win.
fn decisions(
    options: Options,
    seats: usize,
    scale: Scale,
    seed: u64,
    games: u32,
) -> Vec<(f32, f32)> {
    let play = |index| {
        let deal = deal_of_series(seed, index);
        let (mut game, mut given, mut moves) = (State::deal(options, seats, deal), Vec::new(), 0);
        while let Some(seat) = game.to_move() {
            let view = game.view(seat);
            let mv = choose(Level::Expert, &view, deal.rotate_left(20) ^ moves);
            if view.legal().moves().len() > 1 {
                given.push((Appraiser::with_scale(&view, scale).after(mv), seat));
            }
            game.play_unchecked(mv, &mut |_| {});
            moves += 1;
        }
        let winners = game.winners();
        given.into_iter().map(move |(chance, seat)| {
            (chance, f32::from(winners.contains(seat)) / winners.len() as f32)
        })
    };
    (0..games).into_par_iter().flat_map_iter(play).collect()
}

/// For each of `N` equal bands of chance: how many decisions, their mean chance, and the share that were won.
fn bands<const N: usize>(decisions: &[(f32, f32)]) -> [(usize, f64, f64); N] {
    let mut bands = [(0, 0.0, 0.0); N];
    for &(chance, won) in decisions {
        let band = &mut bands[((chance * N as f32) as usize).min(N - 1)];
        *band = (band.0 + 1, band.1 + f64::from(chance), band.2 + f64::from(won));
    }
    bands.map(|(count, given, won)| (count, given / count.max(1) as f64, won / count.max(1) as f64))
}

#[cfg(feature = "tuner")]
pub use program::run;

#[cfg(feature = "tuner")]
mod program {
    use clap::Parser;

    use super::*;
    use crate::bots::stacked::expert::scale::{KNOTS, place};
    use crate::rules::GameOptions;

    /// The least slope of a scale, so that a better move always has a better chance.
    const LEAST_SLOPE: f64 = 0.15;
    const FITTING_SEED: u64 = 1;

    /// Fits a scale for each preset and number of seats, and checks it on other deals.
    #[derive(Parser)]
    struct Arguments {
        /// How many games each fit has. With 0 the scales in the source are checked
        #[arg(long)]
        fit: u32,
        /// How many games each check has
        #[arg(long)]
        check: u32,
        /// Decides the deals of the check
        #[arg(long, default_value_t = 2027)]
        seed: u64,
        /// Only this preset
        #[arg(long)]
        preset: Option<String>,
    }

    /// The whole of the calibrating program.
    pub fn run() {
        let Arguments { fit: games, check, seed, preset } = Arguments::parse();

        let presets =
            Options::PRESETS.iter().filter(|it| preset.as_ref().is_none_or(|id| id == it.0));
        for (&(id, options), seats) in presets.flat_map(|it| [2, 3, 4].map(|seats| (it, seats))) {
            let mut scale = Scale::of(options, seats);
            if games > 0 {
                let verdicts = decisions(options, seats, Scale::none(), FITTING_SEED, games);
                scale = fit(&verdicts);
                println!("{id} {seats} unscaled: {}", tenths(&verdicts));
            }
            println!("{id} {seats} {scale:?}");
            println!(
                "{id} {seats} checked: {}",
                tenths(&decisions(options, seats, scale, seed, check))
            );
        }
    }

    /// The percentage given and won in each tenth, with its number of decisions.
    fn tenths(decisions: &[(f32, f32)]) -> String {
        bands::<10>(decisions)
            .map(|(count, given, won)| format!("{:.1}/{:.1} ({count})", given * 100.0, won * 100.0))
            .join(" ")
    }

    /// Least squares, a knot at a time.
    fn fit(decisions: &[(f32, f32)]) -> Scale {
        let (bands, knots) = (bands::<1_000>(decisions), KNOTS.map(f64::from));
        let mut chances = knots;
        for knot in (1..KNOTS.len() - 1).cycle().take(20_000) {
            let (mut error, mut weight) = (0.0, 1.0);
            for &(count, verdict, won) in &bands {
                let (below, share) = place(verdict as f32);
                let share = f64::from(share);
                let pull = if below == knot {
                    1.0 - share
                } else if below + 1 == knot {
                    share
                } else {
                    continue;
                };
                error += count as f64
                    * pull
                    * (won - chances[below] * (1.0 - share) - chances[below + 1] * share);
                weight += count as f64 * pull * pull;
            }
            let bound = |other: usize| chances[other] + LEAST_SLOPE * (knots[knot] - knots[other]);
            chances[knot] =
                (chances[knot] + error / weight).max(bound(knot - 1)).min(bound(knot + 1));
        }
        Scale(chances.map(|chance| (chance * 1_000.0).round() as u16))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chance_is_won_about_as_often_as_it_says() {
        for (options, seats) in [(Options::SPRINT, 4), (Options::DUEL, 2)] {
            let decisions = decisions(options, seats, Scale::of(options, seats), 7, 600);
            // A rarer band needs more games than a test can play.
            let is_common = |band: &(usize, f64, f64)| band.0 * 25 > decisions.len();
            for (_, given, won) in bands::<4>(&decisions).into_iter().filter(is_common) {
                assert!(
                    (given - won).abs() < 0.05,
                    "{given} is won {won} of the time among {seats}"
                );
            }
        }
    }
}
