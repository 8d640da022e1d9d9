//! Reading files: a backup, a record, or one record per line as `arena` writes them.

use std::collections::BTreeMap;
use std::pin::pin;

use futures::{Stream, StreamExt};
use serde::Deserialize;
use serde_json::Value;

use super::archive::Database;
use super::format::FORMAT;
use super::merge::{Merged, Merger};
use super::saved_game::SavedGame;
use super::settings::Chosen;
use super::{Error, Library, tries};
use crate::progress::{Attempt, Outcome, Progress, PuzzleResult};
use crate::record::{self, Part, SplitFault, Splitter};

/// Why nothing was taken from a file.
#[derive(Clone, Debug, PartialEq)]
pub enum FileFault {
    /// The browser could not read it.
    Unreadable,
    NotText,
    Empty,
    Split(SplitFault),
    Newer,
    /// This field of a backup is not as it was exported.
    Field(&'static str),
    /// The game at this place in the file, counted from 1.
    Game(usize, record::Error),
}

/// What an import did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: usize,
    /// Games that carried on from the device's copies.
    pub advanced: usize,
    /// Games of which the device had every move.
    pub known: usize,
    /// Games that disagreed with the device's, and are kept beside them.
    pub copied: usize,
    pub results: usize,
    pub settings_taken: usize,
    /// Settings that the device has chosen otherwise.
    pub settings_declined: usize,
    /// Values that were already damaged when the backup was made.
    pub unreadable: usize,
    /// Why the rest of the file was not taken.
    pub stopped: Option<Error>,
}

/// All that a file has besides its games.
#[derive(Default)]
struct Extras {
    progress: Progress,
    settings: Vec<Chosen>,
    /// As local storage has them.
    tries: BTreeMap<String, String>,
    unreadable: usize,
    relays: String,
}

impl<D: Database> Library<D> {
    /// Merges a file into what the device has. `read` gives its text in pieces, and is called
    /// twice: the whole file is checked first, so that one with any fault adds nothing.
    pub async fn import<S: Stream<Item = Result<String, FileFault>>>(
        &self,
        read: impl Fn() -> S,
        now: u64,
    ) -> Result<Imported, FileFault> {
        let extras = check(read(), now).await?;
        let mut imported = Imported { unreadable: extras.unreadable, ..Imported::default() };
        let (mut pieces, mut splitter) = (pin!(read()), Splitter::default());
        while let Some(piece) = pieces.next().await {
            let parts = splitter.split(piece?.as_bytes()).map_err(FileFault::Split)?;
            if let Err(cause) = self.add_games(parts, now, &mut imported).await {
                return Ok(Imported { stopped: Some(cause), ..imported });
            }
        }
        imported.stopped = self.add_extras(extras, now, &mut imported).await.err();
        Ok(imported)
    }

    async fn add_games(
        &self,
        parts: Vec<Part>,
        now: u64,
        imported: &mut Imported,
    ) -> Result<(), Error> {
        let _writing = self.archive.lock().await;
        let (mut batch, mut merged) = (Merger::new(self), Vec::new());
        for part in parts {
            if let Part::Game(text) = part {
                let json = serde_json::from_slice(&text).map_err(|_| Error::Damaged)?;
                let game = SavedGame::from_json(&json, now).map_err(|_| Error::Damaged)?;
                merged.push(batch.add(game).await?);
            }
        }
        batch.commit().await?;
        for merged in merged {
            *match merged {
                Merged::Added => &mut imported.added,
                Merged::Advanced => &mut imported.advanced,
                Merged::Known => &mut imported.known,
                Merged::Copied => &mut imported.copied,
            } += 1;
        }
        Ok(())
    }

    async fn add_extras(
        &self,
        extras: Extras,
        now: u64,
        imported: &mut Imported,
    ) -> Result<(), Error> {
        for settings in extras.settings {
            let (taken, declined) = self.store().merge_settings(settings);
            imported.settings_taken += taken;
            imported.settings_declined += declined;
        }
        for (key, text) in extras.tries {
            let buffer = &mut self.store().buffer;
            if key.starts_with(tries::FOLDER) && buffer.get(&key).is_none() {
                buffer.stage((key, text));
            }
        }
        // What does not fit waits, and the next flush says so.
        _ = self.store().add_relays(&extras.relays);
        _ = self.store().flush();
        self.bring_to_hand(now).await?;
        // The device's own results go first, so that they stand.
        self.tidy(now).await?;
        let _writing = self.archive.lock().await;
        imported.results = self.add_progress(&extras.progress).await?;
        self.note_database();
        self.copy_recent_dailies(now).await.map(drop)
    }
}

async fn check(
    pieces: impl Stream<Item = Result<String, FileFault>>,
    now: u64,
) -> Result<Extras, FileFault> {
    let (mut pieces, mut splitter) = (pin!(pieces), Splitter::default());
    let (mut extras, mut games, mut is_empty) = (Extras::default(), 0, true);
    // Reported last, since a file that is cut short or too new explains it.
    let mut first_fault = None;
    while let Some(piece) = pieces.next().await {
        for part in splitter.split(piece?.as_bytes()).map_err(FileFault::Split)? {
            is_empty = false;
            let json: Value = serde_json::from_slice(part.text())
                .map_err(|_| FileFault::Split(SplitFault::Damaged))?;
            let fault = match part {
                Part::Game(_) => {
                    games += 1;
                    SavedGame::from_json(&json, now)
                        .err()
                        .map(|cause| FileFault::Game(games, cause))
                }
                Part::Result(_) => {
                    field("results", &json).map(|it| extras.progress.add_outcome(it)).err()
                }
                Part::Rest(_) => extras.read(&json).map(|()| None)?,
            };
            first_fault = first_fault.or(fault);
        }
    }
    splitter.finish().map_err(FileFault::Split)?;
    first_fault.or(is_empty.then_some(FileFault::Empty)).map_or(Ok(extras), Err)
}

impl Extras {
    fn read(&mut self, backup: &Value) -> Result<(), FileFault> {
        if field::<u64>("format", &backup["format"])? > FORMAT {
            return Err(FileFault::Newer);
        }
        field::<Vec<Value>>("games", &backup["games"])?;
        for outcome in field::<Vec<Outcome>>("results", &backup["results"])? {
            self.progress.add_outcome(outcome);
        }
        for attempt in field::<Vec<Attempt>>("daily", &backup["daily"])? {
            self.progress.add_attempt(attempt);
        }
        let puzzles = field::<Option<Vec<PuzzleResult>>>("puzzles", &backup["puzzles"])?;
        for result in puzzles.into_iter().flatten() {
            self.progress.add_puzzle(result);
        }
        self.settings.extend(field::<Option<Chosen>>("settings", &backup["settings"])?);
        self.tries.extend(
            field::<Option<BTreeMap<_, _>>>("tries", &backup["tries"])?.unwrap_or_default(),
        );
        self.relays = field::<Option<_>>("relays", &backup["relays"])?.unwrap_or_default();
        self.unreadable += backup["unreadable"].as_object().map_or(0, |values| values.len());
        Ok(())
    }
}

fn field<'a, T: Deserialize<'a>>(name: &'static str, json: &'a Value) -> Result<T, FileFault> {
    T::deserialize(json).map_err(|_| FileFault::Field(name))
}
