//! What live tables keep: a host's unfinished game, a guest's secret, and the player's own servers.

use serde_json::Value;

use super::{Error, Store, parse_versioned, versioned};
use crate::record::json_text;

const TABLES: &str = "live/table/";
const PASS: &str = "live/pass";
const SERVERS: &str = "live/servers";

impl Store {
    /// The unfinished games that this device has hosted.
    pub fn live_tables(&self) -> Vec<String> {
        self.shelf.entries(TABLES).into_iter().map(|(_, text)| text).collect()
    }

    /// Replaces a table's save, or with `None` removes it, if it is still what this tab has `seen`.
    pub fn keep_live_table(
        &mut self,
        table: u32,
        seen: &mut Option<String>,
        save: Option<String>,
    ) -> Result<(), Error> {
        let key = format!("{TABLES}{table}");
        if self.shelf.get(&key).is_some_and(|kept| Some(kept) != *seen) {
            return Err(Error::ChangedElsewhere);
        }
        seen.clone_from(&save);
        match save {
            Some(text) => self.shelf.stage((key.clone(), text)),
            None => self.shelf.remove(&key),
        }
        self.shelf.flush(&key)
    }

    fn live_field(&self, key: &str, field: &str) -> Option<Value> {
        parse_versioned(&self.shelf.get(key)?).ok()?.get(field).cloned()
    }

    fn keep_live(&mut self, key: &str, fields: Vec<(&str, Value)>) -> Result<(), Error> {
        self.shelf.stage((key.into(), json_text(&versioned(fields))));
        self.shelf.flush(key)
    }

    /// This device's secret for a table, which is `fresh` on a first visit. No two tables learn the same one.
    pub fn live_key(&mut self, table: u32, fresh: u64) -> u64 {
        let (table, number) = (u64::from(table), |field| self.live_field(PASS, field)?.as_u64());
        let key = number("key").filter(|_| number("table") == Some(table)).unwrap_or(fresh);
        // Without storage the host can still hand the seat back.
        _ = self.keep_live(PASS, vec![("table", table.into()), ("key", key.into())]);
        key
    }

    pub fn live_servers(&self) -> String {
        self.live_field(SERVERS, "lines").as_ref().and_then(Value::as_str).unwrap_or("").into()
    }

    pub fn set_live_servers(&mut self, lines: &str) -> Result<(), Error> {
        self.keep_live(SERVERS, vec![("lines", lines.into())])
    }
}
