//! Games in local storage: a small head that each move rewrites, and chunks of older moves.

use std::cmp::Reverse;

use serde_json::{Map, Value};

use super::format::{decode, encode};
use super::saved_game::{CHUNK_MOVES, Head, SavedGame, Summary};
use super::{Entry, Error, Store};
use crate::record::{AnyRecord, Record, Written, either, without_secret};

pub(super) const FOLDER: &str = "game/";

pub(super) fn head_key(id: u64) -> String {
    format!("game/{id}/head")
}

fn chunk_key(id: u64, index: usize) -> String {
    format!("game/{id}/moves/{index}")
}

fn stretch_key(id: u64, index: usize) -> String {
    format!("game/{id}/stretch/{index}")
}

/// The game that a key belongs to.
pub(super) fn id_in(key: &str) -> Option<u64> {
    key.strip_prefix(FOLDER)?.split_once('/')?.0.parse().ok()
}

/// A game as this tab last opened or saved it.
pub(super) struct Seen {
    /// The head that local storage had then.
    stored: Option<String>,
    ending: Tail,
    was_finished: bool,
}

/// The end of a record, which tells it from the same game at another move without reading it all.
#[derive(PartialEq)]
struct Tail {
    record: Map<String, Value>,
    chunks: usize,
    last_chunk: Option<String>,
}

impl Tail {
    fn of<G: Written>(record: &Record<G>, head: &Head) -> Tail {
        let (fields, chunks) = (head.record.clone(), head.chunks);
        let last_chunk = chunks.checked_sub(1).map(|last| chunk(record, last));
        Tail { record: fields, chunks, last_chunk }
    }
}

impl Store {
    /// Saves a game, and counts its result when it ends. If storage refuses, this tab still has both.
    pub fn save<G: Written>(&mut self, record: &Record<G>, now: u64) -> Result<(), Error> {
        let id = record.about.id;
        let head = Head::new(record, now);
        let (seen, tail) = (self.seen.get(&id), Tail::of(record, &head));
        if seen.is_some_and(|seen| seen.ending == tail) {
            return self.flush();
        }
        let (is_new, was_finished) = (seen.is_none(), seen.is_some_and(|seen| seen.was_finished));
        if self.forget_if_changed_elsewhere(id) {
            // A bot that makes the same move in two tabs is no conflict.
            if self.latest_stretch(id) != Ok(record.clone().into()) {
                return Err(Error::ChangedElsewhere);
            }
        } else {
            // Going back from the end, the first chunk that is already right shows that the rest are.
            let chunks = (0..head.chunks).rev().map(|at| (chunk_key(id, at), chunk(record, at)));
            let is_stale = |(key, text): &Entry| self.buffer.get(key).as_ref() != Some(text);
            let stale: Vec<_> = chunks.take_while(is_stale).collect();
            for entry in stale.into_iter().rev() {
                self.buffer.stage(entry);
            }
            self.buffer.stage((head_key(id), encode(&head)));
            if is_new {
                self.claim_daily(record);
            }
            if record.is_finished() && !was_finished {
                self.count(&record.clone().into(), now);
            }
        }
        self.note_tail(record, tail);
        self.flush()
    }

    /// Saves a game that a turn link has moved on. What this tab had opened of it becomes an earlier stretch.
    pub fn begin_stretch<G: Written>(&mut self, record: &Record<G>, now: u64) -> Result<(), Error> {
        let id = record.about.id;
        match self.open(id) {
            Ok(earlier) if earlier != record.clone().into() => {
                let key = stretch_key(id, self.numbered(id, stretch_key).len());
                self.buffer.stage((key, earlier.to_stored_json().to_string()));
            }
            // A stretch that is in the database is joined to this one when they meet there.
            Ok(_) | Err(Error::Missing) => {}
            Err(unreadable) => return Err(unreadable),
        }
        self.save(record, now)
    }

