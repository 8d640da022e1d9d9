//! A saved game as a whole, and the summary of it that lists show.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Error;
use crate::record::{self, About, AnyRecord, Record, Written, either};
use crate::rules::{GameKind, Seat, Seats, Setup};

#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    /// The latest stretch, which is all of a game that is not played by links.
    pub record: AnyRecord,
    /// The stretches that this device saw before it, oldest first.
    pub earlier: Vec<AnyRecord>,
    /// The time of the last change, in milliseconds since 1970.
    pub updated: u64,
}

impl SavedGame {
    pub fn id(&self) -> u64 {
        self.record.about().id
    }

    /// A record with two more fields, as backups and the database have it.
    pub fn to_stored_json(&self) -> Value {
        self.written_by(AnyRecord::to_stored_json)
    }

    /// The same with no secret, for a file that may be passed on.
    pub fn to_json(&self) -> Value {
        self.written_by(AnyRecord::to_json)
    }

    fn written_by(&self, write: fn(&AnyRecord) -> Value) -> Value {
        let mut json = write(&self.record);
        json["updated"] = self.updated.into();
        if !self.earlier.is_empty() {
            json["earlier"] = self.earlier.iter().map(write).collect();
        }
        json
    }

    /// A game without a date, or with one in the future, is dated `now`.
    pub fn from_json(json: &Value, now: u64) -> Result<SavedGame, record::Error> {
        let earlier = json["earlier"].as_array().into_iter().flatten();
        Ok(SavedGame {
            record: AnyRecord::from_json(json)?,
            earlier: earlier.map(AnyRecord::from_json).collect::<Result<_, _>>()?,
            updated: json["updated"].as_u64().unwrap_or(now).min(now),
        })
    }

    pub fn head(&self) -> Head {
        either!(&self.record, record => Head::new(record, self.updated))
    }
}

/// Moves are stored in chunks of this many, so that a save costs the same all game.
pub const CHUNK_MOVES: usize = 64;

/// The part of a saved game that each move rewrites.
#[derive(Serialize, Deserialize)]
pub struct Head {
    pub updated: u64,
    /// How many chunks of moves come before those in `record`.
    pub chunks: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    turn: Option<Seat>,
    winners: Vec<Seat>,
    scores: Vec<u8>,
    pub record: serde_json::Map<String, Value>,
}

impl Head {
    pub fn new<G: Written>(record: &Record<G>, updated: u64) -> Head {
        let (game, chunks) = (record.now(), record.moves().len() / CHUNK_MOVES);
        Head {
            updated,
            chunks,
            turn: game.to_move(),
            winners: record.winners().iter().collect(),
            scores: (0..game.seats()).map(|seat| game.score(seat)).collect(),
            record: record.fields_with(&record.moves()[chunks * CHUNK_MOVES..]),
        }
    }

    /// Only what [`Head::summary`] reads.
    pub fn without_cards(mut self) -> Head {
        self.record.retain(|field, _| !["seed", "position", "moves"].contains(&field.as_str()));
        self
    }

    pub fn summary(self, id: u64) -> Result<Summary, Error> {
        let (setup, seats) = (record::read_setup(&self.record), self.scores.len());
        let setup = setup.map_err(|_| Error::Damaged)?;
        setup.kind().check_seats(seats).map_err(|_| Error::Damaged)?;
        Ok(Summary {
            kind: setup.kind(),
            setup,
            about: About { id, ..About::read(&self.record, seats) },
            updated: self.updated,
            to_move: self.turn.filter(|&seat| seat < seats),
            winners: self.winners.into_iter().filter(|&seat| seat < seats).collect(),
            scores: self.scores,
        })
    }
}

/// What a list shows of a game, read without replaying it.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub kind: GameKind,
    pub setup: Setup,
    pub about: About,
    /// The time of the last change, in milliseconds since 1970.
    pub updated: u64,
    pub to_move: Option<Seat>,
    pub winners: Seats,
    pub scores: Vec<u8>,
}

impl Summary {
    /// Won or resigned.
    pub fn is_finished(&self) -> bool {
        !self.winners.is_empty() || self.about.resigned
    }

    /// Whether somebody at this device can play on.
    pub fn is_in_progress(&self) -> bool {
        !self.is_finished() && !self.about.watched
    }
}
