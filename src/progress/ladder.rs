//! The ladder of rivals: its rules, each rival's measured strength, and where the player stands on it.

use super::{Outcome, Progress, Ratings};
use crate::players::Level;
use crate::record::{About, Mode};
use crate::rules::{GameKind, Setup};

/// The weakest rival's rating, from which the others are measured.
pub const LOWEST_RATING: u16 = 600;

/// A rival is played one to one, so by the rules that are made for two if the game has such.
pub fn setup(game: GameKind) -> Setup {
    Setup::from_text(game, "duel").unwrap_or(Setup::standard(game))
}

/// From `arena ladder`, to the nearest 10. `None` for a bot that is no rival.
pub fn rating(game: GameKind, rival: Level) -> Option<u16> {
    let ratings = match game {
        GameKind::Stacked => [LOWEST_RATING, 750, 880, 1_020, 1_130, 1_190, 1_280, 1_360],
        GameKind::Smokestack => [LOWEST_RATING, 860, 1_100, 1_220, 1_390, 1_600, 1_780, 1_980],
    };
    Some(ratings[rival.rung()?])
}

/// Up the ladder, in Duels against `normal` (docs/figures.md).
pub const ACCURACIES: [u8; Level::RIVALS.len()] = [10, 14, 25, 36, 49, 87, 95, 99];

/// The rival of STACKED! whose accuracy is nearest.
pub fn as_accurate(accuracy: u8) -> Level {
    let nearest = (0..ACCURACIES.len()).min_by_key(|&rung| ACCURACIES[rung].abs_diff(accuracy));
    Level::RIVALS[nearest.unwrap_or(0)]
}

/// The rival of a game of the ladder.
pub fn rival_in(rules: Setup, about: &About) -> Option<Level> {
    let is_one_to_one = about.players.len() == 2 && about.solo().is_some();
    let rival = about.players.iter().find_map(|player| player.bot)?;
    (is_one_to_one && rival.rung().is_some() && rules == setup(rules.kind())).then_some(rival)
}

/// `None` at the top.
pub fn above(rival: Level) -> Option<Level> {
    Level::RIVALS.get(rival.rung()? + 1).copied()
}

/// Whether losing the game would move the rating. In a challenge a friend has seen the deal.
pub fn is_rated(rules: Setup, about: &About) -> bool {
    let is_own = !about.watched && about.deal.is_some() && about.challenge.is_none();
    is_own && about.mode != Mode::Live && rival_in(rules, about).is_some()
}

impl Progress {
    /// Oldest first.
    pub fn games_against(&self, game: GameKind, rival: Level) -> Vec<&Outcome> {
        let mut outcomes = self.outcomes();
        outcomes.retain(|outcome| outcome.kind == game && outcome.level == Some(rival));
        outcomes
    }

    /// The one above the highest that has been beaten, or the top one.
    pub fn next_rival(&self, game: GameKind) -> Level {
        let wins = self.outcomes.values().filter(|outcome| outcome.kind == game && outcome.won);
        let highest = wins.filter_map(|outcome| outcome.level?.rung()).max();
        Level::RIVALS[highest.map_or(0, |rung| rung + 1).min(Level::RIVALS.len() - 1)]
    }

    pub fn ratings(&self, game: GameKind) -> Ratings {
        ratings_after(game, &self.outcomes())
    }

    /// The ratings up to that game. `None` if it was not rated.
    pub fn ratings_until(&self, id: u64) -> Option<Ratings> {
        let outcomes = self.outcomes();
        let last = outcomes.iter().position(|it| it.id == id && it.rated.is_some())?;
        Some(ratings_after(outcomes[last].kind, &outcomes[..=last]))
    }
}

fn ratings_after(game: GameKind, outcomes: &[&Outcome]) -> Ratings {
    let of_game = outcomes.iter().filter(|outcome| outcome.kind == game);
    Ratings::of(of_game.filter_map(|it| Some((rating(game, it.level?)?, it.rated?))))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lab::Series;

    #[test]
    fn a_newcomer_wins_most_first_games() {
        let bots = vec![Some(Level::Easy), Some(Progress::default().next_rival(GameKind::Stacked))];
        let series =
            Series { setup: setup(GameKind::Stacked), bots, seed: 2027, yardstick_speed: false };
        let has_won = |&index: &u32| series.play(index).winners().iter().eq([series.shift(index)]);
        let wins = (0..500).filter(has_won).count();
        println!("STACKED!: {wins} of 500 games");
        assert!(wins >= 300);
    }
}
