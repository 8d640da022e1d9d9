//! This tab's place at a live table. It outlives the screens, so that a look at the rules drops nobody.

use std::cell::RefCell;
use std::time::Duration;

use leptos::prelude::*;

use super::hosting::Hosting;
use super::visit::Visit;
use crate::live::{AnySight, Guest, Host, News, Play, Presence, Room};
use crate::platform::time;
use crate::record::{AnyRecord, either};
use crate::rules::{smokestack, stacked};
use crate::ui::kit::{announce, toast};
use crate::ui::route::Route;
use crate::ui::saves;

const TICK: Duration = Duration::from_millis(20);

thread_local! {
    static SESSION: RefCell<Option<Session>> = const { RefCell::new(None) };
    static REVISION: ArcRwSignal<usize> = ArcRwSignal::new(0);
}

pub enum Role {
    Host(Box<Hosting>),
    Guest(Visit),
}

/// What this device knows of the game on the table, beyond its view.
#[derive(Default)]
pub struct Seen {
    /// Differs for every game that this tab sits down to.
    pub number: usize,
    pub stacked_log: Vec<stacked::Event>,
    pub smokestack_log: Vec<smokestack::Event>,
    /// Why the last move failed, until the table has shown it. With the move, if it is taken back.
    refusal: Option<(Option<Play>, String)>,
    pub record: Option<AnyRecord>,
}

pub struct Session {
    pub role: Role,
    /// This device's player, on the host's device too.
    pub guest: Guest,
    pub seen: Seen,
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

/// Takes the place of any session before it.
pub fn begin(role: Role) {
    end();
    SESSION.set(Some(Session {
        role,
        guest: Guest::default(),
        seen: Seen::default(),
        trouble: None,
        ended: None,
        host_is_silent: false,
        newcomer: None,
        has_changed: true,
        greeted: None,
        ticker: set_interval_with_handle(|| drive(&mut |_| {}), TICK).ok(),
    }));
    drive(&mut |_| {});
}

pub fn end() {
    host(|host| host.close());
    SESSION.take().and_then(|session| session.ticker).inspect(|ticker| ticker.clear());
    REVISION.with(|revision| *revision.write() += 1);
}

/// Looks at the session, and again whenever it changes.
pub fn read<T>(look: impl FnOnce(&Session) -> Option<T>) -> Option<T> {
    REVISION.with(Track::track);
    peek(look)
}

pub fn peek<T>(look: impl FnOnce(&Session) -> Option<T>) -> Option<T> {
    SESSION.with_borrow(|session| look(session.as_ref()?))
}

/// Who is at the table, tracked.
pub fn room() -> Option<Room> {
    read(|session| session.guest.room().cloned())
}

pub fn is_at_a_table() -> bool {
    peek(|session| Some(session.guest.room().is_some() && session.ended.is_none())) == Some(true)
}

pub fn is_host() -> bool {
    peek(|session| session.hosting().map(drop)).is_some()
}

/// Changes the session, and has the screens follow.
pub fn change(mut act: impl FnMut(&mut Session)) {
    drive(&mut |session| {
        act(session);
        session.has_changed = true;
    });
}

/// Makes one of the host's decisions.
pub fn host(mut decide: impl FnMut(&mut Host)) {
    change(|session| {
        if let Role::Host(hosting) = &mut session.role {
            decide(&mut hosting.host);
        }
    });
}

/// Makes a move of this device's player.
pub fn play(mut make: impl FnMut(&mut Guest) -> Result<(), String>) {
    change(|session| {
        if let Err(reason) = make(&mut session.guest) {
            session.seen.refusal = Some((None, reason));
        }
    });
}

/// Each refusal once, tracked.
pub fn take_refusal() -> Option<(Option<Play>, String)> {
    REVISION.with(Track::track);
    SESSION.with_borrow_mut(|session| session.as_mut()?.seen.refusal.take())
}

/// Lets time pass, acts, and carries every message that follows.
pub fn drive(act: &mut dyn FnMut(&mut Session)) {
    let has_changed = SESSION.with_borrow_mut(|session| {
        let Some(session) = session else { return false };
        act(session);
        session.carry();
        std::mem::take(&mut session.has_changed)
    });
    if has_changed {
        REVISION.with(|revision| *revision.write() += 1);
    }
}

impl Session {
    pub fn hosting(&self) -> Option<&Hosting> {
        match &self.role {
            Role::Host(hosting) => Some(hosting),
            Role::Guest(_) => None,
        }
    }

    fn carry(&mut self) {
        let now = time::now();
        let mut news = Vec::from_iter(self.guest.tick(now));
        match &mut self.role {
            Role::Host(hosting) => news.extend(hosting.carry(&mut self.guest, now)),
            Role::Guest(visit) => {
                self.guest.take_outbox().iter().for_each(|bytes| visit.send(bytes));
                let is_silent = self.guest.room().is_some() && self.guest.host_is_silent(now);
                self.has_changed |= is_silent != self.host_is_silent;
                self.host_is_silent = is_silent;
            }
        }
        news.into_iter().for_each(|news| self.follow(news));
        self.give_up_on_late_guests(now);
    }

    pub fn follow(&mut self, news: News) {
        self.has_changed = true;
        match news {
            News::Room => self.greet(),
            News::Update(update) => {
                if update.is_recap {
                    // The lobby suggests the rules to a guest who waits, so it must fetch them back.
                    if matches!(Route::current(), Route::Rules(_)) {
                        Route::Guest.go();
                    }
                    self.seen = Seen { number: self.seen.number + 1, ..Seen::default() };
                }
                match update.sight {
                    AnySight::Stacked(sight) => self.seen.stacked_log.extend(sight.events),
                    AnySight::Smokestack(sight) => self.seen.smokestack_log.extend(sight.events),
                }
            }
            News::Refused { play: play @ Some(_), reason } => {
                self.seen.refusal = Some((play, reason))
            }
            News::Refused { reason, .. } if self.guest.room().is_none() => {
                self.ended = Some(reason)
            }
            News::Refused { reason, .. } => toast(&reason),
            News::Finished(mut record) => {
 record.about_mut().own_seat = Some(self.guest.room().map_or(0, |room| room.you));
                either!(&record, record => saves::save(record));
                self.seen.record = Some(record);
            }
            News::Farewell { reason } => self.ended = Some(reason),
        }
    }

    /// Tells a screen reader who has come or come back. Drops have a notice of their own.
    fn greet(&mut self) {
        let before = std::mem::replace(&mut self.greeted, self.guest.room().cloned());
        let (Some(before), Some(room)) = (before, &self.greeted) else { return };
        for (seat, member) in room.members.iter().enumerate() {
            let is_new = member.presence == Presence::Here && !before.members.contains(member);
            if is_new && seat != room.host {
                announce(&format!("{} is at the table.", member.player.name));
                if member.player.is_person() {
                    self.newcomer = Some(member.player.name.clone());
                }
            }
        }
    }
}
