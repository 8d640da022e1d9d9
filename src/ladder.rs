//! The ladder of rivals: the rules that it is played by, and each rival's measured strength (docs/rivals.md).

use crate::players::Level;
use crate::record::About;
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
