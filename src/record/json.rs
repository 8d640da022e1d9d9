//! The JSON record.

use serde_json::Value;

use super::notation::quoted;
use super::{About, AnyRecord, Error, Fields, MAX_MOVES, Record, either, object};
use crate::cards::SEED_LIMIT;
use crate::rules::{Game, GameKind, smokestack, stacked};

const FORMAT: u64 = 1;
pub const MAX_BYTES: usize = 1 << 20;

/// How a game's parts are written in a record.
pub trait Written: Game {
    /// The options that a record names even at their standard value, as the first release did.
    const ALWAYS_WRITTEN: &[&str];

    fn read_position(options: Self::Options, position: Fields, seed: u64) -> Result<Self, Error>;
    fn write_position(&self) -> Value;
    fn read_move(text: &str) -> Result<Self::Move, Error>;
    fn write_move(mv: Self::Move) -> String;
    fn into_any(record: Record<Self>) -> AnyRecord;
}

/// A record, played up to its first refused move.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub record: AnyRecord,
    pub refused: Option<Refused>,
}

/// A move that is illegal or unreadable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refused {
    pub index: usize,
    pub reason: String,
}

impl Reading {
    /// The record, if every move of it was accepted.
    pub fn whole(self) -> Result<AnyRecord, Error> {
        match self.refused {
            Some(Refused { index, reason }) => {
                Err(Error(format!("Move {index} of the record is refused: {reason}")))
            }
            None => Ok(self.record),
        }
    }
}

pub fn read_value(value: &Value) -> Result<Reading, Error> {
    let fields = Fields::of("record", value)?;
    match fields.number("format")? {
        FORMAT => {}
        0 => return Err(fields.must_be("format", "1")),
        newer => {
            return Err(Error(format!(
                "The record has format {newer}, so it needs a newer version of Stackhouse."
            )));
        }
    }
    let game = fields.text("game")?;
    match GameKind::from_id(game) {
        Some(GameKind::Stacked) => read_game::<stacked::State>(fields),
        Some(GameKind::Smokestack) => read_game::<smokestack::State>(fields),
        None => Err(Error(format!(
            "{} is not a game here. The games are stacked and smokestack.",
            quoted(game)
        ))),
    }
}

fn read_game<G: Written>(fields: Fields) -> Result<Reading, Error> {
    let no_rules = object(Vec::new());
    let options =
        super::read_options::<G>(Fields::of("rules", fields.get("rules").unwrap_or(&no_rules))?)?;
    let seed = fields.number("seed")?;
    if seed >= SEED_LIMIT {
        return Err(fields.must_be("seed", "below 2^53"));
    }
    let start = G::read_position(options, Fields::of("position", fields.get("position")?)?, seed)?;
    let moves = fields.texts("moves")?;
    if moves.len() > MAX_MOVES {
        return Err(Error(format!(
            "The record has {} moves, and the limit is 50,000.",
            moves.len()
        )));
    }
    let mut record = Record::new(start, About::read(fields, start.seats()));
    let refused = moves.iter().enumerate().find_map(|(index, text)| {
        let reason = match G::read_move(text) {
            Ok(mv) => record.play(mv, &mut |_| {}).err()?.to_string(),
            Err(Error(reason)) => reason,
        };
        Some(Refused { index, reason })
    });
    Ok(Reading { record: G::into_any(record), refused })
}

impl<G: Written> Record<G> {
    pub fn to_json(&self) -> Value {
        self.to_json_with(self.moves())
    }

    /// The record with only these of its moves, for a store that keeps the rest elsewhere.
    pub fn to_json_with(&self, moves: &[G::Move]) -> Value {
        let mut fields = vec![
            ("format", FORMAT.into()),
            ("game", G::KIND.id().into()),
            ("rules", super::write_options::<G>(self.start().options())),
            ("seed", self.start().seed().into()),
            ("position", self.start().write_position()),
            ("moves", moves.iter().map(|&mv| G::write_move(mv)).collect()),
        ];
        fields.extend(self.about.fields());
        object(fields)
    }
}

impl AnyRecord {
    pub fn to_json(&self) -> Value {
        either!(self, record => record.to_json())
    }
}
