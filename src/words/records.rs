//! Why a record, a link or a file of records cannot be read.

use super::{commas, display, list, t};
use crate::record::link::Fault;
use crate::record::notation::quoted;
use crate::record::{Error, SplitFault};
use crate::rules::GameKind;

display!(Error, |error| match error {
    Error::TooLarge => t!("record-too-large"),
    Error::CutShort => t!("record-cut-short"),
    Error::NotJson(cause) => t!("record-not-json", cause = cause),
    Error::NeitherRecordNorLink(text) => t!("record-nor-link", text = quoted(text)),
    Error::NotAnObject { object } => t!("record-not-an-object", object = *object),
    Error::MissingField { object, field } =>
        t!("record-missing-field", object = *object, field = *field),
    Error::WrongField { object, field, expected } => {
        t!(
            "record-wrong-field",
            object = *object,
            field = *field,
            expected = format!("{expected:?}")
        )
    }
    Error::InField { object, field, cause } => {
        t!("record-in-field", object = *object, field = *field, cause = cause.to_string())
    }
    Error::Newer(format) => t!("record-newer", format = format.to_string()),
    Error::UnknownGame(text) => {
        t!(
            "record-unknown-game",
            text = quoted(text),
            games = list(GameKind::ALL.map(GameKind::id))
        )
    }
    Error::UnknownOption { name, known } => {
        let options = commas(known);
        t!("record-unknown-option", text = quoted(name), options = options)
    }
    Error::TooManyMoves(count) => t!("record-too-many-moves", count = count),
    Error::NotACard(text) => t!("record-not-a-card", text = quoted(text)),
    Error::NotASeat(text) => t!("record-not-a-seat", text = quoted(text)),
    Error::NotATime(text) => t!("record-not-a-time", text = quoted(text)),
    Error::NotAMove(game, text) => t!("record-not-a-move", game = game.id(), text = quoted(text)),
    Error::Impossible(cause) => cause.to_string(),
    Error::Refused { index, reason } =>
        t!("record-refused", index = index, reason = reason.to_string()),
    Error::Stacked(refusal) => refusal.to_string(),
    Error::Smokestack(refusal) => refusal.to_string(),
    Error::Link(fault) => fault.to_string(),
    Error::LiveLink => t!("link-fault-live"),
    Error::ImpossibleLink(cause) => t!("link-fault-impossible", cause = cause.to_string()),
    Error::RefusedInLink => t!("link-fault-refused"),
});

display!(Fault, |fault| match fault {
    Fault::Missing => t!("link-fault-missing"),
    Fault::CutShort => t!("link-fault-cut-short"),
    Fault::Altered => t!("link-fault-altered"),
    Fault::Newer => t!("link-fault-newer"),
    Fault::TooLarge => t!("link-fault-too-large"),
    Fault::Nonsense => t!("link-fault-nonsense"),
});

display!(SplitFault, |fault| match fault {
    SplitFault::Foreign => t!("file-foreign"),
    SplitFault::CutShort => t!("file-cut-short"),
    SplitFault::Damaged => t!("file-damaged"),
    SplitFault::TooLarge => t!("file-too-large"),
});

impl std::error::Error for Error {}
impl std::error::Error for Fault {}
impl std::error::Error for SplitFault {}
