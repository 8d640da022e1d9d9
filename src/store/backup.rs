//! Export and import. One game is a record; everything is a backup, which holds records.

use std::fmt;

use serde_json::Value;

use super::games::{entries, folder, head_key, stretch_key};
use super::shelf::Entry;
use super::{
    Error, FORMAT, Outcome, Store, daily, parse_versioned, settings, statistics, versioned,
};
use crate::cards::SEED_LIMIT;
use crate::record::{self, AnyRecord, Fields, either, json_text, object};
use crate::table::counted;

pub const MAX_FILE_BYTES: usize = 32 << 20;

/// What an import found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: usize,
    /// Games that are here already, just as the file has them.
    pub same: usize,
    /// Games that are here at another move, and were left so.
    pub different: usize,
    pub results: usize,
}

impl fmt::Display for Imported {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(
            out,
            "Imported {} and {}.",
            counted(self.added, "game"),
            counted(self.results, "result")
        )?;
        if self.same > 0 {
            write!(out, " Already here: {}.", counted(self.same, "game"))?;
        }
        if self.different > 0 {
            let games = counted(self.different, "game");
            write!(
                out,
                " Here at another move, and left alone: {games}. To take the file’s copy, delete yours first."
            )?;
        }
        Ok(())
    }
}

impl Error {
    pub fn file_too_large() -> Error {
        Error::File(
            "The file is larger than the limit of 32 MB, so it is not one that Stackhouse wrote."
                .into(),
        )
    }
}

/// A game from a file, checked by the rules.
struct Incoming {
    record: AnyRecord,
    earlier: Vec<AnyRecord>,
    updated: Option<u64>,
}

#[derive(Default)]
struct Contents {
    games: Vec<Incoming>,
    results: Vec<Entry>,
    others: Vec<Entry>,
}

impl Store {
    /// The game as a record. It is not replayed, so it can be had even when replaying it is what fails.
    pub fn export_game(&self, id: u64) -> Result<Value, Error> {
        let mut record = self.joined(id)?;
        record["updated"] = self.head(id)?["updated"].take();
        let earlier = self.earlier(id);
        if !earlier.is_empty() {
            record["earlier"] = earlier.into();
        }
        Ok(record)
    }

    pub fn export_all(&self) -> Value {
        let (mut games, mut unreadable) = (Vec::new(), Vec::new());
        for id in self.game_ids() {
            match self.export_game(id) {
                Ok(game) if read_game(&game).is_ok() => games.push(game),
                // Kept for rescue by hand, where it cannot make an import refuse the rest.
                _ => unreadable.extend(self.shelf.entries(&folder(id))),
            }
        }
        let attempts = self
            .shelf
            .entries(daily::FOLDER)
            .into_iter()
            .filter_map(|entry| parse_versioned(&entry.1).ok());
        versioned(vec![
            ("games", games.into()),
            ("results", self.outcomes().iter().map(Outcome::write).collect()),
            ("daily", attempts.filter(|attempt| daily::read_attempt(attempt).is_some()).collect()),
            ("settings", self.settings_json().into()),
            (
                "unreadable",
                object(
                    unreadable
                        .iter()
                        .map(|(key, text)| (key.as_str(), text.as_str().into()))
                        .collect(),
                ),
            ),
        ])
    }

