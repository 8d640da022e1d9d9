//! Local storage and the database as one collection of games.

use std::cell::{RefCell, RefMut};
use std::collections::HashSet;

use super::archive::{self, Archive, Changes, DELETED, Database, STEP, map_of};
use serde_json::json;

use super::format::encode;
use super::merge::{Merged, Merger, join};
use super::saved_game::SavedGame;
use super::{Entry, Error, Store, Summary, games};
use crate::progress::ladder;
use crate::record::{AnyRecord, Mode, either};

const HAS_DATABASE: &str = "has-database";

/// Where both have a game, the copy in local storage is the one in use.
pub struct Library<D> {
    store: RefCell<Store>,
    pub(super) archive: Archive<D>,
}

/// What it takes to undo a deletion.
#[derive(Clone, Debug)]
pub struct Deleted {
    ids: Vec<u64>,
    local: Vec<Entry>,
}

impl Deleted {
    pub fn count(&self) -> usize {
        self.ids.len()
    }
}

impl<D: Database> Library<D> {
    pub fn new(store: Store, database: D) -> Self {
        let exists = store.buffer.get(HAS_DATABASE).is_some();
        Library { store: store.into(), archive: Archive::new(database, exists) }
    }

    /// Leaves a note for later visits, so that they do not take a database that will not open for an empty one.
    pub(super) fn note_database(&self) {
        let store = self.store();
        if self.archive.has_been_written() && store.buffer.get(HAS_DATABASE).is_none() {
            // The next tidying tries again.
            _ = store.buffer.write(&[(HAS_DATABASE.into(), encode(&json!({})))]);
        }
    }

