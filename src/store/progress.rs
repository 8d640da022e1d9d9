//! Reading results, and moving them from local storage to the database.

use chrono::{DateTime, Days};

use super::archive::{self, Changes, Database, STEP};
use super::format::{decode, encode};
use super::results::{
    ATTEMPTS, LOCAL, PUZZLES, RESULTS, attempt_key, local_attempt_key, local_result_key,
    puzzle_key, result_key,
};
use super::{Entry, Error, Library, tries};
use crate::cards::SEED_LIMIT;
use crate::progress::{Attempt, Daily, Outcome, Progress, PuzzleResult, preset_of};
use crate::record::Day;
use crate::rules::Seat;

const FOLDERS: [&str; 3] = [RESULTS, ATTEMPTS, PUZZLES];

/// What some stored values hold.
#[derive(Clone, Default)]
pub(super) struct Found {
    pub progress: Progress,
    pub unreadable: Vec<Entry>,
}

impl Found {
    fn read(&mut self, entries: Vec<Entry>) {
        for (key, text) in entries {
            let read = match key.trim_start_matches(LOCAL) {
                key if key.starts_with(RESULTS) => {
                    decode(&text).map(|it| self.progress.add_outcome(it))
                }
                key if key.starts_with(ATTEMPTS) => {
                    decode(&text).map(|it| self.progress.add_attempt(it))
                }
                _ => decode(&text).map(|it| self.progress.add_puzzle(it)),
            };
            if read.is_err() {
                self.unreadable.push((key, text));
            }
        }
    }

    fn of(entries: Vec<Entry>) -> Found {
        let mut found = Found::default();
        found.read(entries);
        found
    }
}

/// Where a press of Daily leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyGame {
    Saved(u64),
    /// The day's first game is to be dealt.
    First,
    /// The first was deleted, and the cards have been seen. It is to be dealt again under this id.
    Again(u64),
}

impl<D: Database> Library<D> {
    pub async fn progress(&self) -> Result<Progress, Error> {
        Ok(self.all_results().await?.progress)
    }

    /// Every result and attempt, read in steps.
    pub(super) async fn all_results(&self) -> Result<Found, Error> {
        // Local storage is read first, since another tab may be moving values out of it.
        let local = self.local_results();
        let mut found = Found::default();
        for folder in FOLDERS {
            self.archive.for_each(folder, |entry| found.read(vec![entry])).await?;
        }
        for outcome in local.progress.outcomes() {
            found.progress.add_outcome(self.with_preset(outcome).await?);
        }
        found.progress.add(local.progress);
        found.unreadable.extend(local.unreadable);
        Ok(found)
    }

    fn local_results(&self) -> Found {
        Found::of(self.store().buffer.entries(LOCAL))
    }

    /// The seat that this device played in a finished live game.
    pub async fn live_seat(&self, id: u64) -> Result<Option<Seat>, Error> {
        let local = self.local_results().progress;
        let mut progress = self.archived_results(vec![result_key(id)]).await?.progress;
        progress.add(local);
        Ok(progress.outcome(id).and_then(|outcome| outcome.seat))
    }

    /// The first release kept no preset with a result.
    async fn with_preset(&self, outcome: &Outcome) -> Result<Outcome, Error> {
        if outcome.preset.is_some() {
            return Ok(outcome.clone());
        }
        let mut game = self.store().summary(outcome.id).ok();
        for (_, text) in self.archive.entries(vec![archive::summary_key(outcome.id)]).await? {
            game = game.or(archive::read_summary(outcome.id, &text).ok());
        }
        Ok(Outcome { preset: game.map(|game| preset_of(game.setup)), ..outcome.clone() })
    }

    /// The database's values under these keys, with the results of the attempts among them.
    async fn archived_results(&self, keys: Vec<String>) -> Result<Found, Error> {
        let mut found = Found::of(self.archive.entries(keys).await?);
        let keys = found.progress.attempts().map(|attempt| result_key(attempt.id)).collect();
        found.read(self.archive.entries(keys).await?);
        Ok(found)
    }

    /// Merges into the database, and returns how many of the results were new to it.
    pub(super) async fn add_progress(&self, new: &Progress) -> Result<usize, Error> {
        let mut added = 0;
        for outcomes in new.outcomes().chunks(STEP) {
            added += self.add_outcomes(outcomes).await?;
        }
        for attempts in Vec::from_iter(new.attempts()).chunks(STEP) {
            self.add_attempts(attempts).await?;
        }
        for results in Vec::from_iter(new.puzzles()).chunks(STEP) {
            added += self.add_puzzles(results).await?;
        }
        Ok(added)
    }

    async fn add_outcomes(&self, outcomes: &[&Outcome]) -> Result<usize, Error> {
        let keys = Vec::from_iter(outcomes.iter().map(|outcome| result_key(outcome.id)));
        let (known, mut changes) = (self.archive.get(&keys).await?, Changes::new());
        for ((key, outcome), known) in keys.into_iter().zip(outcomes).zip(known) {
            if known.is_none() {
                changes.insert(key, Some(encode(&self.with_preset(outcome).await?)));
            }
        }
        self.archive.write(&changes).await?;
        Ok(changes.len())
    }

