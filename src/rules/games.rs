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

/// Declares an enum that holds a generic type for any one game, with conversions to and from it.
macro_rules! any_game {
    ($(#[$meta:meta])* pub enum $any:ident($held:ident)) => {
        $crate::rules::any_game!($(#[$meta])* $any, $held, Stacked stacked, Smokestack smokestack);
    };
    ($(#[$meta:meta])* $any:ident, $held:ident, $($variant:ident $module:ident),+) => {
        $(#[$meta])*
        pub enum $any {
            $($variant(Box<$held<$crate::rules::$module::State>>)),+
        }

        impl $any {
            pub fn kind(&self) -> $crate::rules::GameKind {
                match self {
                    $($any::$variant(_) => $crate::rules::GameKind::$variant),+
                }
            }

            /// `None` if it is of another game.
            pub fn of_game<G: $crate::rules::Game>(self) -> Option<$held<G>> {
                let held: Box<dyn std::any::Any> = match self {
                    $($any::$variant(held) => held),+
                };
                held.downcast().ok().map(|held| *held)
            }
        }

        impl<G: $crate::rules::Game> From<$held<G>> for $any {
            fn from(held: $held<G>) -> $any {
                let held: Box<dyn std::any::Any> = Box::new(held);
                match G::KIND {
                    $($crate::rules::GameKind::$variant => {
                        $any::$variant(held.downcast().expect("each game has a kind of its own"))
                    }),+
                }
            }
        }
    };
}

/// Evaluates an expression for whichever game is held by an enum that [`any_game!`] declared.
macro_rules! match_game {
    ($type:ty, $any:expr, $held:pat => $body:expr) => {{
        type Any = $type;
        match $any {
            Any::Stacked($held) => $body,
            Any::Smokestack($held) => $body,
        }
    }};
}

pub(crate) use {any_game, match_game, with_game};
