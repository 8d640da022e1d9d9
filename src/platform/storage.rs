//! The browser's local storage.

use leptos::prelude::window;
use wasm_bindgen::prelude::*;

use crate::store::{Backend, Error};

pub struct LocalStorage {
    /// `None` where the browser forbids storage.
    storage: Option<web_sys::Storage>,
    prefix: String,
}

#[wasm_bindgen(js_namespace = stackhouseShell)]
extern "C" {
    /// What this copy of the site keeps its saves under.
    #[wasm_bindgen(js_name = siteName)]
    pub fn site_name() -> String;
}

impl LocalStorage {
    pub fn open() -> LocalStorage {
        LocalStorage { storage: window().local_storage().ok().flatten(), prefix: site_name() + " " }
    }

    fn full_key(&self, key: &str) -> String {
        self.prefix.clone() + key
    }
}

impl Backend for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.storage.as_ref()?.get_item(&self.full_key(key)).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Error> {
        self.storage.as_ref().ok_or(Error::Blocked)?.set_item(&self.full_key(key), value).map_err(
            |thrown| {
                let name = js_sys::Reflect::get(&thrown, &"name".into()).unwrap_or_default();
                if name == "QuotaExceededError" { Error::Full } else { Error::Blocked }
            },
        )
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = &self.storage {
            _ = storage.remove_item(&self.full_key(key));
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.storage else { return Vec::new() };
        let ours = |key: JsValue| Some(key.as_string()?.strip_prefix(&self.prefix)?.to_owned());
        js_sys::Object::keys(storage).iter().filter_map(ours).collect()
    }
}
