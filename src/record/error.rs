//! Why a record cannot be read. `words` displays each cause as a sentence.

use super::link::Fault;
use crate::rules::{GameKind, Impossible, smokestack, stacked};

/// `object` is what the format calls a JSON object: "record", "rules" or "position".
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only `arena` meets the first four"))]
pub enum Error {
    TooLarge,
    CutShort,
    /// With the parser's account of it.
    NotJson(String),
    NeitherRecordNorLink(String),
    NotAnObject {
        object: &'static str,
    },
    MissingField {
        object: &'static str,
        field: &'static str,
    },
    WrongField {
        object: &'static str,
        field: &'static str,
        expected: Expected,
    },
    InField {
        object: &'static str,
        field: &'static str,
        cause: Box<Error>,
    },
    /// Its format is this one.
    Newer(u64),
    UnknownGame(String),
    UnknownOption {
        name: String,
        known: Vec<&'static str>,
    },
    TooManyMoves(usize),
    NotACard(String),
    NotASeat(String),
    NotATime(String),
    NotAMove(GameKind, String),
    Impossible(Impossible),
    Refused {
        index: usize,
        reason: Box<Error>,
    },
    /// Why the rules refuse a move.
    Stacked(stacked::Refusal),
    Smokestack(smokestack::Refusal),
    Link(Fault),
    /// An invitation or a reply, which holds no record.
    LiveLink,
    ImpossibleLink(Impossible),
    RefusedInLink,
}

/// What a field must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    Number,
    Flag,
    BySeat,
    Text,
    List,
    Texts,
    FormatOne,
    Seed,
    EmptyPile,
}

impl From<Impossible> for Error {
    fn from(cause: Impossible) -> Error {
        Error::Impossible(cause)
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Error {
        Error::Link(fault)
    }
}
