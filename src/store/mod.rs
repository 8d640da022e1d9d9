//! What this device keeps: games, settings, results, puzzles and daily streaks (docs/storage.md).
//!
//! [`Store`] is the part in local storage, which is written at once. [`Library`] adds the
//! database, which is slower and has room for every finished game.

mod archive;
mod buffer;
mod daily;
mod export;
mod format;
mod games;
mod import;
mod ladder;
mod library;
mod listing;
mod live;
mod measures;
mod merge;
mod progress;
mod puzzles;
mod results;
mod saved_game;
mod settings;
#[cfg(test)]
mod tests;
mod tidy;

use std::collections::HashMap;

pub use archive::{Changes, Database};
pub use buffer::{Backend, Entry};
pub use daily::{Daily, Day};
pub use import::{FileFault, Imported};
pub use library::{Deleted, Library};
pub use listing::{Listing, Row};
pub use live::Visit;
pub use measures::top_score;
pub use progress::{DailyGame, Progress};
pub use puzzles::{PuzzleResult, Tried};
pub use results::{Best, CUSTOM, Outcome, Tally};
pub use saved_game::Summary;
pub use settings::{BotSpeed, CardBack, Felt, NamedRules, Settings, Theme};

use buffer::Buffer;

/// Why something was not saved or loaded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    Full,
    /// The browser forbids storage.
    Blocked,
    /// The database opened, and then failed.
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
}

impl Store {
    pub fn new(backend: Box<dyn Backend>) -> Store {
        Store { buffer: Buffer::new(backend), seen: HashMap::new() }
    }

    /// Writes whatever is waiting. Every change ends with this, so an error lasts until nothing is unsaved.
    pub fn flush(&mut self) -> Result<(), Error> {
        let mut result = Ok(());
        let mut keys = self.buffer.waiting();
        // A game in progress has the first claim on what room there is, and on the notice.
        keys.sort_by_key(|key| (games::id_in(key).is_none(), key == settings::KEY));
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
