//! `arena referee`: how a record stands.

use serde_json::{Value, json};

use crate::record::{AnyRecord, Reading, Written, either};
use crate::rules::{Game, stacked};

pub fn verdict(Reading { record, refused }: &Reading) -> Value {
    let mut verdict = either!(record, record => json!({
        "position": record.now().write_position(),
        "refused": refused.as_ref().map(|refused| json!({ "index": refused.index, "reason": refused.reason.to_string() })),
        "winners": record.now().winners().iter().collect::<Value>(),
    }));
    match record {
        AnyRecord::Stacked(record) => {
            verdict["legal"] =
                record.now().legal().moves().into_iter().map(stacked::State::write_move).collect();
        }
        AnyRecord::Smokestack(record) => {
            verdict["scores"] =
                (0..record.now().seats()).map(|seat| record.now().score(seat)).collect();
        }
    }
    verdict
}
