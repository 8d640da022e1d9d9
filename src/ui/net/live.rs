//! The live table that this page is at, as its screens read and change it.

use super::{drive, net};
use crate::net::Device;
use crate::net::live::{Host, Room};
use crate::net::tables::{Hosting, LiveNews, Role, Silence, Table, Tables};
use crate::platform::{clock, random};
use crate::record::{AnyRecord, either};
use crate::store::Error;
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::words::player_name;

/// Looks at the page's tables, and again whenever they change.
pub fn read_all<T>(look: impl FnOnce(&Tables) -> T) -> T {
    net().table_changed.track();
    look(&net().client.borrow().tables)
}

/// The same for the one that it is at.
pub fn read<T>(look: impl FnOnce(&Table) -> Option<T>) -> Option<T> {
    read_all(|tables| look(tables.at.as_ref()?))
}

pub fn peek<T>(look: impl FnOnce(&Table) -> Option<T>) -> Option<T> {
    untrack(|| read(look))
}

/// Who is at the table, tracked.
pub fn room() -> Option<Room> {
    read(|table| table.room().cloned())
}

/// Why nothing gets through just now, tracked.
pub fn silence() -> Option<Silence> {
    read(|table| table.silence)
}

pub fn is_at_a_table() -> bool {
    peek(|table| table.room().map(drop)).is_some()
}

pub fn is_host() -> bool {
    peek(|table| table.hosting().map(drop)).is_some()
}

/// The table's address, tracked. `None` once a guest's visit has ended.
pub fn route() -> Option<Route> {
    read(|table| match table.role {
        Role::Host(_) => Some(Route::Host(None)),
        Role::Near(_) | Role::Online(_) => Some(Route::Guest),
        Role::Gone(_) => None,
    })
}

pub fn act(act: impl FnOnce(&mut Tables, &mut Device)) {
    drive(|client, device| act(&mut client.tables, device));
}

pub fn change<T>(change: impl FnOnce(&mut Table) -> T) -> Option<T> {
    drive(|client, _| client.tables.change(change))
}

/// `None` unless this page is the host.
pub fn as_host<T>(act: impl FnOnce(&mut Hosting) -> T) -> Option<T> {
    change(
        |table| if let Role::Host(hosting) = &mut table.role { Some(act(hosting)) } else { None },
    )?
}

/// Makes one of the host's decisions.
pub fn decide(decide: impl FnOnce(&mut Host)) {
    as_host(|hosting| decide(&mut hosting.host));
}

pub fn deal() {
    let (id, number) = (random::number(), random::number());
    if let Some(Err(cause)) = as_host(|hosting| hosting.host.deal(id, number)) {
        toast(&cause.to_string());
    }
}

pub(super) fn follow(news: LiveNews) {
    match news {
        LiveNews::Begun => {
            if let Some(table) = route() {
                table.go();
            }
        }
        LiveNews::Abandoned => toast(&t!("live-ended-by-host")),
        LiveNews::Arrived(name) => announce(&t!("live-arrived", name = player_name(&name))),
        LiveNews::Reacted(name, reaction) => {
            if saves::settings_now().reactions {
                toast(&t!(
                    "reaction-from",
                    name = player_name(&name),
                    reaction = reaction.to_string()
                ));
            }
        }
        LiveNews::Refused(breach) => toast(&breach.to_string()),
        LiveNews::Unreadable(cause) => toast(&cause.to_string()),
        LiveNews::Saved(saved) => saves::report(saved),
        LiveNews::Finished(record) => spawn_local(save_once(record)),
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
        saves::report(saves::store(|store| store.count_seat(&record, seat, clock::now())));
    }
}
