//! The page's one [`Store`]. A failure to save becomes a notice, so that callers need not handle it.

use std::cell::{Cell, RefCell};

use leptos::prelude::*;

use crate::platform::storage::LocalStorage;
use crate::record::{AnyRecord, Record, Written, json_text, object};
use crate::store::{Error, Settings, Store};

thread_local! {
    static STORE: RefCell<Store> = RefCell::new(open());
    static SETTINGS: ArcRwSignal<Settings> = ArcRwSignal::new(store(|store| store.settings()));
    static TROUBLE: ArcRwSignal<Option<Error>> = ArcRwSignal::new(None);
    /// The game that was last opened or saved.
    static CURRENT: Cell<u64> = const { Cell::new(0) };
    static HAS_CRASHED: Cell<bool> = const { Cell::new(false) };
}

fn open() -> Store {
    Store::new(Box::new(LocalStorage::open()))
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

pub fn store<T>(act: impl FnOnce(&mut Store) -> T) -> T {
    STORE.with_borrow_mut(act)
}

/// Call it after every change to a game. It also counts the result, and the daily attempt.
pub fn save<G: Written>(record: &Record<G>) {
    // A bot's timer may still fire behind the crash screen, and must not play the game on.
    if HAS_CRASHED.get() {
        return;
    }
    CURRENT.set(record.about.id);
    report(store(|store| store.save(record, now())));
}

/// A tab may save over a game only after opening it.
pub fn load(id: u64) -> Result<AnyRecord, Error> {
    CURRENT.set(id);
    store(|store| store.load(id))
}

/// The settings, tracked like a signal.
pub fn settings() -> Settings {
    SETTINGS.with(Get::get)
}

pub fn settings_now() -> Settings {
    SETTINGS.with(GetUntracked::get_untracked)
}

pub fn change_settings(mut change: impl FnMut(&mut Settings)) {
    let saved = store(|store| store.change_settings(&mut change));
    reread_settings();
    report(saved);
}

pub fn reread_settings() {
    SETTINGS.with(|settings| settings.set(store(|store| store.settings())));
}

/// Why the last save failed, tracked like a signal.
pub fn trouble() -> Option<Error> {
    TROUBLE.with(Get::get)
}

pub fn report(saved: Result<(), Error>) {
    let trouble = saved.err();
    TROUBLE.with(|shown| {
        if shown.get_untracked() != trouble {
            shown.set(trouble);
        }
    });
}

/// Stops saving, and gives the crash screen the current game's record with the fault added to it.
pub fn bug_report(fault: &str) -> String {
    HAS_CRASHED.set(true);
    let export = |store: &Store| store.export_game(CURRENT.get());
    // The panic may have struck inside the store.
    let game = STORE
        .with(|store| store.try_borrow().map_or_else(|_| export(&open()), |store| export(&store)));
    let mut report = game.unwrap_or_else(|_| object(Vec::new()));
    report["fault"] = fault.into();
    json_text(&report)
}
