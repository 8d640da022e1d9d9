//! Results, daily attempts and puzzles together. They start in local storage and end in the database.

use std::collections::BTreeMap;

use chrono::{DateTime, Days};

use super::archive::{self, Changes, Database, STEP};
use super::daily::{self, Attempt};
use super::format::{decode, encode};
use super::{
    Best, Daily, Day, Entry, Error, Library, Outcome, PuzzleResult, Tally, puzzles, results,
};
use crate::cards::SEED_LIMIT;
use crate::rules::{GameKind, Seat};

const LOCAL: &str = "progress/";
const RESULTS: &str = "result/";
const ATTEMPTS: &str = "daily/";
const FOLDERS: [&str; 3] = [RESULTS, ATTEMPTS, puzzles::FOLDER];

fn result_key(id: u64) -> String {
    format!("{RESULTS}{id}")
}

fn attempt_key(daily: Daily, day: Day) -> String {
    format!("{ATTEMPTS}{day}/{}", daily.name())
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub(super) outcomes: BTreeMap<u64, Outcome>,
    /// By their keys in the database.
    pub(super) attempts: BTreeMap<String, Attempt>,
    pub(super) puzzles: BTreeMap<String, PuzzleResult>,
    pub(super) unreadable: Vec<Entry>,
}

impl Progress {
    /// The first result of a game stands.
    pub(super) fn add_outcome(&mut self, outcome: Outcome) {
        self.outcomes.entry(outcome.id).or_insert(outcome);
    }

    /// The first attempt at a day stands, unless only a later one is finished, or was made on the day.
    pub(super) fn add_attempt(&mut self, attempt: Attempt) {
        let first = self.attempts.entry(attempt_key(attempt.game, attempt.date)).or_insert(attempt);
        let worth = |it: &Attempt| self.outcomes.get(&it.id).map(|_| !it.late);
        if attempt.id != first.id && worth(&attempt) > worth(first) {
            *first = attempt;
        }
    }

    fn add(&mut self, other: Progress) {
        other.outcomes.into_values().for_each(|outcome| self.add_outcome(outcome));
        other.attempts.into_values().for_each(|attempt| self.add_attempt(attempt));
        other.puzzles.into_values().for_each(|result| self.add_puzzle(result));
        self.unreadable.extend(other.unreadable);
    }

    /// Adds a value from local storage or the database.
    fn read(&mut self, (key, text): Entry) {
        let read = match key.trim_start_matches(LOCAL) {
            key if key.starts_with(RESULTS) => decode(&text).map(|it| self.add_outcome(it)),
            key if key.starts_with(ATTEMPTS) => decode(&text).map(|it| self.add_attempt(it)),
            _ => decode(&text).map(|it| self.add_puzzle(it)),
        };
        if read.is_err() {
            self.unreadable.push((key, text));
        }
    }

    fn from_entries(entries: Vec<Entry>) -> Progress {
        let mut progress = Progress::default();
        entries.into_iter().for_each(|entry| progress.read(entry));
        progress
    }

    /// Oldest first.
    pub fn outcomes(&self) -> Vec<&Outcome> {
        let mut outcomes = Vec::from_iter(self.outcomes.values());
        outcomes.sort_by_key(|outcome| outcome.finished);
        outcomes
    }

    /// What that game was the best in, among the earlier ones with the same rules and the same level of rivals.
    pub fn best(&self, id: u64) -> Option<(Best, &Outcome)> {
        let (game, mut tally) = (self.outcomes.get(&id)?, Tally::default());
        let earlier = self.outcomes().into_iter().take_while(|it| it.id != id);
        let is_alike = |it: &&Outcome| {
            (it.kind, &it.preset, it.level) == (game.kind, &game.preset, game.level)
        };
        earlier.filter(is_alike).for_each(|outcome| tally.add(outcome));
        Some((tally.beaten_by(game)?, game))
    }

    /// The id of the game that counts for that day.
    pub fn attempt(&self, daily: Daily, day: Day) -> Option<u64> {
        self.attempts.get(&attempt_key(daily, day)).map(|attempt| attempt.id)
    }

    /// How that game ended, if it has.
    pub fn daily_outcome(&self, daily: Daily, day: Day) -> Option<&Outcome> {
        self.outcomes.get(&self.attempt(daily, day)?)
    }

