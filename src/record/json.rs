//! The JSON record.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::{Map, Value};

use super::options::{read_options, write_options};
use super::{About, AnyRecord, Error, Expected, Fields, Record, either};
use crate::cards::SEED_LIMIT;
use crate::rules::{Game, GameKind, Setup, with_game};

const FORMAT: u64 = 1;
pub const MAX_BYTES: usize = 1 << 20;

/// How a game's parts are written in a record.
pub trait Written: Game {
    /// The options that a record names even at their standard value, as the first release did.
    const ALWAYS_WRITTEN: &[&str];

    fn into_any(record: Record<Self>) -> AnyRecord;
    fn from_any(record: AnyRecord) -> Option<Record<Self>>;
    fn refused(refusal: Self::Refusal) -> Error;
    fn read_position(options: Self::Options, position: Fields, seed: u64) -> Result<Self, Error>;
    fn write_position(&self) -> Value;
    fn read_move(text: &str) -> Result<Self::Move, Error>;
    fn write_move(mv: Self::Move) -> String;
}

/// A record, played up to its first refused move.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub record: AnyRecord,
    pub refused: Option<Refused>,
}

/// A move that is illegal or unreadable.
#[derive(Clone, Debug, PartialEq)]
pub struct Refused {
    pub index: usize,
    pub reason: Error,
}

impl Reading {
    /// The record, if every move of it was accepted.
    pub fn whole(self) -> Result<AnyRecord, Error> {
        match self.refused {
            Some(Refused { index, reason }) => Err(Error::Refused { index, reason: reason.into() }),
            None => Ok(self.record),
        }
    }
}

/// A record from outside, which may have at most [`super::MAX_MOVES`].
#[cfg(not(target_arch = "wasm32"))]
pub fn read_value(value: &Value) -> Result<Reading, Error> {
    read_up_to(value, super::MAX_MOVES)
}

fn read_up_to(value: &Value, max_moves: usize) -> Result<Reading, Error> {
    let fields = Fields::of("record", value)?;
    match fields.number("format")? {
        FORMAT => {}
        0 => return Err(fields.must_be("format", Expected::FormatOne)),
        newer => return Err(Error::Newer(newer)),
    }
    let setup = read_setup(fields.map)?;
    with_game!(setup.kind(), G => read_game::<G>(setup.options_of::<G>(), fields, max_moves))
}

/// A record's game and rules.
pub fn read_setup(record: &Map<String, Value>) -> Result<Setup, Error> {
    let game = Fields { name: "record", map: record }.text("game")?;
    let kind = GameKind::from_id(game).ok_or_else(|| Error::UnknownGame(game.into()))?;
    let Some(rules) = record.get("rules") else { return Ok(Setup::standard(kind)) };
    with_game!(kind, G => read_options::<G>(Fields::of("rules", rules)?).map(Setup::of::<G>))
}

fn read_game<G: Written>(
    options: G::Options,
    fields: Fields,
    max_moves: usize,
) -> Result<Reading, Error> {
    let seed = fields.number("seed")?;
    if seed >= SEED_LIMIT {
        return Err(fields.must_be("seed", Expected::Seed));
    }
    let start = G::read_position(options, Fields::of("position", fields.get("position")?)?, seed)?;
    let moves = fields.texts("moves")?;
    if moves.len() > max_moves {
        return Err(Error::TooManyMoves(moves.len()));
    }
    let mut record = Record::new(start, About::read(fields.map, start.seats()));
    let refused = moves.iter().enumerate().find_map(|(index, text)| {
        let reason = match G::read_move(text) {
            Ok(mv) => G::refused(record.play(mv, &mut |_| {}).err()?),
            Err(cause) => cause,
        };
        Some(Refused { index, reason })
    });
    Ok(Reading { record: record.into(), refused })
}

#[derive(Serialize)]
struct Json<'a> {
    format: u64,
    game: GameKind,
    rules: Value,
    seed: u64,
    position: Value,
    moves: Vec<String>,
    #[serde(flatten)]
    about: &'a About,
}

/// A stored record, made fit to be shown to anybody.
pub fn without_secret(mut json: Value) -> Value {
    if let Some(fields) = json.as_object_mut() {
        fields.remove("mailbox");
        fields.remove("mail");
    }
    json
}

impl<G: Written> Record<G> {
    pub fn to_json(&self) -> Value {
        without_secret(self.to_stored_json())
    }

    /// With the mailbox's secret, for this device's storage and for a whole backup.
    pub fn to_stored_json(&self) -> Value {
        self.fields_with(self.moves()).into()
    }

    /// The record with only these of its moves, for a store that keeps the rest elsewhere.
    pub fn fields_with(&self, moves: &[G::Move]) -> Map<String, Value> {
        let json = serde_json::to_value(Json {
            format: FORMAT,
            game: G::KIND,
            rules: write_options::<G>(self.start().options()),
            seed: self.start().seed(),
            position: self.start().write_position(),
            moves: moves.iter().map(|&mv| G::write_move(mv)).collect(),
            about: &self.about,
        });
        let Ok(Value::Object(fields)) = json else { unreachable!("a struct is a JSON object") };
        fields
    }
}

impl<G: Written> From<Record<G>> for AnyRecord {
    fn from(record: Record<G>) -> AnyRecord {
        G::into_any(record)
    }
}

impl AnyRecord {
    /// `None` if it is of the other game.
    pub fn of_game<G: Written>(self) -> Option<Record<G>> {
        G::from_any(self)
    }

    pub fn to_json(&self) -> Value {
        either!(self, record => record.to_json())
    }

    pub fn to_stored_json(&self) -> Value {
        either!(self, record => record.to_stored_json())
    }

    /// A saved game of any length, every move of which the rules accept.
    pub fn from_json(json: &Value) -> Result<AnyRecord, Error> {
        read_up_to(json, usize::MAX)?.whole()
    }
}

impl Serialize for AnyRecord {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        self.to_json().serialize(out)
    }
}

/// Only from a format that describes itself, such as JSON.
impl<'de> Deserialize<'de> for AnyRecord {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<AnyRecord, D::Error> {
        AnyRecord::from_json(&Value::deserialize(from)?)
            .map_err(|_| de::Error::custom("not a record"))
    }
}
