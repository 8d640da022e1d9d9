//! The database: finished games, unfinished ones that were left long ago, results and daily attempts.

use std::cell::Cell;
use std::collections::BTreeMap;

use futures::lock::{Mutex, MutexGuard};

use super::format::{decode, encode};
use super::saved_game::{Head, SavedGame, Summary};
use super::{Entry, Error};

/// New values by key. `None` removes the key.
pub type Changes = BTreeMap<String, Option<String>>;

/// Collecting a map would add a copy of the standard sort to the page, each time.
pub fn map_of<V>(entries: impl IntoIterator<Item = (String, V)>) -> BTreeMap<String, V> {
    let mut map = BTreeMap::new();
    map.extend(entries);
    map
}

/// Text under keys that are kept in order. A call fails with [`Error::Blocked`] if the browser forbids a database.
pub trait Database {
    async fn get(&self, keys: &[String]) -> Result<Vec<Option<String>>, Error>;
    /// The first `limit` entries whose keys lie strictly between the two.
    async fn range(&self, after: &str, before: &str, limit: usize) -> Result<Vec<Entry>, Error>;
    /// Makes all of the changes, or none.
    async fn write(&self, changes: &Changes) -> Result<(), Error>;
}

/// How many small values are handled between two chances for the page to respond.
pub const STEP: usize = 200;
/// The same for whole games, which are replayed.
pub const GAMES_STEP: usize = 8;

pub const SUMMARIES: &str = "summary/";
/// A deleted game's summary waits here, and the game stays, until the deletion can no longer be undone.
pub const DELETED: &str = "deleted/";
pub const IN_PROGRESS: &str = "order/in-progress/";
pub const FINISHED: &str = "order/finished/";

pub fn game_key(id: u64) -> String {
    format!("game/{id}")
}

pub fn summary_key(id: u64) -> String {
    format!("{SUMMARIES}{id}")
}

pub fn deleted_key(id: u64) -> String {
    format!("{DELETED}{id}")
}

/// Sorts the most recently played first.
pub fn order_key(game: &Summary) -> String {
    let folder = if game.is_in_progress() { IN_PROGRESS } else { FINISHED };
    format!("{folder}{:016x}/{}", !game.updated, game.about.id)
}

/// The id that ends each key of a game.
pub fn id_in(key: &str) -> Option<u64> {
    key.rsplit('/').next()?.parse().ok()
}

pub fn read_summary(id: u64, text: &str) -> Result<Summary, Error> {
    decode::<Head>(text)?.summary(id)
}

pub fn read_game(text: &str) -> Result<SavedGame, Error> {
    SavedGame::from_json(&decode(text)?, u64::MAX).map_err(|_| Error::Damaged)
}

/// The changes that store a game, or with `is_kept` false remove it.
pub fn game_changes(game: &SavedGame, is_kept: bool) -> Changes {
    let id = game.id();
    let mut changes = map_of([
        (game_key(id), is_kept.then(|| game.to_stored_json().to_string())),
        (summary_key(id), is_kept.then(|| encode(&game.head().without_cards()))),
        (deleted_key(id), None),
    ]);
    changes.extend(game.head().summary(id).map(|it| (order_key(&it), is_kept.then(String::new))));
    changes
}

/// A database that reads as empty where the browser has never allowed one, so that local storage serves alone.
pub struct Archive<D> {
    database: D,
    /// Whether it is known to exist. A read that fails is then an error, however it fails.
    exists: Cell<bool>,
    has_been_written: Cell<bool>,
    /// How many reads have been taken as empty.
    blind_reads: Cell<u64>,
    blind_reads_at_lock: Cell<u64>,
    writing: Mutex<()>,
}

impl<D: Database> Archive<D> {
    pub fn new(database: D, exists: bool) -> Self {
        let (has_been_written, blind_reads, blind_reads_at_lock, writing) = Default::default();
        Archive {
            database,
            exists: exists.into(),
            has_been_written,
            blind_reads,
            blind_reads_at_lock,
            writing,
        }
    }

    pub fn has_been_written(&self) -> bool {
        self.has_been_written.get()
    }

    pub fn blind_reads(&self) -> u64 {
        self.blind_reads.get()
    }

    /// Held from reading the database until writing what was worked out from it.
    pub async fn lock(&self) -> MutexGuard<'_, ()> {
        let lock = self.writing.lock().await;
        self.blind_reads_at_lock.set(self.blind_reads());
        lock
    }

    /// Fails if a database that has read as empty since the lock has turned out to exist.
    pub fn check_whole(&self) -> Result<(), Error> {
        let was_blind = self.blind_reads() != self.blind_reads_at_lock.get();
        if was_blind && self.exists.get() { Err(Error::Database) } else { Ok(()) }
    }

    fn or_empty<T>(&self, read: Result<T, Error>, empty: T) -> Result<T, Error> {
        match read {
            Ok(found) => {
                self.exists.set(true);
                Ok(found)
            }
            Err(Error::Blocked) if !self.exists.get() => {
                self.blind_reads.update(|count| count + 1);
                Ok(empty)
            }
            Err(_) => Err(Error::Database),
        }
    }

    pub async fn get(&self, keys: &[String]) -> Result<Vec<Option<String>>, Error> {
        self.or_empty(self.database.get(keys).await, vec![None; keys.len()])
    }

    /// Those of the keys that have values.
    pub async fn entries(&self, keys: Vec<String>) -> Result<Vec<Entry>, Error> {
        let values = self.get(&keys).await?;
        Ok(keys.into_iter().zip(values).filter_map(|(key, value)| Some((key, value?))).collect())
    }

    /// The next step through a folder, empty at its end. `cursor` starts as the folder's name.
    pub async fn next(&self, folder: &str, cursor: &mut String) -> Result<Vec<Entry>, Error> {
        let entries = self.database.range(cursor, &format!("{folder}~"), STEP).await;
        let entries = self.or_empty(entries, Vec::new())?;
        if let Some((key, _)) = entries.last() {
            cursor.clone_from(key);
        }
        Ok(entries)
    }

    pub async fn for_each(&self, folder: &str, mut visit: impl FnMut(Entry)) -> Result<(), Error> {
        let mut cursor = folder.to_owned();
        loop {
            let entries = self.next(folder, &mut cursor).await?;
            if entries.is_empty() {
                return Ok(());
            }
            for entry in entries {
                visit(entry);
            }
        }
    }

    pub async fn write(&self, changes: &Changes) -> Result<(), Error> {
        if changes.is_empty() {
            return Ok(());
        }
        // The changes were worked out from reads that found nothing, and could overwrite games.
        if self.blind_reads() != self.blind_reads_at_lock.get() {
            return Err(Error::Blocked);
        }
        match self.database.write(changes).await {
            Ok(()) => {
                self.has_been_written.set(true);
                Ok(())
            }
            Err(Error::Full) => Err(Error::Full),
            Err(_) => Err(Error::Database),
        }
    }

    pub async fn clear(&self, folder: &str) -> Result<(), Error> {
        let mut keys = Vec::new();
        self.for_each(folder, |(key, _)| keys.push(key)).await?;
        for keys in keys.chunks(STEP) {
            self.write(&map_of(keys.iter().map(|key| (key.clone(), None)))).await?;
        }
        Ok(())
    }

    pub async fn game(&self, id: u64) -> Result<SavedGame, Error> {
        match &self.get(&[summary_key(id), game_key(id)]).await?[..] {
            [Some(_), game] => read_game(game.as_deref().ok_or(Error::Damaged)?),
            _ => Err(Error::Missing),
        }
    }
}