    async fn add_attempts(&self, attempts: &[Attempt]) -> Result<(), Error> {
        let keys =
            attempts.iter().flat_map(|it| [attempt_key(it.game, it.date), result_key(it.id)]);
        let Found { mut progress, unreadable } = self.archived_results(keys.collect()).await?;
        let mut changes = Changes::new();
        for &attempt in attempts {
            let (key, before) = (
                attempt_key(attempt.game, attempt.date),
                progress.attempt(attempt.game, attempt.date),
            );
            progress.add_attempt(attempt);
            let is_taken = progress.attempt(attempt.game, attempt.date) != before;
            if is_taken && unreadable.iter().all(|it| it.0 != key) {
                changes.insert(key, Some(encode(&attempt)));
            }
        }
        self.archive.write(&changes).await
    }

    async fn add_puzzles(&self, results: &[PuzzleResult]) -> Result<usize, Error> {
        let keys = Vec::from_iter(results.iter().map(|result| puzzle_key(result.subject())));
        let (known, mut changes) = (self.archive.get(&keys).await?, Changes::new());
        for ((key, result), known) in keys.into_iter().zip(results).zip(known) {
            if known.is_none_or(|text| decode(&text).is_ok_and(|old| result.replaces(old))) {
                changes.insert(key, Some(encode(result)));
            }
        }
        self.archive.write(&changes).await?;
        Ok(changes.len())
    }

    /// Moves results and attempts to the database. Those that cannot be read stay.
    pub(super) async fn move_progress(&self, now: u64) -> Result<(), Error> {
        let _writing = self.archive.lock().await;
        let entries = self.store().buffer.entries(LOCAL);
        if entries.is_empty() {
            return Ok(());
        }
        let local = Found::of(entries.clone());
        self.add_progress(&local.progress).await?;
        let recent = self.copy_recent_dailies(now).await?;
        let buffer = &mut self.store().buffer;
        for (key, text) in entries.iter().filter(|entry| !local.unreadable.contains(entry)) {
            if recent.contains(key) {
                buffer.discard(|waiting| waiting == key);
            // A rush may have gone on meanwhile.
            } else if buffer.get(key).as_ref() == Some(text) {
                buffer.remove(key);
            }
        }
        Ok(())
    }

    /// Copies to local storage the attempts that could be today's, with their results, so that no second game claims
    /// the day. Returns the keys.
    pub(super) async fn copy_recent_dailies(&self, now: u64) -> Result<Vec<String>, Error> {
        // Every time zone's date is within a day of Greenwich's.
        let today = DateTime::from_timestamp_millis(now as i64).unwrap_or_default().date_naive();
        let days = (today - Days::new(1)).iter_days().take(3);
        let keys = days.flat_map(|day| Daily::all().map(move |daily| attempt_key(daily, day)));
        let recent = self.archived_results(keys.collect()).await?.progress;
        let attempts =
            recent.attempts().map(|it| (local_attempt_key(it.game, it.date), encode(&it)));
        let outcomes =
            recent.outcomes().into_iter().map(|it| (local_result_key(it.id), encode(it)));
        let (store, entries) = (self.store(), Vec::from_iter(outcomes.chain(attempts)));
        let may_write = |(key, text): &&Entry| {
            store
                .buffer
                .stored(key)
                .is_none_or(|old| old != *text && decode::<serde_json::Value>(&old).is_ok())
        };
        // The database has them, so a refusal loses nothing.
        _ = store.buffer.write(entries.iter().filter(may_write));
        Ok(entries.into_iter().map(|entry| entry.0).collect())
    }

    pub async fn daily_game(&self, daily: Daily, day: Day) -> Result<DailyGame, Error> {
        let local = self.local_results().progress;
        let mut progress = self.archived_results(vec![attempt_key(daily, day)]).await?.progress;
        progress.add(local);
        let Some(first) = progress.attempt(daily, day) else { return Ok(DailyGame::First) };
        // A first attempt that was never finished can still count. Otherwise the next id is a repeat's.
        let mut id = first.id;
        loop {
            match self.game(id).await {
                Ok(_) => return Ok(DailyGame::Saved(id)),
                Err(Error::Missing) if id != first.id || progress.outcome(id).is_none() => {
                    return Ok(DailyGame::Again(id));
                }
                Err(Error::Missing | Error::Damaged | Error::Newer) => {
                    id = id % (SEED_LIMIT - 1) + 1
                }
                Err(cause) => return Err(cause),
            }
        }
    }

    /// Forgets every result, puzzle and streak. Saved games stay.
    pub async fn clear_statistics(&self) -> Result<(), Error> {
        let _writing = self.archive.lock().await;
        for folder in FOLDERS {
            self.archive.clear(folder).await?;
        }
        let buffer = &mut self.store().buffer;
        for key in [buffer.keys(LOCAL), buffer.keys(tries::FOLDER)].concat() {
            buffer.remove(&key);
        }
        Ok(())
    }
}
