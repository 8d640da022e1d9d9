//! A match of several games with a running score.

use serde::{Deserialize, Serialize};

use crate::rules::{Game, Seat, Seats};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    /// How many games the match has.
    pub games: u8,
    /// How many of them `points` counts. In a record, those before it.
    pub played: u8,
    /// One total per seat.
    pub points: Vec<u16>,
}

impl Series {
    pub fn new(games: u8, seats: usize) -> Series {
        Series { games, played: 0, points: vec![0; seats] }
    }

    /// The match with `game` counted too.
    pub fn after(&self, game: &impl Game) -> Series {
        self.with_scores(|seat| game.score(seat))
    }

    pub fn with_scores(&self, score: impl Fn(Seat) -> u8) -> Series {
        let add = |(seat, points): (usize, &u16)| points.saturating_add(score(seat).into());
        let points = self.points.iter().enumerate().map(add).collect();
        Series { games: self.games, played: self.played + 1, points }
    }

    /// The seats with the most points.
    pub fn leaders(&self) -> Seats {
        (0..self.points.len())
            .filter(|&seat| self.points.get(seat) == self.points.iter().max())
            .collect()
    }

    pub fn is_over(&self) -> bool {
        self.played >= self.games
    }
}
