//! A guest's side of an online table. The visit is stored, so that a reload needs no tap.

use super::connection::{self, Outage, Role};
use crate::net::live::{Guest, Invitation, OnlineGuest, TableNews};
use crate::net::relay::Status;
use crate::platform::{random, time};
use crate::record::link;
use crate::session::Ms;
use crate::store::Visit;
use crate::ui::relays::Sockets;
use crate::ui::saves;

pub struct OnlineVisit {
    online: OnlineGuest,
    sockets: Sockets,
}

pub fn join(invitation: Invitation, name: String) {
    let visit = Visit { link: invitation.to_link(), name, key: random::number() };
    connection::end();
    saves::report(saves::store(|store| store.set_visit(Some(&visit))));
    resume();
}

/// The table that this device has joined, and not left.
pub fn stored() -> Option<(Invitation, Visit)> {
    let visit = saves::store(|store| store.visit())?;
    Some((Invitation::read(&link::open(&visit.link).ok()?).ok()?, visit))
}

pub fn resume() {
    if let Some((invitation, Visit { name, key, .. })) = stored() {
        let online = OnlineGuest::new(invitation, random::number(), time::now());
        let visit = OnlineVisit { online, sockets: Sockets::new(connection::pump) };
        connection::begin(Role::OnlineGuest(Box::new(visit)), Guest::new(&name, key));
    }
}

pub fn forget() {
    saves::report(saves::store(|store| store.set_visit(None)));
}

impl OnlineVisit {
    pub fn wake(&mut self, now: Ms) {
        self.sockets.reread_lists();
        self.online.wake(now);
    }

    pub fn pump(&mut self, guest: &mut Guest, now: Ms) -> Vec<TableNews> {
        self.sockets.deliver(&mut self.online.relays, now);
        let news = self.online.pump(guest, now);
        self.sockets.run_commands(&mut self.online.relays);
        guest.tick(now);
        news
    }

    pub fn outage(&self, guest: &Guest, now: Ms) -> Option<Outage> {
        if matches!(self.online.relays.status(), Status::Down(_)) {
            return Some(Outage::NoRelay);
        }
        (self.online.is_unanswered() || guest.host_is_silent(now)).then_some(Outage::HostIsSilent)
    }
}