    /// Whether that game was started on its day, and is finished.
    pub fn was_played_on(&self, daily: Daily, day: Day) -> bool {
        let attempt = self.attempts.get(&attempt_key(daily, day));
        attempt.is_some_and(|it| !it.late && self.outcomes.contains_key(&it.id))
    }

    /// Days in a row on which any of a game's dailies was finished, won or not.
    pub fn streak(&self, kind: GameKind, today: Day) -> usize {
        days_in_a_row(today, |day| Daily::all_of(kind).any(|it| self.was_played_on(it, day)))
    }

    /// Whether any daily game or the puzzle was played on its day.
    pub fn keeps_streak(&self, day: Day) -> bool {
        self.daily_puzzle(day).is_some_and(|(_, is_late)| !is_late)
            || Daily::all().any(|daily| self.was_played_on(daily, day))
    }

    pub fn overall_streak(&self, today: Day) -> usize {
        days_in_a_row(today, |day| self.keeps_streak(day))
    }
}

/// Today cannot break the run yet.
fn days_in_a_row(today: Day, is_done: impl Fn(Day) -> bool) -> usize {
    let earlier = std::iter::successors(today.pred_opt(), Day::pred_opt);
    usize::from(is_done(today)) + earlier.take_while(|&day| is_done(day)).count()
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
    /// Every result and attempt, read in steps.
    pub async fn progress(&self) -> Result<Progress, Error> {
        // Local storage is read first, since another tab may be moving values out of it.
        let local = self.local_progress().await?;
        let mut progress = Progress::default();
        for folder in FOLDERS {
            self.archive.for_each(folder, |entry| progress.read(entry)).await?;
        }
        progress.add(local);
        Ok(progress)
    }

    /// The seat that this device played in a finished live game.
    pub async fn live_seat(&self, id: u64) -> Option<Seat> {
        let local = self.local_progress().await.ok()?;
        let mut progress = self.archived_progress(vec![result_key(id)]).await.ok()?;
        progress.add(local);
        progress.outcomes.get(&id)?.seat
    }

    async fn local_progress(&self) -> Result<Progress, Error> {
        let mut local = Progress::from_entries(self.store().buffer.entries(LOCAL));
        for outcome in local.outcomes.values_mut() {
            self.find_preset(outcome).await?;
        }
        Ok(local)
    }

    /// The first release kept no preset with a result.
    async fn find_preset(&self, outcome: &mut Outcome) -> Result<(), Error> {
        if outcome.preset.is_none() {
            let mut game = self.store().summary(outcome.id).ok();
            for (_, text) in self.archive.entries(vec![archive::summary_key(outcome.id)]).await? {
                game = game.or(archive::read_summary(outcome.id, &text).ok());
            }
            outcome.preset = game.map(|game| results::preset_of(game.setup));
        }
        Ok(())
    }

    /// The database's values under these keys, with the results of the attempts among them.
    async fn archived_progress(&self, keys: Vec<String>) -> Result<Progress, Error> {
        let mut found = Progress::from_entries(self.archive.entries(keys).await?);
        let keys = found.attempts.values().map(|attempt| result_key(attempt.id)).collect();
        found.add(Progress::from_entries(self.archive.entries(keys).await?));
        Ok(found)
    }

    /// Merges into the database, and returns how many of the results were new to it.
    pub(super) async fn add_progress(&self, new: Progress) -> Result<usize, Error> {
        let mut added = 0;
        for outcomes in Vec::from_iter(new.outcomes.into_values()).chunks_mut(STEP) {
            let keys = Vec::from_iter(outcomes.iter().map(|outcome| result_key(outcome.id)));
            let (known, mut changes) = (self.archive.get(&keys).await?, Changes::new());
            for (outcome, _) in outcomes.iter_mut().zip(known).filter(|(_, known)| known.is_none())
            {
                self.find_preset(outcome).await?;
                changes.insert(result_key(outcome.id), Some(encode(outcome)));
            }
            self.archive.write(&changes).await?;
            added += changes.len();
        }
        for attempts in Vec::from_iter(new.attempts).chunks(STEP) {
            let keys = attempts.iter().flat_map(|(key, it)| [key.clone(), result_key(it.id)]);
            let before = self.archived_progress(keys.collect()).await?;
            let mut after = before.clone();
            attempts.iter().for_each(|&(_, attempt)| after.add_attempt(attempt));
            after.attempts.retain(|key, attempt| {
                before.attempts.get(key) != Some(attempt)
                    && before.unreadable.iter().all(|it| it.0 != *key)
            });
            let changes = after.attempts.into_iter().map(|(key, it)| (key, Some(encode(&it))));
            self.archive.write(&changes.collect()).await?;
        }
        for results in Vec::from_iter(new.puzzles).chunks(STEP) {
            let keys = Vec::from_iter(results.iter().map(|(key, _)| key.clone()));
            let mut changes = Changes::new();
            for ((key, result), known) in results.iter().zip(self.archive.get(&keys).await?) {
                let is_later = |old: PuzzleResult| old.finished > result.finished;
                if known.is_none_or(|text| decode(&text).is_ok_and(is_later)) {
                    changes.insert(key.clone(), Some(encode(result)));
                }
            }
            self.archive.write(&changes).await?;
            added += changes.len();
        }
        Ok(added)
    }

    /// Moves results and attempts to the database. Those that cannot be read stay.
    pub(super) async fn move_progress(&self, now: u64) -> Result<(), Error> {
        let _writing = self.writing.lock().await;
        let entries = self.store().buffer.entries(LOCAL);
        if entries.is_empty() {
            return Ok(());
        }
        let local = Progress::from_entries(entries.clone());
        let unreadable = local.unreadable.clone();
        self.add_progress(local).await?;
        let recent = self.copy_recent_dailies(now).await?;
        for (key, _) in entries.iter().filter(|entry| !unreadable.contains(entry)) {
            match recent.contains(key) {
                true => self.store().buffer.discard(|waiting| waiting == key),
                false => self.store().buffer.remove(key),
            }
        }
        Ok(())
    }

    /// Copies to local storage the attempts that could be today's, with their results, and returns the keys.
    pub(super) async fn copy_recent_dailies(&self, now: u64) -> Result<Vec<String>, Error> {
        // Every time zone's date is within a day of Greenwich's.
        let today = DateTime::from_timestamp_millis(now as i64).unwrap_or_default().date_naive();
        let days = (today - Days::new(1)).iter_days().take(3);
        let keys = days.flat_map(|day| Daily::all().map(move |daily| attempt_key(daily, day)));
        let recent = self.archived_progress(keys.collect()).await?;
        let attempts =
            recent.attempts.values().map(|it| (daily::key(it.game, it.date), encode(it)));
        let outcomes = recent.outcomes.values().map(|it| (results::key(it.id), encode(it)));
        let (store, entries) = (self.store(), Vec::from_iter(outcomes.chain(attempts)));
        let may_write = |(key, text): &&Entry| {
            store
                .buffer
                .stored(key)
                .is_none_or(|old| old != *text && decode::<serde_json::Value>(&old).is_ok())
        };
        // The database has them, so a refusal loses only the tick on the first screen.
        _ = store.buffer.write(entries.iter().filter(may_write));
        Ok(entries.into_iter().map(|entry| entry.0).collect())
    }

    pub async fn daily_game(&self, daily: Daily, day: Day) -> Result<DailyGame, Error> {
        let local = Progress::from_entries(self.store().buffer.entries(LOCAL));
        let mut progress = self.archived_progress(vec![attempt_key(daily, day)]).await?;
        progress.add(local);
        let Some(first) = progress.attempt(daily, day) else { return Ok(DailyGame::First) };
        // A first attempt that was never finished can still count. Otherwise the next id is a repeat's.
        let mut id = first;
        loop {
            match self.game(id).await {
                Ok(_) => return Ok(DailyGame::Saved(id)),
                Err(Error::Missing) if id != first || !progress.outcomes.contains_key(&id) => {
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
        let _writing = self.writing.lock().await;
        let keys = self.store().buffer.keys(LOCAL);
        keys.iter().for_each(|key| self.store().buffer.remove(key));
        for folder in FOLDERS {
            self.archive.clear(folder).await?;
        }
        Ok(())
    }
}
