//! This tab's place at a live table. It outlives the screens, so that a look at the rules drops nobody.

use std::cell::RefCell;
use std::time::Duration;

use leptos::prelude::*;

use super::hosting::Hosting;
use super::visit::Visit;
use crate::live::{Guest, Host, News, Presence, Room};
use crate::platform::time;
use crate::record::{AnyRecord, either};
use crate::ui::kit::{announce, toast};
use crate::ui::route::Route;
use crate::ui::{notices, saves};
use crate::words::t;

const TICK: Duration = Duration::from_millis(20);

thread_local! {
    static CONNECTION: RefCell<Option<Connection>> = const { RefCell::new(None) };
    static CHANGED: ArcTrigger = ArcTrigger::new();
}

pub enum Role {
    Host(Box<Hosting>),
    Guest(Visit),
}

pub struct Connection {
    pub role: Role,
    /// This device's player, on the host's device too.
    pub guest: Guest,
    pub games_joined: usize,
    /// Why the last attempt to connect went wrong.
    pub trouble: Option<String>,
    /// Why this device is no longer at the table.
    pub ended: Option<String>,
    pub host_is_silent: bool,
    /// The guest who last came, or came back.
    pub newcomer: Option<String>,
    /// Whether the screens need to look again.
    pub has_changed: bool,
    /// Who was there when comings and goings were last announced.
    greeted: Option<Room>,
    ticker: Option<IntervalHandle>,
}

/// Takes the place of any connection before it.
pub fn begin(role: Role) {
    end();
    CONNECTION.set(Some(Connection {
        role,
        guest: Guest::default(),
        games_joined: 0,
        trouble: None,
        ended: None,
        host_is_silent: false,
        newcomer: None,
        has_changed: true,
        greeted: None,
        ticker: set_interval_with_handle(carry, TICK).ok(),
    }));
    carry();
}

pub fn end() {
    host(Host::close);
    CONNECTION.take().and_then(|connection| connection.ticker).inspect(|ticker| ticker.clear());
    notify();
}

fn notify() {
    notices::hold_updates(is_at_a_table());
    CHANGED.with(Notify::notify);
}

/// Looks at the connection, and again whenever it changes.
pub fn read<T>(look: impl FnOnce(&Connection) -> Option<T>) -> Option<T> {
    CHANGED.with(Track::track);
    peek(look)
}

pub fn peek<T>(look: impl FnOnce(&Connection) -> Option<T>) -> Option<T> {
    CONNECTION.with_borrow(|connection| look(connection.as_ref()?))
}

/// Who is at the table, tracked.
pub fn room() -> Option<Room> {
    read(|connection| connection.guest.room().cloned())
}

/// Tracked.
pub fn host_is_silent() -> bool {
    read(|connection| Some(connection.host_is_silent)) == Some(true)
}

pub fn is_at_a_table() -> bool {
    peek(|connection| Some(connection.guest.room().is_some() && connection.ended.is_none()))
        == Some(true)
}

pub fn is_host() -> bool {
    peek(|connection| connection.hosting().map(drop)).is_some()
}

/// Changes the connection, and has the screens follow.
pub fn change(act: impl FnOnce(&mut Connection)) {
    drive(|connection| {
        act(connection);
        connection.has_changed = true;
    });
}

/// Makes one of the host's decisions.
pub fn host(decide: impl FnOnce(&mut Host)) {
    change(|connection| {
        if let Role::Host(hosting) = &mut connection.role {
            decide(&mut hosting.host);
        }
    });
}

/// Lets time pass, and carries every message that is waiting.
pub fn carry() {
    drive(|_| {});
}

/// Acts, and then carries every message that follows.
pub fn drive(act: impl FnOnce(&mut Connection)) {
    let has_changed = CONNECTION.with_borrow_mut(|connection| {
        let Some(connection) = connection else { return false };
        untrack(|| {
            act(connection);
            connection.carry();
        });
        std::mem::take(&mut connection.has_changed)
    });
    if has_changed {
        notify();
    }
}

impl Connection {
    pub fn hosting(&self) -> Option<&Hosting> {
        if let Role::Host(hosting) = &self.role { Some(hosting) } else { None }
    }

    fn carry(&mut self) {
        let now = time::now();
        match &mut self.role {
            Role::Host(hosting) => {
                hosting.carry(&mut self.guest, now).into_iter().for_each(|news| self.follow(news))
            }
            Role::Guest(visit) => {
                self.guest.tick(now);
                self.guest.take_outbox().iter().for_each(|bytes| visit.send(bytes));
                let is_silent = self.guest.host_is_silent(now);
                self.has_changed |=
                    std::mem::replace(&mut self.host_is_silent, is_silent) != is_silent;
            }
        }
        self.give_up_on_late_guests(now);
    }

    pub fn follow(&mut self, news: News) {
        self.has_changed = true;
        match news {
            News::Room => self.greet(),
            News::Seated => {
                // The lobby suggests the rules to a guest who waits, so it must fetch them back.
                if matches!(Route::current(), Route::RulesOf(_)) {
                    Route::Guest.go();
                }
                self.games_joined += 1;
            }
            News::Moved => {}
            News::Refused(breach) if self.guest.room().is_none() => {
                self.ended = Some(breach.to_string())
            }
            News::Refused(breach) => toast(&breach.to_string()),
            News::Finished(record) => save_finished(record),
            News::Farewell(farewell) => self.ended = Some(farewell.to_string()),
        }
    }

    /// Tells a screen reader who has come or come back. Drops have a notice of their own.
    fn greet(&mut self) {
        let before = std::mem::replace(&mut self.greeted, self.guest.room().cloned());
        let (Some(before), Some(room)) = (before, &self.greeted) else { return };
        for (seat, member) in room.members.iter().enumerate() {
            if member.presence == Presence::Here
                && !before.members.contains(member)
                && seat != room.host
            {
                announce(&t!("live-arrived", name = &member.name));
                if member.bot.is_none() {
                    self.newcomer = Some(member.name.clone());
                }
            }
        }
    }
}

fn save_finished(mut record: AnyRecord) {
    let seat = record.about_mut().own_seat.take();
    either!(&record, record => saves::save(record));
    if let Some(seat) = seat {
        saves::report(saves::store(|store| store.count_seat(&record, seat, saves::now())));
    }
}
