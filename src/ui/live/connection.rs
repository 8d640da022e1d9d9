//! This tab's place at a live table. It outlives the screens, so that a look at the rules drops nobody.

use std::cell::RefCell;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::hosting::Hosting;
use super::online_visit::{self, OnlineVisit};
use super::visit::RoomVisit;
use crate::net::live::{Farewell, Guest, Host, Presence, Room, TableNews};
use crate::platform::{tabs, time};
use crate::record::{AnyRecord, either};
use crate::store::Error;
use crate::ui::prelude::*;
use crate::ui::{notices, saves};
use crate::words::player_name;

const TICK: Duration = Duration::from_millis(20);

thread_local! {
    static CONNECTION: RefCell<Option<Connection>> = const { RefCell::new(None) };
    static CHANGED: ArcTrigger = ArcTrigger::new();
}

pub enum Role {
    Host(Box<Hosting>),
    /// In the same room.
    Guest(RoomVisit),
    OnlineGuest(Box<OnlineVisit>),
    /// A guest whose visit has ended.
    Gone,
}

/// What a tab remembers through a reload.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Side {
    Host,
    Guest,
}

impl Side {
    pub fn route(self) -> Route {
        if self == Side::Host { Route::Host(None) } else { Route::Guest }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Outage {
    NoRelay,
    HostIsSilent,
}

/// Why a guest is no longer at the table.
#[derive(Clone, PartialEq)]
pub enum Ending {
    Farewell(Farewell),
    /// In words.
    Fault(String),
}

pub struct Connection {
    pub role: Role,
    /// This device's player, on the host's device too.
    pub guest: Guest,
    pub games_joined: usize,
    /// Why the last attempt to connect in the same room went wrong.
    pub trouble: Option<String>,
    pub ended: Option<Ending>,
    outage: Option<Outage>,
    /// The guest who last came, or came back.
    pub newcomer: Option<String>,
    /// Whether the screens need to look again.
    pub has_changed: bool,
    /// The room as it was when its changes were last followed.
    known_room: Option<Room>,
    ticker: Option<IntervalHandle>,
}

/// Takes the place of any connection before it.
pub fn begin(role: Role, guest: Guest) {
    let_go();
    let connection = Connection {
        role,
        guest,
        games_joined: 0,
        trouble: None,
        ended: None,
        outage: None,
        newcomer: None,
        has_changed: true,
        known_room: None,
        ticker: set_interval_with_handle(pump, TICK).ok(),
    };
    // A guest in the same room cannot come back by itself.
    tabs::set_note(connection.visit().is_none().then(|| connection.side()));
    CONNECTION.set(Some(connection));
    pump();
}

/// Leaves the table for good, or closes it.
pub fn end() {
    change(|connection| match &mut connection.role {
        Role::Host(hosting) => hosting.host.close(),
        Role::Guest(_) | Role::Gone => connection.guest.leave(),
        Role::OnlineGuest(_) => {
            connection.guest.leave();
            online_visit::forget();
        }
    });
    let_go();
}

/// Drops the connection and tells nobody, so that another tab can carry on.
pub fn let_go() {
    if let Some(connection) = CONNECTION.take() {
        if let Some(ticker) = connection.ticker {
            ticker.clear();
        }
        tabs::set_note(None::<Side>);
        notify();
    }
}

/// The page is visible or online again, or the player's relays have changed.
pub fn wake() {
    drive(|connection| match &mut connection.role {
        Role::Host(hosting) => hosting.wake(time::now()),
        Role::OnlineGuest(visit) => visit.wake(time::now()),
        Role::Guest(_) | Role::Gone => {}
    });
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

/// Why nothing gets through just now, tracked.
pub fn outage() -> Option<Outage> {
    read(|connection| connection.outage)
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
pub fn pump() {
    drive(|_| {});
}

/// Acts, and then carries every message that follows.
pub fn drive(act: impl FnOnce(&mut Connection)) {
    let has_changed = CONNECTION.with_borrow_mut(|connection| {
        let Some(connection) = connection else { return false };
        untrack(|| {
            act(connection);
            connection.pump();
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

    pub fn side(&self) -> Side {
        if self.hosting().is_some() { Side::Host } else { Side::Guest }
    }

    fn pump(&mut self) {
        let (now, guest) = (time::now(), &mut self.guest);
        let (news, outage) = match &mut self.role {
            Role::Host(hosting) => (hosting.pump(guest, now), hosting.outage()),
            Role::OnlineGuest(visit) => (visit.pump(guest, now), visit.outage(guest, now)),
            Role::Guest(visit) => {
                guest.tick(now);
                for bytes in guest.take_outbox().iter() {
                    visit.send(bytes);
                }
                (Vec::new(), guest.host_is_silent(now).then_some(Outage::HostIsSilent))
            }
            Role::Gone => return,
        };
        self.has_changed |= std::mem::replace(&mut self.outage, outage) != outage;
        for news in news {
            self.follow(news);
        }
        self.mention_late_guests(now);
    }

    pub fn follow(&mut self, news: TableNews) {
        self.has_changed = true;
        match news {
            TableNews::Room => self.follow_room(),
            TableNews::Abandoned => {
                self.follow_room();
                if self.side() == Side::Guest {
                    toast(&t!("live-ended-by-host"));
                }
            }
            TableNews::Seated => self.games_joined += 1,
            TableNews::Moved => {}
            TableNews::Refused(breach) if self.guest.room().is_none() => {
                self.finish(Ending::Fault(breach.to_string()))
            }
            TableNews::Refused(breach) => toast(&breach.to_string()),
            TableNews::Finished(record) => spawn_local(save_once(record)),
            TableNews::Farewell(farewell) => self.finish(Ending::Farewell(farewell)),
            TableNews::Reacted(seat, reaction) => {
                let member = self.guest.room().and_then(|room| room.members.get(seat));
                if let Some(member) = member.filter(|_| saves::settings_now().reactions) {
                    let (name, words) = (player_name(&member.name), reaction.to_string());
                    toast(&t!("reaction-from", name = name, reaction = words));
                }
            }
        }
    }

    /// Ends a guest's visit.
    pub fn finish(&mut self, ending: Ending) {
        let is_online = matches!(self.role, Role::OnlineGuest(_));
        // The page that has taken the seat may be another tab, with the same stored visit.
        if is_online && ending != Ending::Farewell(Farewell::Replaced) {
            online_visit::forget();
        }
        tabs::set_note(None::<Side>);
        (self.role, self.ended) = (Role::Gone, Some(ending));
    }

    /// Fetches the player to a new game, and tells a screen reader who has come. Drops have a notice of their own.
    fn follow_room(&mut self) {
        let before = std::mem::replace(&mut self.known_room, self.guest.room().cloned());
        let (Some(before), Some(room)) = (before, &self.known_room) else { return };
        if room.game != before.game && room.own_seat().is_some() {
            self.side().route().go();
        }
        let was_here = |name: &str| {
            before.members.iter().any(|it| it.name == name && it.presence == Presence::Here)
        };
        for (seat, member) in room.members.iter().enumerate() {
            if member.presence == Presence::Here && !was_here(&member.name) && seat != room.host {
                announce(&t!("live-arrived", name = player_name(&member.name)));
                if member.bot.is_none() {
                    self.newcomer = Some(member.name.clone());
                }
            }
        }
    }
}

/// The host tells the result again after each new connection.
async fn save_once(mut record: AnyRecord) {
    // If the database has it after all, the two copies merge.
    if !matches!(saves::load(record.about().id).await, Err(Error::Missing | Error::Database)) {
        return;
    }
    let seat = record.about_mut().own_seat.take();
    either!(&record, record => saves::save(record));
    if let Some(seat) = seat {
        saves::report(saves::store(|store| {
            store.count_seat(&record, seat, crate::platform::clock::now())
        }));
    }
}
