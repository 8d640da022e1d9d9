//! What play with other devices keeps: a host's table, a guest's secret, and the player's own servers.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::format::encode;
use super::{Error, Store};
use crate::record::Secret;

const TABLES: &str = "live/table/";
const PASS: &str = "live/pass";
const VISIT: &str = "live/visit";

const IDENTITY: &str = "live/identity";
const SERVERS: &str = "live/servers";
const RELAYS: &str = "live/relays";

#[derive(Serialize, Deserialize)]
struct Pass {
    table: u32,
    key: u64,
}

#[derive(Serialize, Deserialize)]
struct Identity {
    secret: Secret,
}

#[derive(Serialize, Deserialize)]
struct Servers {
    lines: String,
}

impl Store {
    /// The tables that this device has hosted, and not closed.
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
        self.put(SERVERS, Some(&Servers { lines: lines.into() }))
    }

    pub fn relays(&self) -> String {
        self.read::<Servers>(RELAYS).map(|servers| servers.lines).unwrap_or_default()
    }

    pub fn set_relays(&mut self, lines: &str) -> Result<(), Error> {
        self.put(RELAYS, Some(&Servers { lines: lines.into() }))
    }

    /// What this browser's keys at online tables follow from. It is `fresh` the first time.
    pub fn identity(&mut self, fresh: Secret) -> Secret {
        if let Some(Identity { secret }) = self.read(IDENTITY) {
            return secret;
        }
        self.buffer.stage((IDENTITY.into(), encode(&Identity { secret: fresh })));
        // Without storage it lasts as long as the page.
        _ = self.buffer.flush(|key| key == IDENTITY);
        fresh
    }

    /// The online table that this device has joined, and not left.
    pub fn visit<T: DeserializeOwned>(&self) -> Option<T> {
        self.read(VISIT)
    }

    pub fn set_visit(&mut self, visit: Option<&impl Serialize>) -> Result<(), Error> {
        self.put(VISIT, visit)
    }

    /// Adds the lines that the player's list lacks.
    pub(super) fn add_relays(&mut self, lines: &str) -> Result<(), Error> {
        let own = self.relays();
        let is_new = |line: &&str| !own.lines().any(|known| known.trim() == line.trim());
        let all = Vec::from_iter(own.lines().chain(lines.lines().filter(is_new))).join("\n");
        if all == own { Ok(()) } else { self.set_relays(&all) }
    }
}
