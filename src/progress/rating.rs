//! The player's rating, by Glicko-2 against opponents whose ratings are fixed.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

/// A newcomer's, in games and in puzzles.
pub const FIRST_RATING: u16 = 800;
const FIRST_DEVIATION: f64 = 250.0;
/// How far off an opponent's fixed rating may be.
const OPPONENTS_DEVIATION: f64 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fared {
    Won,
    Drawn,
    Lost,
}

/// The rating at first, and after each result. It is worked out afresh each time, so results merge with no conflict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ratings(pub Vec<i32>);

impl Ratings {
    /// From each opponent's rating and how the player fared, oldest first.
    pub fn of(results: impl IntoIterator<Item = (u16, Fared)>) -> Ratings {
        let rated = |rating: u16, deviation| Glicko2Rating {
            rating: rating.into(),
            deviation,
            ..Glicko2Rating::new()
        };
        let mut player = rated(FIRST_RATING, FIRST_DEVIATION);
        let after = results.into_iter().map(|(opponent, fared)| {
            let outcome = match fared {
                Fared::Won => Outcomes::WIN,
                Fared::Drawn => Outcomes::DRAW,
                Fared::Lost => Outcomes::LOSS,
            };
            let opponent = rated(opponent, OPPONENTS_DEVIATION);
            player = glicko2(&player, &opponent, &outcome, &Glicko2Config::new()).0;
            player.rating.round() as i32
        });
        Ratings([FIRST_RATING.into()].into_iter().chain(after).collect())
    }

    pub fn now(&self) -> i32 {
        self.0.last().copied().unwrap_or(FIRST_RATING.into())
    }

    /// What the last result did, if there has been one.
    pub fn change(&self) -> Option<i32> {
        self.0.last_chunk().map(|[before, after]| after - before)
    }

    /// Whether the last result has raised it above all before.
    pub fn is_best(&self) -> bool {
        self.0.len() > 2 && self.0.iter().rev().skip(1).all(|&earlier| earlier < self.now())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_settles_where_the_results_put_it() {
        // Three wins in four is 191 points.
        let results = [Fared::Won, Fared::Won, Fared::Lost, Fared::Won].into_iter().cycle();
        let ratings = Ratings::of(results.take(400).map(|fared| (1_200, fared)));
        assert!((1_370..1_410).contains(&ratings.now()), "{}", ratings.now());
    }

    #[test]
    fn a_win_over_a_stronger_opponent_gains_more_and_only_a_new_top_is_a_best() {
        let gain = |opponent| Ratings::of([(opponent, Fared::Won)]).change().unwrap();
        assert!(0 < gain(600) && gain(600) < gain(1_300));
        assert_eq!(Ratings::of([(800, Fared::Drawn)]).change(), Some(0));
        assert_eq!(Ratings::of([]).change(), None);
        assert!(Ratings::of([(800, Fared::Won); 2]).is_best());
        assert!(
            !Ratings::of([(800, Fared::Lost), (800, Fared::Lost), (600, Fared::Won)]).is_best()
        );
    }
}
