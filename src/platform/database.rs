//! The browser's IndexedDB, as text under keys.

use std::cell::{Cell, RefCell};

use futures::future::{try_join, try_join_all};
use idb::{KeyRange, ObjectStore, Query, Transaction, TransactionMode};
use wasm_bindgen::prelude::*;

use super::storage::site_name;
use crate::store::{Changes, Database, Entry, Error};

const VALUES: &str = "values";

#[wasm_bindgen]
extern "C" {
    /// Only secure pages have it.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<js_sys::Promise, JsValue>;
}

#[derive(Default)]
pub struct IndexedDb {
    connection: RefCell<Option<idb::Database>>,
    has_asked_to_persist: Cell<bool>,
}

impl From<idb::Error> for Error {
    fn from(_: idb::Error) -> Error {
        Error::Database
    }
}

impl IndexedDb {
    /// Connects on first use, and again if the browser has closed the connection.
    async fn begin(&self, mode: TransactionMode) -> Result<Transaction, Error> {
        let begun = self.connection.borrow().as_ref().map(|it| it.transaction(&[VALUES], mode));
        if let Some(Ok(transaction)) = begun {
            return Ok(transaction);
        }
        let builder =
            idb::Database::builder(&site_name()).add_object_store(ObjectStore::builder(VALUES));
        let connection = builder.build().await.map_err(|cause| match cause {
            // The browser has refused at once, where a database that is failing answers later.
            idb::Error::IndexedDbNotFound(_) | idb::Error::IndexedDbOpenFailed(_) => Error::Blocked,
            _ => Error::Database,
        })?;
        let transaction = connection.transaction(&[VALUES], mode);
        if let Some(earlier) = self.connection.replace(Some(connection)) {
            earlier.close();
        }
        Ok(transaction?)
    }

    async fn values(&self) -> Result<ObjectStore, Error> {
        Ok(self.begin(TransactionMode::ReadOnly).await?.object_store(VALUES)?)
    }
}

/// Anything but text reads as a damaged value.
fn text(value: JsValue) -> String {
    value.as_string().unwrap_or_default()
}

impl Database for IndexedDb {
    async fn get(&self, keys: &[String]) -> Result<Vec<Option<String>>, Error> {
        let values = self.values().await?;
        let requests = keys.iter().map(|key| Ok(values.get(JsValue::from(key))?.into_future()));
        let found = try_join_all(requests.collect::<Result<Vec<_>, Error>>()?).await?;
        Ok(found.into_iter().map(|value| value.map(text)).collect())
    }

    async fn range(&self, after: &str, before: &str, limit: usize) -> Result<Vec<Entry>, Error> {
        let range = KeyRange::bound(&after.into(), &before.into(), Some(true), Some(true))?;
        let (values, range, limit) =
            (self.values().await?, Some(Query::from(range)), Some(limit as u32));
        let keys = values.get_all_keys(range.clone(), limit)?.into_future();
        let (keys, found) = try_join(keys, values.get_all(range, limit)?.into_future()).await?;
        Ok(keys.into_iter().map(text).zip(found.into_iter().map(text)).collect())
    }

    async fn write(&self, changes: &Changes) -> Result<(), Error> {
        let transaction = self.begin(TransactionMode::ReadWrite).await?;
        let values = transaction.object_store(VALUES)?;
        for (key, value) in changes {
            match value {
                Some(value) => drop(values.put(&value.into(), Some(&key.into()))?),
                None => drop(values.delete(JsValue::from(key))?),
            }
        }
        // An error is always followed by an abort, and only that says why.
        let transaction = web_sys::IdbTransaction::from(transaction);
        let ended = js_sys::Promise::new(&mut |resolve, reject| {
            transaction.set_oncomplete(Some(&resolve));
            transaction.set_onabort(Some(&reject));
        });
        if ended.await.is_err() {
            let is_full = transaction.error().is_some_and(|it| it.name() == "QuotaExceededError");
            return Err(if is_full { Error::Full } else { Error::Database });
        }
        // There is now something to lose. A refusal changes nothing.
        if !self.has_asked_to_persist.replace(true)
            && let Ok(answer) = persist()
        {
            leptos::task::spawn_local(async {
                _ = wasm_bindgen_futures::JsFuture::from(answer).await
            });
        }
        Ok(())
    }
}
