//! What a puzzle asks for, and how hard it is.

use serde::{Deserialize, Serialize};

use crate::cards::{Rank, Suit};
use crate::rules::GameKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Goal {
    /// Win in this turn.
    Win,
    /// Have a stack this tall in this turn.
    Height { height: Rank },
    /// Leave the rival no way to win in the next turn.
    Stop,
    /// End the turn with every copy of a card that the rival's stack of this suit needs in a stack or in hand.
    Starve { suit: Suit },
    /// Reach this score in the Mad Grab.
    Grab { points: u8 },
    /// Reach this score with no more swaps than are left.
    Swaps { points: u8, swaps: u8 },
    /// From an analysis: make one move that is no lapse. It holds the verdict once that is made.
    #[serde(skip)]
    Improve(Option<bool>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleKind {
    Win,
    Grab,
    Height,
    Stop,
    Swaps,
    Starve,
}

impl PuzzleKind {
    /// The pack has them in this order, over and over.
    pub const ALL: [PuzzleKind; 6] = [
        PuzzleKind::Win,
        PuzzleKind::Grab,
        PuzzleKind::Height,
        PuzzleKind::Stop,
        PuzzleKind::Swaps,
        PuzzleKind::Starve,
    ];

    pub fn id(self) -> &'static str {
        ["win", "grab", "height", "stop", "swaps", "starve"][self as usize]
    }

    pub fn game(self) -> GameKind {
        match self {
            PuzzleKind::Grab | PuzzleKind::Swaps => GameKind::Smokestack,
            _ => GameKind::Stacked,
        }
    }
}

impl Goal {
    /// `None` for an analysis's.
    pub fn kind(self) -> Option<PuzzleKind> {
        Some(match self {
            Goal::Win => PuzzleKind::Win,
            Goal::Height { .. } => PuzzleKind::Height,
            Goal::Stop => PuzzleKind::Stop,
            Goal::Starve { .. } => PuzzleKind::Starve,
            Goal::Grab { .. } => PuzzleKind::Grab,
            Goal::Swaps { .. } => PuzzleKind::Swaps,
            Goal::Improve(_) => return None,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    FirstSteps,
    Easy,
    Medium,
    Hard,
}

impl Grade {
    pub fn of(difficulty: u16) -> Grade {
        match difficulty {
            ..850 => Grade::FirstSteps,
            850..1_050 => Grade::Easy,
            1_050..1_300 => Grade::Medium,
            _ => Grade::Hard,
        }
    }

    pub fn id(self) -> &'static str {
        ["first-steps", "easy", "medium", "hard"][self as usize]
    }
}