    /// Never held across an `await`.
    pub fn store(&self) -> RefMut<'_, Store> {
        self.store.borrow_mut()
    }

    /// `None` after a panic inside the store.
    pub fn try_store(&self) -> Option<RefMut<'_, Store>> {
        self.store.try_borrow_mut().ok()
    }

    /// Opens a game, which lets this tab save over it. Nothing is written.
    pub async fn load(&self, id: u64) -> Result<AnyRecord, Error> {
        let local = self.store().open(id);
        if local != Err(Error::Missing) {
            return local;
        }
        let archived = self.archive.game(id).await;
        let mut store = self.store();
        if store.has_game(id) {
            return store.open(id);
        }
        store.seen.remove(&id);
        let record = archived?.record;
        either!(&record, record => store.note_seen(record));
        Ok(record)
    }

    pub(super) async fn game(&self, id: u64) -> Result<SavedGame, Error> {
        let local = self.store().game(id);
        match (local, self.archive.game(id).await) {
            (Err(Error::Missing), archived) => archived,
            (Ok(local), Ok(archived)) => Ok(join(&local, &archived).unwrap_or(local)),
            // The database may have earlier stretches.
            (Ok(local), Err(Error::Database)) if local.record.about().mode == Mode::Link => {
                Err(Error::Database)
            }
            (local, _) => local,
        }
    }

    /// Every stretch of a game that this device has seen and can read, oldest first.
    pub async fn stretches(&self, id: u64) -> Result<Vec<AnyRecord>, Error> {
        let SavedGame { mut earlier, record, .. } = self.game(id).await?;
        earlier.push(record);
        Ok(earlier)
    }

    /// Keeps somebody else's game to be watched, and returns whether the device lacked any of it.
    pub async fn keep(&self, mut record: AnyRecord, now: u64) -> Result<bool, Error> {
        (record.about_mut().watched, record.about_mut().own_seat) = (true, None);
        let _writing = self.archive.lock().await;
        let mut batch = Merger::new(self);
        let merged = batch.add(SavedGame { record, earlier: Vec::new(), updated: now }).await?;
        batch.commit().await.map(|()| merged != Merged::Known)
    }

    /// The rated games that are unfinished, the most recently played first.
    pub async fn rated_games(&self) -> Result<Vec<Summary>, Error> {
        let mut games =
            Vec::from_iter(self.list(0).await?.in_progress.into_iter().map(|row| row.game));
        games.retain(|game| ladder::is_rated(game.setup, &game.about));
        Ok(games)
    }

    /// Ends a game that is not on the table as a loss, unless it is over.
    pub async fn resign(&self, id: u64, now: u64) -> Result<(), Error> {
        let mut record = self.load(id).await?;
        if !record.is_finished() {
            record.about_mut().resigned = true;
        }
        either!(&record, record => self.store().save(record, now))
    }

    /// Deletes games, and tells `progress` how many have gone so far.
    pub async fn delete(&self, ids: &[u64], progress: impl Fn(usize)) -> Result<Deleted, Error> {
        let _writing = self.archive.lock().await;
        for (step, ids) in ids.chunks(STEP).enumerate() {
            let keys = ids.iter().copied().map(archive::summary_key).collect();
            let mut changes = Changes::new();
            for (key, text) in self.archive.entries(keys).await? {
                changes.extend(summary_changes(&key, text, false));
            }
            if let Err(refusal) = self.archive.write(&changes).await {
                // A full database takes only removals, and then there is no undoing them.
                let games = ids.iter().copied().map(archive::game_key);
                let removals = map_of(changes.into_keys().chain(games).map(|key| (key, None)));
                self.archive.write(&removals).await.map_err(|_| refusal)?;
            }
            progress(step * STEP + ids.len());
        }
        let (mut store, chosen) = (self.store(), HashSet::<&u64>::from_iter(ids));
        let mut local = store.buffer.entries(games::FOLDER);
        local.retain(|(key, _)| games::id_in(key).is_some_and(|id| chosen.contains(&id)));
        for (key, _) in local.iter() {
            store.buffer.remove(key);
        }
        store.seen.retain(|id, _| !chosen.contains(id));
        Ok(Deleted { ids: ids.to_vec(), local })
    }

    /// Undoes a deletion, except for a game that has been saved again since.
    pub async fn restore(&self, deleted: Deleted, progress: impl Fn(usize)) -> Result<(), Error> {
        let _writing = self.archive.lock().await;
        {
            let (mut store, mut local) = (self.store(), deleted.local);
            local.retain(|(key, _)| games::id_in(key).is_some_and(|id| !store.has_game(id)));
            for entry in local {
                store.buffer.stage(entry);
            }
            // What does not fit waits, and the next flush says so.
            _ = store.flush();
        }
        for (step, ids) in deleted.ids.chunks(STEP).enumerate() {
            let keys = ids.iter().copied().map(archive::deleted_key).collect();
            let summaries = self.archive.entries(keys).await?.into_iter();
            let changes = summaries.flat_map(|(key, text)| summary_changes(&key, text, true));
            self.archive.write(&map_of(changes)).await?;
            progress(step * STEP + ids.len());
        }
        Ok(())
    }

    /// Frees the room of deleted games, after which they cannot be restored.
    pub async fn purge(&self) -> Result<(), Error> {
        let mut cursor = DELETED.to_owned();
        loop {
            let _writing = self.archive.lock().await;
            let entries = self.archive.next(DELETED, &mut cursor).await?;
            if entries.is_empty() {
                return Ok(());
            }
            let ids = entries.iter().filter_map(|(key, _)| archive::id_in(key));
            let keys = ids.flat_map(|id| [archive::deleted_key(id), archive::game_key(id)]);
            self.archive.write(&map_of(keys.map(|key| (key, None)))).await?;
        }
    }
}

/// The changes that list a game of the database, or that set it aside as deleted.
fn summary_changes(key: &str, summary: String, is_listed: bool) -> Changes {
    let Some(id) = archive::id_in(key) else { return Changes::new() };
    let order = archive::read_summary(id, &summary).map(|game| archive::order_key(&game));
    let mut changes = map_of([
        (archive::summary_key(id), is_listed.then(|| summary.clone())),
        (archive::deleted_key(id), (!is_listed).then_some(summary)),
    ]);
    changes.extend(order.map(|key| (key, is_listed.then(String::new))));
    changes
}
