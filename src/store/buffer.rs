//! Local storage behind a write buffer. What storage refuses waits in memory, so that play goes on.

use super::Error;

/// Somewhere to keep text at once, shared with other tabs.
pub trait Backend {
    fn get(&self, key: &str) -> Option<String>;
    /// Fails with [`Error::Full`] or [`Error::Blocked`].
    fn set(&self, key: &str, value: &str) -> Result<(), Error>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// A key and its value.
pub type Entry = (String, String);

pub struct Buffer {
    backend: Box<dyn Backend>,
    waiting: Vec<Entry>,
}

impl Buffer {
    pub fn new(backend: Box<dyn Backend>) -> Buffer {
        Buffer { backend, waiting: Vec::new() }
    }

    /// The latest value, saved or not.
    pub fn get(&self, key: &str) -> Option<String> {
        let waiting = self.waiting.iter().find(|entry| entry.0 == key);
        waiting.map(|entry| entry.1.clone()).or_else(|| self.stored(key))
    }

    /// The value that other tabs see.
    pub fn stored(&self, key: &str) -> Option<String> {
        self.backend.get(key)
    }

    /// The keys whose values are not saved yet.
    pub fn waiting(&self) -> Vec<String> {
        self.waiting.iter().map(|entry| entry.0.clone()).collect()
    }

    pub fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = [self.backend.keys(), self.waiting()].concat();
        keys.retain(|key| key.starts_with(prefix));
        tiny_sort::stable::sort(&mut keys);
        keys.dedup();
        keys
    }

    pub fn entries(&self, prefix: &str) -> Vec<Entry> {
        let entry = |key: String| self.get(&key).map(|value| (key, value));
        self.keys(prefix).into_iter().filter_map(entry).collect()
    }

    /// Sets a value in memory, for [`Buffer::flush`] to save.
    pub fn stage(&mut self, (key, value): Entry) {
        self.discard(|waiting| waiting == key);
        self.waiting.push((key, value));
    }

    /// Saves all the waiting values whose keys are chosen, or none.
    pub fn flush(&mut self, is_chosen: impl Fn(&str) -> bool) -> Result<(), Error> {
        self.write(self.waiting.iter().filter(|entry| is_chosen(&entry.0)))?;
        self.discard(is_chosen);
        Ok(())
    }

    pub fn discard(&mut self, is_chosen: impl Fn(&str) -> bool) {
        self.waiting.retain(|entry| !is_chosen(&entry.0));
    }

    /// Saves all of the entries, or none.
    pub fn write<'a>(&self, entries: impl IntoIterator<Item = &'a Entry>) -> Result<(), Error> {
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
        self.discard(|waiting| waiting == key);
        self.backend.remove(key);
    }
}
