//! Keeps a live table in step with the page: with its other tabs, its reloads, its settings and its title.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::net::live;
use super::table::preferences;
use super::{notices, saves};
use crate::net::tables::{Role, Tables, saved_table};
use crate::platform::tabs::{self, Tabs};
use crate::platform::{dom, time};
use crate::ui::prelude::*;

/// A tab that is idle answers well within this. One that sleeps lets go when it wakes.
const PATIENCE: Duration = Duration::from_millis(300);

/// What a tab remembers through a reload.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Side {
    Host,
    Guest,
}

/// What the tabs of one browser say to each other.
#[derive(PartialEq, Serialize, Deserialize)]
pub enum TabMessage {
    WhoHosts,
    IHost,
    /// The sender holds the table from now on.
    LetGo,
    /// A guest's reply that was opened in the sender.
    Reply(String),
    ReplyTaken(Result<(), String>),
}

pub fn keep_in_step() {
    // A guest in the same room cannot come back by itself.
    let side = memo(|| {
        live::read(|table| match table.role {
            Role::Host(_) => Some(Side::Host),
            Role::Online(_) => Some(Side::Guest),
            Role::Near(_) | Role::Gone(_) => None,
        })
    });
    let other_tabs = StoredValue::new_local(None);
    let mut last = None;
    effect(move || {
        let side = side.get();
        // The note of a tab that has just been reloaded must stay until it is back at its table.
        if std::mem::replace(&mut last, side) != side {
            tabs::set_note(side);
        }
        let others = (side == Some(Side::Host)).then(|| Tabs::listen(hear_tab));
        if let Some(others) = &others {
            others.tell(&TabMessage::LetGo);
        }
        other_tabs.set_value(others);
    });
    let serial = memo(|| live::read(|table| table.room().map(|_| table.serial)));
    effect(move || {
        let (preferences, is_at_a_table) = (preferences(), serial.read().is_some());
        notices::hold_updates(is_at_a_table);
        time::keep_pace_when_hidden(is_at_a_table);
        if is_at_a_table {
            live::act(|tables, device| tables.introduce(device.store));
            live::decide(|host| host.preferences = preferences);
        }
    });
    resume();
}

/// After a reload, takes this tab back to the table that it was at, whichever screen is showing.
fn resume() {
    match (tabs::note(), Route::current()) {
        (Some(Side::Host), Route::Host(_)) | (None, _) => {}
        // A duplicated tab has the same note as a reloaded one, so it must ask.
        (Some(Side::Host), _) => ask_other_tabs(|is_held| {
            if !is_held && saves::store(|store| matches!(saved_table(store, 0), Ok(Some(_)))) {
                live::act(Tables::host);
            }
        }),
        (Some(Side::Guest), _) => live::act(Tables::resume_visit),
    }
}

/// Tells `then` whether another tab holds a table.
pub fn ask_other_tabs(then: impl FnOnce(bool) + 'static) {
    let is_held = Rc::new(Cell::new(false));
    let heard = is_held.clone();
    let others = Tabs::listen(move |message: TabMessage| {
        heard.set(heard.get() || message == TabMessage::IHost);
        None
    });
    others.tell(&TabMessage::WhoHosts);
    let finish = move || {
        drop(others);
        then(is_held.get());
    };
    set_timeout(finish, PATIENCE);
}

fn hear_tab(message: TabMessage) -> Option<TabMessage> {
    match message {
        TabMessage::WhoHosts => return Some(TabMessage::IHost),
        TabMessage::Reply(text) => return Some(TabMessage::ReplyTaken(take_reply(&text))),
        TabMessage::LetGo => live::act(|tables, _| tables.let_go()),
        TabMessage::IHost | TabMessage::ReplyTaken(_) => {}
    }
    None
}

/// Admits the guest whose reply is in `text`, or says why not.
pub fn take_reply(text: &str) -> Result<(), String> {
    let taken = live::as_host(|hosting| hosting.take_reply(text, time::now()));
    taken.ok_or_else(|| t!("reply-other-table"))?.map_err(|cause| cause.to_string())
}

/// The id of the message that a hidden tab's title is to carry.
pub fn title_call() -> Memo<Option<&'static str>> {
    let is_hidden = RwSignal::new(document().hidden());
    dom::listen("visibilitychange", move |_| is_hidden.set(document().hidden()));
    let game = memo(|| live::read(|table| table.room().filter(|_| table.guest.is_playing())?.game));
    let seen = RwSignal::new(None);
    effect(move || {
        if !is_hidden.get() {
            seen.set(game.get());
        }
    });
    memo(move || match live::read(|table| table.room().map(|_| table.guest.is_to_move())) {
        _ if !is_hidden.get() => None,
        Some(true) => Some("title-your-turn"),
        _ => (game.get().is_some() && game.get() != seen.get()).then_some("title-game-begun"),
    })
}
