//! `arena puzzles`: composes puzzles, on all cores.

use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::puzzles::compose::compose;

#[derive(clap::Args)]
pub struct Puzzles {
    /// How many puzzles to print, up to 100,000
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    count: u32,
    /// The number of the first, to add to a pack
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    from: u32,
    /// Decides the puzzles
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl Puzzles {
    pub fn lines(&self) -> Vec<String> {
        let progress = ProgressBar::new(self.count.into());
        let line = |number| {
            progress.inc(1);
            compose(self.seed, number).to_string()
        };
        let lines = (self.from..self.from + self.count).into_par_iter().map(line).collect();
        progress.finish_and_clear();
        lines
    }
}