    pub(super) fn flush_game(&mut self, id: u64) -> Result<(), Error> {
        if self.forget_if_changed_elsewhere(id) {
            return Err(Error::ChangedElsewhere);
        }
        self.buffer.flush(|key| id_in(key) == Some(id))?;
        if let Some(seen) = self.seen.get_mut(&id) {
            seen.stored = self.buffer.stored(&head_key(id));
            // An undo can leave chunks beyond the end.
            let first_spare = seen.ending.chunks;
            self.remove_chunks(id, first_spare);
        }
        Ok(())
    }

    /// Whether another tab has changed the game. If so, what was waiting to be saved over it is dropped.
    fn forget_if_changed_elsewhere(&mut self, id: u64) -> bool {
        let stored = self.buffer.stored(&head_key(id));
        let has_changed = match self.seen.get(&id) {
            // Any tab may move a finished game to the database.
            Some(seen) if seen.was_finished && stored.is_none() => false,
            Some(seen) => seen.stored != stored,
            None => stored.is_some(),
        };
        if has_changed {
            self.buffer.discard(|key| id_in(key) == Some(id));
        }
        has_changed
    }

    /// Has the next save written, even if nothing has changed.
    pub(super) fn forget_ending(&mut self, id: u64) {
        self.seen.entry(id).and_modify(|seen| seen.ending.record.clear());
    }

    pub(super) fn note_seen<G: Written>(&mut self, record: &Record<G>) {
        self.note_tail(record, Tail::of(record, &Head::new(record, 0)));
    }

    fn note_tail<G: Written>(&mut self, record: &Record<G>, ending: Tail) {
        let (id, was_finished) = (record.about.id, record.is_finished());
        let stored = self.buffer.stored(&head_key(id));
        self.seen.insert(id, Seen { stored, ending, was_finished });
    }

    /// Reads a game in local storage, which lets this tab save over it.
    pub fn open(&mut self, id: u64) -> Result<AnyRecord, Error> {
        self.forget_if_changed_elsewhere(id);
        let record = self.latest_stretch(id);
        if record.as_ref().is_err_and(|cause| *cause != Error::Missing) {
            self.seen.remove(&id);
        }
        let record = record?;
        either!(&record, record => self.note_seen(record));
        Ok(record)
    }

    fn head(&self, id: u64) -> Result<Head, Error> {
        decode(&self.buffer.get(&head_key(id)).ok_or(Error::Missing)?)
    }

    /// For a bug report. It is not replayed, so it can be had when replaying is what fails.
    pub fn reported_record(&self, id: u64) -> Result<Value, Error> {
        self.unchecked_record(id).map(without_secret)
    }

    fn unchecked_record(&self, id: u64) -> Result<Value, Error> {
        let Head { mut record, chunks, .. } = self.head(id)?;
        let mut moves: Vec<Value> = Vec::new();
        for index in 0..chunks {
            let text = self.buffer.get(&chunk_key(id, index)).ok_or(Error::Damaged)?;
            moves.extend(text.split(',').map(Value::from));
            if moves.len() != (index + 1) * CHUNK_MOVES {
                return Err(Error::Damaged);
            }
        }
        let latest = record.get_mut("moves").and_then(Value::as_array_mut).ok_or(Error::Damaged)?;
        latest.splice(..0, moves);
        Ok(record.into())
    }

    pub(super) fn latest_stretch(&self, id: u64) -> Result<AnyRecord, Error> {
        let record = AnyRecord::from_json(&self.unchecked_record(id)?).ok();
        record.filter(|record| record.about().id == id).ok_or(Error::Damaged)
    }

    /// The game, with those of its earlier stretches that can be read.
    pub(super) fn game(&self, id: u64) -> Result<SavedGame, Error> {
        let stretches = self.numbered(id, stretch_key).into_iter();
        Ok(SavedGame {
            record: self.latest_stretch(id)?,
            earlier: stretches.filter_map(|(_, text)| decode(&text).ok()).collect(),
            updated: self.head(id)?.updated,
        })
    }