    /// Adds what a file has and this device lacks. A file with any fault adds nothing.
    pub fn import(&mut self, text: &str, now: u64) -> Result<Imported, Error> {
        if text.len() > MAX_FILE_BYTES {
            return Err(Error::file_too_large());
        }
        let contents = read_file(text).map_err(|record::Error(cause)| Error::File(cause))?;
        let (mut imported, mut fresh, mut ids) = (Imported::default(), Vec::new(), Vec::new());
        for Incoming { record, earlier, updated } in contents.games {
            let id = record.about().id;
            if ids.contains(&id) || self.joined(id) == Ok(record.to_json()) {
                imported.same += 1;
            } else if self.shelf.get(&head_key(id)).is_some() {
                imported.different += 1;
            } else {
                imported.added += 1;
                ids.push(id);
                let stretches = earlier.iter().enumerate();
                fresh.extend(stretches.map(|(index, stretch)| {
                    (stretch_key(id, index), json_text(&stretch.to_json()))
                }));
                fresh.extend(
                    either!(&record, record => entries(record, updated.unwrap_or(now).min(now))),
                );
            }
        }
        let is_new = |entry: &Entry| self.shelf.get(&entry.0).is_none();
        imported.results = contents.results.iter().filter(|entry| is_new(entry)).count();
        fresh.extend(contents.results.into_iter().chain(contents.others).filter(is_new));
        self.shelf.write(&mut fresh.iter()).map_err(|refusal| Error::File(refusal.to_string()))?;
        Ok(imported)
    }
}

fn refuse<T>(cause: &str) -> Result<T, record::Error> {
    Err(record::Error(cause.into()))
}

/// Reads a backup, a record, or one record per line as `arena` writes them.
fn read_file(text: &str) -> Result<Contents, record::Error> {
    let text = text.trim_start_matches('\u{feff}').trim();
    if text.is_empty() {
        return refuse("The file is empty. Export it again.");
    }
    if !text.starts_with('{') {
        return refuse(
            "The file is not a Stackhouse game or backup. Choose a .json file that was exported from here.",
        );
    }
    let mut contents = Contents::default();
    for value in serde_json::Deserializer::from_str(text).into_iter::<Value>() {
        match value {
            Ok(backup) if backup.get("games").is_some() => read_backup(&backup, &mut contents)?,
            Ok(game) => contents.add_game(&game)?,
            Err(cause) if cause.is_eof() => {
                return refuse("The file is cut short. Export or download it again.");
            }
            Err(cause) => {
                return refuse(&format!("The file is damaged: {cause}. Export it again."));
            }
        }
    }
    Ok(contents)
}

fn read_backup(value: &Value, contents: &mut Contents) -> Result<(), record::Error> {
    let fields = Fields::of("backup", value)?;
    if fields.number("format")? > FORMAT {
        return refuse(
            "The backup is from a newer version of Stackhouse. Reload while online to get that version.",
        );
    }
    for game in fields.list("games")? {
        contents.add_game(game)?;
    }
    for result in fields.list("results")? {
        let outcome = Outcome::read(result)
            .ok_or_else(|| fields.must_be("results", "as they were exported"))?;
        contents.results.push((statistics::key(outcome.id), json_text(&outcome.write())));
    }
    for attempt in fields.list("daily")? {
        contents.others.push(
            daily::read_attempt(attempt)
                .ok_or_else(|| fields.must_be("daily", "as it was exported"))?,
        );
    }
    let chosen = json_text(&value["settings"]);
    if parse_versioned(&chosen).is_ok() {
        contents.others.push((settings::KEY.into(), chosen));
    }
    Ok(())
}

impl Contents {
    fn add_game(&mut self, value: &Value) -> Result<(), record::Error> {
        let place = self.games.len() + 1;
        let blame =
            |cause| record::Error(format!("Game {place} in the file cannot be read. {cause}"));
        self.games.push(read_game(value).map_err(blame)?);
        Ok(())
    }
}

fn read_game(value: &Value) -> Result<Incoming, record::Error> {
    let read = |value| record::read_value(value)?.whole();
    let mut record = read(value)?;
    if record.about().id == 0 {
        record.about_mut().id = fingerprint(&record.to_json());
    }
    let earlier =
        value["earlier"].as_array().into_iter().flatten().map(read).collect::<Result<_, _>>()?;
    Ok(Incoming { record, earlier, updated: value["updated"].as_u64() })
}

/// An id for a record that has none, from its cards and moves alone (FNV-1a).
fn fingerprint(record: &Value) -> u64 {
    let text =
        ["rules", "seed", "position", "moves"].map(|field| json_text(&record[field])).concat();
    let hash = text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    hash % (SEED_LIMIT - 1) + 1
}
