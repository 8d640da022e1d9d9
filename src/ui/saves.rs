//! The page's one [`Library`]. A failure to save becomes a notice, so that callers need not handle it.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use serde_json::json;

use crate::platform::clock::now;
use crate::platform::crash;
use crate::platform::database::IndexedDb;
use crate::platform::storage::LocalStorage;
use crate::platform::time::{self, Timer};
use crate::progress::Progress;
use crate::record::{AnyRecord, Mode, Record, Written};
use crate::store::{Error, Library, Settings, Store, Summary};
use crate::ui::prelude::*;

/// How soon a database that does not answer is asked again.
const RETRY_MS: u64 = 2_000;

struct Saves {
    library: Library<IndexedDb>,
    settings: RwSignal<Settings>,
    trouble: RwSignal<Option<Error>>,
    games: Trigger,
    is_tidy_due: Cell<bool>,
    /// For a bug report: the game that was last opened or saved, and its record if local storage may lack it.
    current: RefCell<(u64, Option<AnyRecord>)>,
    has_crashed: Cell<bool>,
}

/// It lasts as long as the page, so that work which is under way can outlive its screen.
type SavesContext = StoredValue<&'static Saves, leptos::prelude::LocalStorage>;

pub fn provide() {
    let library = Library::new(open_store(), IndexedDb::default());
    let settings = RwSignal::new(library.store().settings());
    let (trouble, games, is_tidy_due, current, has_crashed) = Default::default();
    let saves: &Saves = Box::leak(Box::new(Saves {
        library,
        settings,
        trouble,
        games,
        is_tidy_due,
        current,
        has_crashed,
    }));
    provide_context::<SavesContext>(StoredValue::new_local(saves));
    crash::report_with(|fault| saves.bug_report(fault));
}

fn saves() -> &'static Saves {
    expect_context::<SavesContext>().get_value()
}

fn open_store() -> Store {
    Store::new(Box::new(LocalStorage::open()))
}

pub fn library() -> &'static Library<IndexedDb> {
    &saves().library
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
    if saves().has_crashed.get() {
        return;
    }
    saves().current.replace((record.about.id, record.is_finished().then(|| record.clone().into())));
    let saved = store(|store| save(store, record, now()));
    if record.is_finished() || saved == Err(Error::Full) {
        tidy_soon();
    }
    if record.about.mode == Mode::Link {
        time::soon(note_games);
    }
    report(saved);
}

/// Says that games by link or the player's relays may have changed.
pub fn note_games() {
    saves().games.notify();
}

pub fn track_games() {
    saves().games.track();
}

/// For a game by link that has just been opened.
pub fn follow(record: &AnyRecord) {
    report(store(|store| store.follow(record, now())));
    note_games();
}

/// Moves what it can from local storage to the database, and then saves whatever was waiting for room.
pub async fn tidy() {
    // What cannot be moved is still in local storage.
    let tidied = library().tidy(now()).await;
    retry();
    note_games();
    if tidied == Err(Error::Database) && !saves().is_tidy_due.replace(true) {
        set_timeout(tidy_now, Duration::from_millis(RETRY_MS));
    }
}

pub fn tidy_soon() {
    if !saves().is_tidy_due.replace(true) {
        tidy_now();
    }
}

fn tidy_now() {
    spawn_local(async {
        saves().is_tidy_due.set(false);
        tidy().await;
    });
}

pub fn retry() {
    report(store(Store::flush));
}

/// A tab may save over a game only after opening it.
pub async fn load(id: u64) -> Result<AnyRecord, Error> {
    let Saves { library, current, .. } = saves();
    current.replace((id, None));
    let record = library.load(id).await?;
    current.replace((id, Some(record.clone())));
    Ok(record)
}

/// Every stretch of a game that this device has seen, oldest first.
pub async fn stretches(id: u64) -> Result<Vec<AnyRecord>, Error> {
    let Saves { library, current, .. } = saves();
    current.replace((id, None));
    let stretches = library.stretches(id).await?;
    current.replace((id, stretches.last().cloned()));
    Ok(stretches)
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
pub fn keep_reading<T: Send + Sync + 'static, F: Future<Output = Result<T, Error>> + 'static>(
    read: impl Fn() -> F + 'static,
) -> Loaded<Result<T, Error>> {
    let (resource, timer) = (Loaded::new(read), Timer::new());
    effect(move || {
        if matches!(*resource.read(), Some(Err(Error::Database))) {
            timer.set(RETRY_MS, move || resource.refetch());
        }
    });
    resource
}

pub fn progress() -> Loaded<Result<Progress, Error>> {
    keep_reading(|| library().progress())
}

/// The games to offer under Continue, the most recently played first.
pub fn unfinished() -> Vec<Summary> {
    store(|store| store.unfinished())
}

/// The settings, tracked like a signal.
pub fn settings() -> Settings {
    saves().settings.get()
}

pub fn settings_now() -> Settings {
    saves().settings.get_untracked()
}

pub fn change_settings(change: impl FnOnce(&mut Settings)) {
    let saved = store(|store| store.change_settings(change));
    reread_settings();
    report(saved);
}

pub fn reread_settings() {
    let stored = store(|store| store.settings());
    if stored != settings_now() {
        saves().settings.set(stored);
    }
}

/// Why something is not saved, tracked like a signal.
pub fn trouble() -> Option<Error> {
    saves().trouble.get()
}

/// Shows how a save went. A conflict with another tab stays until [`forget_conflict`], whatever else is saved.
pub fn report(saved: Result<(), Error>) {
    let (shown, trouble) = (untrack(trouble), saved.err());
    if shown != trouble && shown != Some(Error::ChangedElsewhere) {
        saves().trouble.set(trouble);
    }
}

/// For when the player leaves the game that another tab has moved on.
pub fn forget_conflict() {
    if untrack(trouble) == Some(Error::ChangedElsewhere) {
        saves().trouble.set(None);
        retry();
    }
}

impl Saves {
    /// Stops saving, and gives the crash screen the current game's record with the fault added to it.
    fn bug_report(&self, fault: &str) -> String {
        self.has_crashed.set(true);
        let (id, record) = self.current.borrow().clone();
        // The panic may have struck inside the store.
        let saved = match self.library.try_store() {
            Some(store) => store.reported_record(id),
            None => open_store().reported_record(id),
        };
        let mut report = saved.ok().or(record.map(|it| it.to_json())).unwrap_or_else(|| json!({}));
        report["fault"] = fault.into();
        report.to_string()
    }
}
