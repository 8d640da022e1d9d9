//! A match of several games with a running score.

use serde_json::Value;

use super::{Fields, object};
use crate::rules::Game;

#[derive(Clone, Debug, PartialEq, Eq)]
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
        let add = |(seat, points): (usize, &u16)| points.saturating_add(game.score(seat).into());
        let points = self.points.iter().enumerate().map(add).collect();
        Series { games: self.games, played: self.played + 1, points }
    }

    pub fn is_over(&self) -> bool {
        self.played >= self.games
    }

    /// The match that the next game belongs to: this one, or a new one as long.
    pub fn go_on(self) -> Series {
        if self.is_over() { Series::new(self.games, self.points.len()) } else { self }
    }

    pub(super) fn read(value: &Value, seats: usize) -> Option<Series> {
        let fields = Fields::of("match", value).ok()?;
        let small = |field| u8::try_from(fields.number(field).ok()?).ok();
        let points = fields.list("points").ok()?.iter();
        let series = Series {
            games: small("games")?,
            played: small("played")?,
            points: points.map(|points| points.as_u64()?.try_into().ok()).collect::<Option<_>>()?,
        };
        (!series.is_over() && series.points.len() == seats).then_some(series)
    }

    pub(super) fn write(&self) -> Value {
        object(vec![
            ("games", self.games.into()),
            ("played", self.played.into()),
            ("points", self.points.iter().copied().collect()),
        ])
    }
}
