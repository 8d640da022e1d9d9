//! The page's one [`Library`]. A failure to save becomes a notice, so that callers need not handle it.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;
use serde_json::json;

use crate::platform::clock::now;
use crate::platform::database::IndexedDb;
use crate::platform::storage::LocalStorage;
use crate::platform::time::Timer;
use crate::progress::Progress;
use crate::record::{AnyRecord, Record, Written};
use crate::store::{Error, Library, Settings, Store, Summary};

/// How soon a database that does not answer is asked again.
const RETRY_MS: u64 = 2_000;

thread_local! {
    static LIBRARY: &'static Library<IndexedDb> =
        Box::leak(Box::new(Library::new(open_store(), IndexedDb::default())));
    static SETTINGS: ArcRwSignal<Settings> = ArcRwSignal::new(store(|store| store.settings()));
    static TROUBLE: ArcRwSignal<Option<Error>> = ArcRwSignal::new(None);
    static IS_TIDY_DUE: Cell<bool> = const { Cell::new(false) };
    /// For a bug report: the game that was last opened or saved, and its record if local storage may lack it.
    static CURRENT: RefCell<(u64, Option<AnyRecord>)> = const { RefCell::new((0, None)) };
    static HAS_CRASHED: Cell<bool> = const { Cell::new(false) };
}

fn open_store() -> Store {
    Store::new(Box::new(LocalStorage::open()))
}

pub fn library() -> &'static Library<IndexedDb> {
    LIBRARY.with(|library| *library)
}

pub fn store<T>(act: impl FnOnce(&mut Store) -> T) -> T {
    act(&mut library().store())
}

/// Call it after every change to a game. It also counts the result, and the daily attempt.
pub fn save<G: Written>(record: &Record<G>) {
    save_by(record, Store::save);
}

/// Saves a game that a turn link has moved on past moves that this device has not seen.
pub fn begin_stretch<G: Written>(record: &Record<G>) {
    save_by(record, Store::begin_stretch);
}

fn save_by<G: Written>(
    record: &Record<G>,
    save: fn(&mut Store, &Record<G>, u64) -> Result<(), Error>,
) {
    // A bot's timer may still fire behind the crash screen, and must not play the game on.
    if HAS_CRASHED.get() {
        return;
    }
    CURRENT.set((record.about.id, record.is_finished().then(|| record.clone().into())));
    let saved = store(|store| save(store, record, now()));
    if record.is_finished() || saved == Err(Error::Full) {
        tidy_soon();
    }
    report(saved);
}

/// Moves what it can from local storage to the database, and then saves whatever was waiting for room.
pub async fn tidy() {
    // What cannot be moved is still in local storage.
    let tidied = library().tidy(now()).await;
    retry();
    if tidied == Err(Error::Database) && !IS_TIDY_DUE.replace(true) {
        set_timeout(tidy_now, Duration::from_millis(RETRY_MS));
    }
}

pub fn tidy_soon() {
    if !IS_TIDY_DUE.replace(true) {
        tidy_now();
    }
}

fn tidy_now() {
    spawn_local(async {
        IS_TIDY_DUE.set(false);
        tidy().await;
    });
}

pub fn retry() {
    report(store(Store::flush));
}

/// A tab may save over a game only after opening it.
pub async fn load(id: u64) -> Result<AnyRecord, Error> {
    CURRENT.set((id, None));
    library().load(id).await.inspect(|record| CURRENT.set((id, Some(record.clone()))))
}

/// Every stretch of a game that this device has seen, oldest first.
pub async fn stretches(id: u64) -> Result<Vec<AnyRecord>, Error> {
    CURRENT.set((id, None));
    library().stretches(id).await.inspect(|stretches| CURRENT.set((id, stretches.last().cloned())))
}

/// Ends a game that has been left as a loss.
pub async fn resign(id: u64) -> Result<(), Error> {
    let resigned = library().resign(id, now()).await;
    tidy_soon();
    match resigned {
        // It waits for room, under a notice.
        Err(Error::Full | Error::Blocked) => Ok(()),
        other => other,
    }
}

/// Keeps a friend's game to be watched, and returns whether it was new.
pub async fn keep(record: AnyRecord) -> Result<bool, Error> {
    library().keep(record, now()).await
}

/// Reads from storage, and again for as long as the database does not answer.
pub fn keep_reading<T: 'static, F: Future<Output = Result<T, Error>> + 'static>(
    read: impl Fn() -> F + 'static,
) -> LocalResource<Result<T, Error>> {
    let (resource, timer) = (LocalResource::new(read), Timer::new());
    Effect::new(move || {
        if matches!(*resource.read(), Some(Err(Error::Database))) {
            timer.set(RETRY_MS, move || resource.refetch());
        }
    });
    resource
}

pub fn progress() -> LocalResource<Result<Progress, Error>> {
    keep_reading(|| library().progress())
}

/// The games to offer under Continue, the most recently played first.
pub fn unfinished() -> Vec<Summary> {
    store(|store| store.unfinished())
}

/// The settings, tracked like a signal.
pub fn settings() -> Settings {
    SETTINGS.with(Get::get)
}

pub fn settings_now() -> Settings {
    SETTINGS.with(GetUntracked::get_untracked)
}

pub fn change_settings(change: impl FnOnce(&mut Settings)) {
    let saved = store(|store| store.change_settings(change));
    reread_settings();
    report(saved);
}

pub fn reread_settings() {
    let stored = store(|store| store.settings());
    if stored != settings_now() {
        SETTINGS.with(|settings| settings.set(stored));
    }
}

/// Why something is not saved, tracked like a signal.
pub fn trouble() -> Option<Error> {
    TROUBLE.with(Get::get)
}

/// Shows how a save went. A conflict with another tab stays until [`forget_conflict`], whatever else is saved.
pub fn report(saved: Result<(), Error>) {
    let (shown, trouble) = (untrack(trouble), saved.err());
    if shown != trouble && shown != Some(Error::ChangedElsewhere) {
        TROUBLE.with(|shown| shown.set(trouble));
    }
}

/// For when the player leaves the game that another tab has moved on.
pub fn forget_conflict() {
    if untrack(trouble) == Some(Error::ChangedElsewhere) {
        TROUBLE.with(|shown| shown.set(None));
        retry();
    }
}

/// Stops saving, and gives the crash screen the current game's record with the fault added to it.
pub fn bug_report(fault: &str) -> String {
    HAS_CRASHED.set(true);
    let (id, record) = CURRENT.with_borrow(Clone::clone);
    // The panic may have struck inside the store.
    let saved = match library().try_store() {
        Some(store) => store.reported_record(id),
        None => open_store().reported_record(id),
    };
    let mut report = saved.ok().or(record.map(|it| it.to_json())).unwrap_or_else(|| json!({}));
    report["fault"] = fault.into();
    report.to_string()
}
