//! What this device keeps: games, settings, results, puzzles and daily streaks (docs/storage.md).
//!
//! [`Store`] is the part in local storage, which is written at once. [`Library`] adds the
//! database, which is slower and has room for every finished game.

mod archive;
mod buffer;
mod by_link;
mod export;
mod format;
mod games;
mod import;
mod library;
mod listing;
mod live;
mod merge;
mod progress;
mod results;
mod saved_game;
mod settings;
#[cfg(test)]
pub mod tests;
mod tidy;
mod tries;

use std::collections::HashMap;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use archive::{Changes, Database};
pub use buffer::{Backend, Entry};
pub use import::{FileFault, Imported};
pub use library::{Deleted, Library};
pub use listing::{Listing, Row};

pub use progress::DailyGame;
pub use saved_game::Summary;
pub use settings::{BotSpeed, CardBack, Felt, NamedRules, Settings, Theme};

use buffer::Buffer;
use format::{decode, encode};

/// Why something was not saved or loaded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    Full,
    /// The browser forbids storage.
    Blocked,
    /// The database has failed, and may come back.
    Database,
    /// Another tab has saved or deleted the game since this one opened it.
    ChangedElsewhere,
    Missing,
    Damaged,
    /// Written by a later version.
    Newer,
    UnreadableSettings,
}

/// One tab's access to local storage.
pub struct Store {
    buffer: Buffer,
    /// The games that this tab has opened or saved, by id.
    seen: HashMap<u64, games::Seen>,
    last_stamp: Option<u64>,
}

impl Store {
    pub fn new(backend: Box<dyn Backend>) -> Store {
        Store { buffer: Buffer::new(backend), seen: HashMap::new(), last_stamp: None }
    }

    fn put(&mut self, key: &str, value: Option<&impl Serialize>) -> Result<(), Error> {
        match value {
            Some(value) => self.buffer.stage((key.into(), encode(value))),
            None => self.buffer.remove(key),
        }
        self.flush()
    }

    fn read<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        decode(&self.buffer.get(key)?).ok()
    }

    /// Writes whatever is waiting. Every change ends with this, so an error lasts until nothing is unsaved.
    pub fn flush(&mut self) -> Result<(), Error> {
        let mut result = Ok(());
        let mut keys = self.buffer.waiting();
        // A game in progress has the first claim on what room there is, and on the notice.
        tiny_sort::stable::sort_by_key(&mut keys, |key| {
            (games::id_in(key).is_none(), key == settings::KEY)
        });
        keys.dedup_by_key(|key| games::id_in(key).ok_or_else(|| key.clone()));
        for key in keys {
            result = result.and(match games::id_in(&key) {
                Some(id) => self.flush_game(id),
                None if key == settings::KEY && self.has_unreadable_settings() => {
                    Err(Error::UnreadableSettings)
                }
                None => self.buffer.flush(|waiting| waiting == key),
            });
        }
        result
    }
}