    fn numbered(&self, id: u64, key: fn(u64, usize) -> String) -> Vec<Entry> {
        let keys = (0..).map(|index| key(id, index));
        keys.map_while(|key| self.buffer.get(&key).map(|text| (key, text))).collect()
    }

    pub(super) fn has_game(&self, id: u64) -> bool {
        self.buffer.get(&head_key(id)).is_some()
    }

    /// The id of every game that has any key here, even if it has no head.
    pub(super) fn game_ids(&self) -> Vec<u64> {
        let mut ids: Vec<_> =
            self.buffer.keys(FOLDER).iter().filter_map(|key| id_in(key)).collect();
        ids.dedup();
        ids
    }

    pub(super) fn summary(&self, id: u64) -> Result<Summary, Error> {
        self.head(id)?.summary(id)
    }

    /// The games whose heads can be read, the most recently played first.
    pub(super) fn summaries(&self) -> Vec<Summary> {
        let mut games: Vec<_> =
            self.game_ids().into_iter().filter_map(|id| self.summary(id).ok()).collect();
        tiny_sort::stable::sort_by_key(&mut games, |game| Reverse(game.updated));
        games
    }

    /// The games to offer under Continue, the most recently played first.
    pub fn unfinished(&self) -> Vec<Summary> {
        let mut games = self.summaries();
        games.retain(|game| game.is_in_progress() && self.latest_stretch(game.about.id).is_ok());
        games
    }

    /// Writes a game that is not in local storage, whole or not at all.
    pub(super) fn insert(&self, game: &SavedGame) -> Result<(), Error> {
        let (id, head) = (game.id(), game.head());
        let chunks = (0..head.chunks)
            .map(|at| (chunk_key(id, at), either!(&game.record, record => chunk(record, at))));
        let stretches = game.earlier.iter().enumerate();
        let stretches =
            stretches.map(|(at, it)| (stretch_key(id, at), it.to_stored_json().to_string()));
        let entries: Vec<_> =
            chunks.chain(stretches).chain([(head_key(id), encode(&head))]).collect();
        self.buffer.write(&entries)
    }

    /// Removes a game that is now in the database. A stretch that cannot be read stays.
    pub(super) fn release(&mut self, id: u64) {
        // The head goes first, so that being cut off leaves no game that looks damaged.
        self.buffer.remove(&head_key(id));
        self.remove_chunks(id, 0);
        for (key, text) in self.numbered(id, stretch_key).into_iter().rev() {
            if decode::<AnyRecord>(&text).is_ok() {
                self.buffer.remove(&key);
            }
        }
        self.seen.entry(id).and_modify(|seen| seen.stored = None);
    }

    /// Last first, since `save` trusts that every chunk before a right one is there.
    fn remove_chunks(&mut self, id: u64, from: usize) {
        let keys = (from..).map(|index| chunk_key(id, index));
        let keys: Vec<_> = keys.take_while(|key| self.buffer.get(key).is_some()).collect();
        for key in keys.iter().rev() {
            self.buffer.remove(key);
        }
    }

    /// The values under `game/` that [`Store::game`] does not give.
    pub(super) fn unreadable_games(&self) -> Vec<Entry> {
        let mut sound = self.game_ids();
        sound.retain(|&id| self.latest_stretch(id).is_ok());
        let mut entries = self.buffer.entries(FOLDER);
        entries.retain(|(key, text)| {
            !id_in(key).is_some_and(|id| sound.contains(&id))
                || (key.contains("/stretch/") && decode::<AnyRecord>(text).is_err())
        });
        entries
    }
}

fn chunk<G: Written>(record: &Record<G>, index: usize) -> String {
    let moves = &record.moves()[index * CHUNK_MOVES..][..CHUNK_MOVES];
    moves.iter().map(|&mv| G::write_move(mv)).collect::<Vec<_>>().join(",")
}
