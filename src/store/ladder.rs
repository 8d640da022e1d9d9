//! Where the player stands on the ladder of rivals. It all follows from the results.

use super::{Outcome, Progress};
use crate::ladder;
use crate::players::Level;
use crate::rating::Ratings;
use crate::rules::GameKind;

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
    Ratings::of(of_game.filter_map(|it| Some((ladder::rating(game, it.level?)?, it.rated?))))
}
