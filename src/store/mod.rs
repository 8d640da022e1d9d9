//! What this device keeps: games, settings, statistics and daily results (docs/storage.md).

mod backup;
mod daily;
mod games;
mod live;
mod settings;
mod shelf;
mod statistics;
#[cfg(test)]
mod tests;

use serde_json::Value;

pub use backup::MAX_FILE_BYTES;
pub use daily::Day;
pub use games::{Deleted, Listing, Summary};
pub use settings::*;
pub use shelf::Backend;
pub use statistics::{Outcome, Tally, length_text, score_text};

use crate::record::{Fields, object};
use shelf::Shelf;

/// The version of every stored value, and of the backup file.
const FORMAT: u64 = 1;

/// Why something was not saved or loaded, as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("Stackhouse cannot save, because this browser’s storage is full.")]
    Full,
    #[error("Stackhouse cannot save, because this browser does not let it use storage.")]
    Blocked,
    #[error("This game has moved on in another tab, so your moves here are not being saved.")]
    ChangedElsewhere,
    #[error("That game is not saved on this device.")]
    Missing,
    #[error("This saved game is damaged and cannot be opened. It has been left as it is.")]
    Damaged,
    #[error(
        "This was saved by a newer version of Stackhouse. Reload while online to get that version."
    )]
    Newer,
    #[error("Stackhouse cannot save your settings without overwriting ones that it cannot read.")]
    UnreadableSettings,
    #[error("{0} Nothing was imported.")]
    File(String),
}

/// One tab's hold on the device's storage.
pub struct Store {
    shelf: Shelf,
    /// Each game that this tab has opened, with its head as storage then had it.
    seen: Vec<(u64, Option<String>)>,
}

impl Store {
    pub fn new(backend: Box<dyn Backend>) -> Store {
        Store { shelf: Shelf::new(backend), seen: Vec::new() }
    }
}

fn versioned(mut fields: Vec<(&str, Value)>) -> Value {
    fields.push(("format", FORMAT.into()));
    object(fields)
}

fn parse_versioned(text: &str) -> Result<Value, Error> {
    let value: Value = serde_json::from_str(text).map_err(|_| Error::Damaged)?;
    match Fields::of("save", &value).and_then(|fields| fields.number("format")) {
        Ok(FORMAT) => Ok(value),
        Ok(0) | Err(_) => Err(Error::Damaged),
        Ok(_) => Err(Error::Newer),
    }
}

/// Orders items by a number, smallest first, with the one sort that the page pays for.
fn sorted_by<T>(items: Vec<T>, number: fn(&T) -> u64) -> Vec<T> {
    let mut order: Vec<(u64, usize)> = items.iter().map(number).zip(0..).collect();
    order.sort_unstable();
    let mut items: Vec<_> = items.into_iter().map(Some).collect();
    order.into_iter().filter_map(|(_, index)| items[index].take()).collect()
}
