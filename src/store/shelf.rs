//! Key-value storage that may refuse a write. What it refuses is kept in memory, so that play goes on.

use super::Error;

/// Somewhere to keep text, shared with other tabs.
pub trait Backend {
    fn get(&self, key: &str) -> Option<String>;
    /// Fails with [`Error::Full`] or [`Error::Blocked`].
    fn set(&self, key: &str, value: &str) -> Result<(), Error>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// A key and its value.
pub type Entry = (String, String);

pub struct Shelf {
    backend: Box<dyn Backend>,
    unsaved: Vec<Entry>,
}

impl Shelf {
    pub fn new(backend: Box<dyn Backend>) -> Shelf {
        Shelf { backend, unsaved: Vec::new() }
    }

    /// The latest value, saved or not.
    pub fn get(&self, key: &str) -> Option<String> {
        let unsaved = self.unsaved.iter().find(|entry| entry.0 == key);
        unsaved.map(|entry| entry.1.clone()).or_else(|| self.stored(key))
    }

    /// The value that other tabs see.
    pub fn stored(&self, key: &str) -> Option<String> {
        self.backend.get(key)
    }

    pub fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.backend.keys();
        keys.extend(
            self.unsaved
                .iter()
                .map(|entry| entry.0.clone())
                .filter(|key| self.stored(key).is_none()),
        );
        keys.retain(|key| key.starts_with(prefix));
        keys
    }

    pub fn entries(&self, prefix: &str) -> Vec<Entry> {
        self.keys(prefix)
            .into_iter()
            .filter_map(|key| self.get(&key).map(|value| (key, value)))
            .collect()
    }

    /// Sets a value in memory, for [`Shelf::flush`] to save.
    pub fn stage(&mut self, (key, value): Entry) {
        self.unsaved.retain(|entry| entry.0 != key);
        self.unsaved.push((key, value));
    }

    /// Saves all the staged values under `prefix`, or none.
    pub fn flush(&mut self, prefix: &str) -> Result<(), Error> {
        self.write(&mut self.unsaved.iter().filter(|entry| entry.0.starts_with(prefix)))?;
        self.unstage(prefix);
        Ok(())
    }

    pub fn unstage(&mut self, prefix: &str) {
        self.unsaved.retain(|entry| !entry.0.starts_with(prefix));
    }

    /// Saves all of the entries, or none.
    pub fn write(&self, entries: &mut dyn Iterator<Item = &Entry>) -> Result<(), Error> {
        let mut replaced: Vec<(&str, Option<String>)> = Vec::new();
        for (key, value) in entries {
            let before = self.stored(key);
            if let Err(refusal) = self.backend.set(key, value) {
                for (key, before) in replaced.into_iter().rev() {
                    match before {
                        // Undone in reverse order, each value has the room that it had.
                        Some(before) => self.backend.set(key, &before)?,
                        None => self.backend.remove(key),
                    }
                }
                return Err(refusal);
            }
            replaced.push((key, before));
        }
        Ok(())
    }

    pub fn remove(&mut self, key: &str) {
        self.unsaved.retain(|entry| entry.0 != key);
        self.backend.remove(key);
    }

    /// Removes everything under `prefix`, and returns it.
    pub fn take(&mut self, prefix: &str) -> Vec<Entry> {
        let entries = self.entries(prefix);
        entries.iter().for_each(|entry| self.remove(&entry.0));
        entries
    }
}
