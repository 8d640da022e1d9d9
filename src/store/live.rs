//! What live tables keep: a host's unfinished game, a guest's secret, and the player's own servers.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::format::{decode, encode};
use super::{Error, Store};

const TABLES: &str = "live/table/";
const PASS: &str = "live/pass";
const SERVERS: &str = "live/servers";

#[derive(Serialize, Deserialize)]
struct Pass {
    table: u32,
    key: u64,
}

#[derive(Serialize, Deserialize)]
struct Servers {
    lines: String,
}

impl Store {
    /// The unfinished games that this device has hosted.
    pub fn live_tables(&self) -> Vec<String> {
        self.buffer.entries(TABLES).into_iter().map(|(_, text)| text).collect()
    }

    /// Replaces a table's save, or with `None` removes it, if it is still what this tab has `seen`.
    pub fn keep_live_table(
        &mut self,
        table: u32,
        seen: &mut Option<String>,
        save: Option<String>,
    ) -> Result<(), Error> {
        let key = format!("{TABLES}{table}");
        if self.buffer.get(&key).is_some_and(|kept| Some(kept) != *seen) {
            return Err(Error::ChangedElsewhere);
        }
        seen.clone_from(&save);
        match save {
            Some(text) => self.buffer.stage((key, text)),
            None => self.buffer.remove(&key),
        }
        self.flush()
    }

    /// This device's secret for a table, which is `fresh` on a first visit. No two tables learn the same one.
    pub fn live_key(&mut self, table: u32, fresh: u64) -> u64 {
        let pass = self.read::<Pass>(PASS).filter(|pass| pass.table == table);
        let key = pass.map_or(fresh, |pass| pass.key);
        self.buffer.stage((PASS.into(), encode(&Pass { table, key })));
        // Without storage the host can still hand the seat back.
        _ = self.buffer.flush(|key| key == PASS);
        key
    }

    pub fn live_servers(&self) -> String {
        self.read::<Servers>(SERVERS).map(|servers| servers.lines).unwrap_or_default()
    }

    pub fn set_live_servers(&mut self, lines: &str) -> Result<(), Error> {
        self.buffer.stage((SERVERS.into(), encode(&Servers { lines: lines.into() })));
        self.flush()
    }

    pub(super) fn read<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        decode(&self.buffer.get(key)?).ok()
    }
}
