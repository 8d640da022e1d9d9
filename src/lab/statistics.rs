//! Estimates and their 95% intervals.

use serde::{Deserialize, Serialize};

/// Standard deviations on each side of a 95% interval.
const Z: f64 = 1.96;
/// What is never seen may still happen this many times in as many tries, by Poisson's distribution.
const UNSEEN: f64 = 3.7;

/// A measured number, with the range that chance leaves open.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Estimate {
    /// A share runs from 0 to 1.
    pub value: f64,
    /// The low and the high end of its 95% interval.
    pub interval: [f64; 2],
}

impl Estimate {
    /// Wilson's interval, which stays sound for few games and for shares near 0 or 1.
    pub(crate) fn share(count: f64, games: f64) -> Estimate {
        let centre = count + Z * Z / 2.0;
        let spread = Z * (count * (games - count).max(0.0) / games + Z * Z / 4.0).sqrt();
        let interval =
            [centre - spread, centre + spread].map(|end| (end / (games + Z * Z)).clamp(0.0, 1.0));
        Estimate { value: count / games, interval }
    }

    /// Of values that are sorted and not empty. The interval's ends are values too, so it needs no bell curve.
    pub(crate) fn percentile(sorted: &[f64], percent: usize) -> Estimate {
        let (rank, share) = (sorted.len() * percent / 100, percent as f64 / 100.0);
        let reach = (Z * (sorted.len() as f64 * share * (1.0 - share)).sqrt()).ceil() as usize;
        let interval =
            [rank.saturating_sub(reach), (rank + reach).min(sorted.len() - 1)].map(|at| sorted[at]);
        Estimate { value: sorted[rank], interval }
    }

    /// Intervals that do not meet are a strict test, which suits a page of many figures.
    pub(crate) fn differs_from(self, other: Estimate) -> bool {
        self.interval[1] < other.interval[0] || other.interval[1] < self.interval[0]
    }
}

/// The sums for one count divided by another, over many games. They are whole, so the games' order changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ratio {
    games: u64,
    count: u64,
    out_of: u64,
    /// Of the count with itself, with `out_of`, and of that with itself.
    products: [u64; 3],
}

impl Ratio {
    pub fn add(&mut self, [count, out_of]: [u64; 2]) {
        self.games += 1;
        self.count += count;
        self.out_of += out_of;
        let products = [count * count, count * out_of, out_of * out_of];
        for (sum, product) in self.products.iter_mut().zip(products) {
            *sum += product;
        }
    }

    /// For what either happens in a game or does not.
    pub fn share_of_games(self) -> Estimate {
        Estimate::share(self.count as f64, self.games as f64)
    }

    /// Games are independent and their turns are not, so the spread is that between games.
    pub fn estimate(self) -> Estimate {
        let (games, total) = (self.games as f64, self.out_of.max(1) as f64);
        let (value, [own, mixed, other]) =
            (self.count as f64 / total, self.products.map(|it| it as f64));
        let squares = (own - 2.0 * value * mixed + value * value * other).max(0.0);
        let spread = Z * (squares * games / (games - 1.0).max(1.0)).sqrt() / total;
        Estimate {
            value,
            interval: [(value - spread).max(0.0), (value + spread).max(UNSEEN / total)],
        }
    }
}
