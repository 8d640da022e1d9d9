//! A browser's two kinds of storage in memory, and a tab whose every call waits for its answer.

use std::cell::{RefCell, RefMut};
use std::collections::BTreeMap;
use std::ops::Bound::Excluded;
use std::rc::Rc;

use super::*;

pub type Values = BTreeMap<String, String>;

/// Clones share the storage, as tabs do.
#[derive(Clone, Default)]
pub struct Device(Rc<RefCell<Disk>>);

#[derive(Default)]
pub struct Disk {
    pub local: Values,
    pub database: Values,
    pub quota: Option<usize>,
    pub database_fault: Option<Error>,
    /// After this many writes, none has any effect, as when a tab is closed.
    pub writes_left: Option<usize>,
    /// What another tab does during the next write to the database.
    pub meanwhile: Option<Box<dyn FnOnce()>>,
    /// Bytes read and written so far.
    traffic: usize,
}

impl Disk {
    fn takes_write(&mut self) -> bool {
        let left = self.writes_left;
        self.writes_left = left.map(|left| left.saturating_sub(1));
        left != Some(0)
    }
}

impl Device {
    pub fn with_local(json: &str) -> Device {
        let device = Device::default();
        device.disk().local = serde_json::from_str(json).unwrap();
        device
    }

    pub fn disk(&self) -> RefMut<'_, Disk> {
        self.0.borrow_mut()
    }

    pub fn tab(&self) -> Tab {
        Tab(Library::new(Store::new(Box::new(self.clone())), self.clone()))
    }

    pub fn values(&self) -> [Values; 2] {
        let disk = self.disk();
        [disk.local.clone(), disk.database.clone()]
    }

    pub fn used(&self) -> usize {
        self.disk().local.values().map(String::len).sum()
    }

    pub fn leave_room(&self, room: usize) {
        self.disk().quota = Some(self.used() + room);
    }

    /// Cuts a value of local storage in half, and returns what is left.
    pub fn cut(&self, key: &str) -> String {
        let text = self.disk().local[key].clone();
        let half = &text[..text[..text.len() / 2].rfind(',').unwrap()];
        self.set(key, half).unwrap();
        half.into()
    }

    pub fn traffic_of(&self, act: impl FnOnce()) -> usize {
        self.disk().traffic = 0;
        act();
        self.disk().traffic
    }
}

impl Backend for Device {
    fn get(&self, key: &str) -> Option<String> {
        let mut disk = self.disk();
        let value = disk.local.get(key).cloned()?;
        disk.traffic += value.len();
        Some(value)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Error> {
        let (used, mut disk) = (self.used(), self.disk());
        let freed = disk.local.get(key).map_or(0, String::len);
        if disk.quota.is_some_and(|quota| used + value.len() > quota + freed) {
            return Err(Error::Full);
        }
        disk.traffic += value.len();
        if disk.takes_write() {
            disk.local.insert(key.into(), value.into());
        }
        Ok(())
    }

    fn remove(&self, key: &str) {
        if self.disk().takes_write() {
            self.disk().local.remove(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        self.disk().local.keys().cloned().collect()
    }
}

impl Device {
    fn read<T>(&self, read: impl FnOnce(&Values) -> (T, usize)) -> Result<T, Error> {
        let mut disk = self.disk();
        if let Some(fault) = disk.database_fault.clone().filter(|fault| *fault != Error::Full) {
            return Err(fault);
        }
        let (found, bytes) = read(&disk.database);
        disk.traffic += bytes;
        Ok(found)
    }
}

impl archive::Database for Device {
    async fn get(&self, keys: &[String]) -> Result<Vec<Option<String>>, Error> {
        self.read(|values| {
            let found = Vec::from_iter(keys.iter().map(|key| values.get(key).cloned()));
            let bytes = found.iter().flatten().map(String::len).sum();
            (found, bytes)
        })
    }

    async fn range(&self, after: &str, before: &str, limit: usize) -> Result<Vec<Entry>, Error> {
        self.read(|values| {
            let range = values.range::<str, _>((Excluded(after), Excluded(before))).take(limit);
            let found = Vec::from_iter(range.map(|(key, value)| (key.clone(), value.clone())));
            let bytes = found.iter().map(|(key, value)| key.len() + value.len()).sum();
            (found, bytes)
        })
    }

    async fn write(&self, changes: &Changes) -> Result<(), Error> {
        let meanwhile = self.disk().meanwhile.take();
        if let Some(act) = meanwhile {
            act();
        }
        let mut disk = self.disk();
        if let Some(fault) =
            disk.database_fault.clone().filter(|_| changes.values().any(Option::is_some))
        {
            return Err(fault);
        }
        if disk.takes_write() {
            for (key, value) in changes.clone() {
                match value {
                    Some(value) => disk.database.insert(key, value),
                    None => disk.database.remove(&key),
                };
            }
        }
        Ok(())
    }
}

pub struct Tab(pub Library<Device>);

impl Tab {
    pub fn store(&self) -> RefMut<'_, Store> {
        self.0.store()
    }

    pub fn save<G: Written>(&self, record: &Record<G>, now: u64) -> Result<(), Error> {
        self.store().save(record, now)
    }

    pub fn load(&self, id: u64) -> Result<AnyRecord, Error> {
        block_on(self.0.load(id))
    }

    pub fn stretches(&self, id: u64) -> Vec<AnyRecord> {
        block_on(self.0.stretches(id)).unwrap()
    }

    pub fn tidy(&self) {
        block_on(self.0.tidy(NOW)).unwrap();
    }

    pub fn list(&self) -> Listing {
        block_on(self.0.list(usize::MAX)).unwrap()
    }

    pub fn progress(&self) -> Progress {
        block_on(self.0.progress()).unwrap()
    }

    pub fn delete(&self, ids: &[u64]) -> Deleted {
        block_on(self.0.delete(ids, |_| {})).unwrap()
    }

    pub fn export(&self) -> String {
        let mut text = String::new();
        block_on(self.0.export_all(|part| text += &part, |_, _| {})).unwrap();
        text
    }

    pub fn backup(&self) -> Value {
        serde_json::from_str(&self.export()).unwrap()
    }

    /// The file arrives in pieces that end anywhere.
    pub fn import(&self, text: &str) -> Result<Imported, FileFault> {
        let characters = Vec::from_iter(text.chars());
        let pieces = || characters.chunks(4099).map(|piece| Ok(String::from_iter(piece)));
        block_on(self.0.import(|| futures::stream::iter(pieces()), NOW + 9))
    }

    pub fn import_game<G: Written>(&self, record: &Record<G>) -> Imported {
        self.import(&record.to_json().to_string()).unwrap()
    }
}
