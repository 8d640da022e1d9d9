//! The list of games. Shared code reaches a game only through this file and the traits that the game implements.

use serde::{Deserialize, Serialize};

use super::{Impossible, MIN_SEATS, smokestack, stacked};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GameKind {
    Stacked,
    Smokestack,
}

impl GameKind {
    pub const ALL: [GameKind; 2] = [GameKind::Stacked, GameKind::Smokestack];

    pub fn title(self) -> &'static str {
        match self {
            GameKind::Stacked => "STACKED!",
            GameKind::Smokestack => "Smokestack",
        }
    }

    /// The name in records, routes and commands.
    pub fn id(self) -> &'static str {
        match self {
            GameKind::Stacked => "stacked",
            GameKind::Smokestack => "smokestack",
        }
    }

    pub fn from_id(id: &str) -> Option<GameKind> {
        GameKind::ALL.into_iter().find(|kind| kind.id() == id)
    }

    pub fn max_seats(self) -> usize {
        match self {
            GameKind::Stacked => stacked::MAX_SEATS,
            GameKind::Smokestack => smokestack::MAX_SEATS,
        }
    }

    pub fn check_seats(self, seats: usize) -> Result<(), Impossible> {
        if (MIN_SEATS..=self.max_seats()).contains(&seats) {
            Ok(())
        } else {
            Err(Impossible::SeatCount { game: self, seats })
        }
    }
}

/// Evaluates an expression with a type name, such as `G`, standing for the game of a [`GameKind`].
macro_rules! with_game {
    ($kind:expr, $game:ident => $body:expr) => {
        match $kind {
            $crate::rules::GameKind::Stacked => {
                type $game = $crate::rules::stacked::State;
                $body
            }
            $crate::rules::GameKind::Smokestack => {
                type $game = $crate::rules::smokestack::State;
                $body
            }
        }
    };
}

pub(crate) use with_game;
