//! This device's place at one table. It outlives the screens, so that a look at the rules drops nobody.

use super::hosting::Hosting;
use super::news::{Ending, LiveNews, Silence};
use super::peers::{PeerCommand, PeerEvent, PeerId};
use super::visit::{NearVisit, OnlineVisit};
use crate::net::Device;
use crate::net::live::{
    Farewell, Guest, Invitation, Offer, Presence, Room, Roster, TableNews, read_offer,
};
use crate::net::relay::{Heard, Relays, Status};
use crate::rules::Ms;
use crate::store::Error;

/// Calls that go unanswered for this long are worth a word.
const UNANSWERED: Ms = 4_000;
/// After this much more silence the host may have gone for good.
const GONE: Ms = 20_000;
/// An offer lapses unless it is heard again within this long.
const OFFER_LIFE: Ms = 12_000;
/// Reading an offer costs key exchanges, and anybody can replay one.
const OFFER_REST: Ms = 200;

pub enum Role {
    Host(Box<Hosting>),
    Near(NearVisit),
    Online(Box<OnlineVisit>),
    /// A guest whose visit has ended.
    Gone(Ending),
}

pub struct Table {
    pub role: Role,
    /// This device's player, on the host's device too.
    pub guest: Guest,
    /// Tells it from every other table that this page has been at.
    pub serial: u32,
    pub games_joined: usize,
    pub silence: Option<Silence>,
    /// The best table that is on offer in this one's place, and when that was last heard.
    offer: Option<(Offer, Ms)>,
    next_offer_read: Ms,
    /// The guest who last came, or came back.
    pub newcomer: Option<String>,
    /// The room as it was when its changes were last followed.
    known_room: Option<Room>,
    /// Whether it is only sending its last words, and stores nothing more.
    pub(super) is_parting: bool,
    /// Whether another tab has taken it over.
    pub(super) is_lost: bool,
    pub(super) has_changed: bool,
    pub(super) news: Vec<LiveNews>,
    commands: Vec<PeerCommand>,
}

impl Table {
    pub(super) fn new(role: Role, guest: Guest, serial: u32) -> Table {
        let (games_joined, silence, offer, next_offer_read, newcomer, known_room) =
            Default::default();
        let (is_parting, is_lost, news, commands) = Default::default();
        Table {
            role,
            guest,
            serial,
            games_joined,
            silence,
            offer,
            next_offer_read,
            newcomer,
            known_room,
            is_parting,
            is_lost,
            has_changed: true,
            news,
            commands,
        }
    }

    pub fn hosting(&self) -> Option<&Hosting> {
        if let Role::Host(hosting) = &self.role { Some(hosting) } else { None }
    }

    pub fn ending(&self) -> Option<Ending> {
        if let Role::Gone(ending) = self.role { Some(ending) } else { None }
    }

    /// `None` until this device has been admitted, and once it has gone.
    pub fn room(&self) -> Option<&Room> {
        self.guest.room().filter(|_| self.ending().is_none())
    }

    pub fn invitation(&self) -> Option<Invitation> {
        match &self.role {
            Role::Host(hosting) => Some(hosting.host.lobby.keys?.invitation),
            Role::Online(visit) => Some(visit.online.invitation),
            Role::Near(_) | Role::Gone(_) => None,
        }
    }

    /// Who is at an online table, and this device's secret there.
    pub(super) fn membership(&self) -> Option<(Roster, u64)> {
        match &self.role {
            Role::Host(hosting) => {
                Some((Roster::of(&hosting.host.room()), hosting.host.lobby.own_key))
            }
            Role::Online(it) => Some((it.visit.roster.clone()?, it.visit.key)),
            Role::Near(_) | Role::Gone(_) => None,
        }
    }

    /// A guest is shown it only while their own host is silent.
    pub fn offer(&self) -> Option<&Offer> {
        let is_shown = self.hosting().is_some()
            || matches!(self.silence, Some(Silence::Host | Silence::HostMayHaveGone));
        self.offer.as_ref().map(|it| &it.0).filter(|_| is_shown)
    }

    pub fn can_take_over(&self) -> bool {
        let is_member = matches!(&self.role, Role::Online(it) if it.visit.roster.is_some());
        is_member && self.silence == Some(Silence::HostMayHaveGone) && self.offer.is_none()
    }

    pub(super) fn topics(&self) -> Vec<String> {
        let own = match &self.role {
            Role::Host(hosting) => hosting.online.as_ref().map(|online| online.topic()),
            Role::Online(visit) => Some(visit.online.topic()),
            Role::Near(_) | Role::Gone(_) => None,
        };
        own.into_iter().chain(self.invitation().map(|it| it.offers_topic())).collect()
    }

    pub(super) fn wake(&mut self, now: Ms) {
        match &mut self.role {
            Role::Host(hosting) => {
                if let Some(online) = &mut hosting.online {
                    online.wake();
                }
            }
            Role::Online(visit) => {
                visit.online.excuse_host(now);
                visit.online.wake(&mut self.guest, now);
            }
            Role::Near(_) | Role::Gone(_) => {}
        }
    }

    pub(super) fn hear(&mut self, heard: &Heard, device: &mut Device) {
        let now = device.now;
        if let (Heard::Message { topic, payload, .. }, Some(invitation)) =
            (heard, self.invitation())
            && *topic == invitation.offers_topic()
        {
            return self.hear_offer(payload, invitation, now);
        }
        match &mut self.role {
            Role::Host(hosting) => {
                if let Some(online) = &mut hosting.online {
                    online.hear(heard, &mut hosting.host, now);
                }
            }
            Role::Online(visit) => {
                for news in visit.online.hear(heard, &mut self.guest, now) {
                    self.follow(news, device);
                }
            }
            Role::Near(_) | Role::Gone(_) => {}
        }
    }

    fn hear_offer(&mut self, payload: &[u8], invitation: Invitation, now: Ms) {
        let Some((roster, key)) = self.membership().filter(|_| now >= self.next_offer_read) else {
            return;
        };
        let Some(offer) = read_offer(payload, invitation, &roster, key) else {
            self.next_offer_read = now + OFFER_REST;
            return;
        };
        if self.offer.as_ref().is_none_or(|(known, _)| offer.succession >= known.succession) {
            self.has_changed |= self.offer.as_ref().is_none_or(|(known, _)| *known != offer);
            self.offer = Some((offer, now));
        }
    }

    pub(super) fn hear_peer(
        &mut self,
        (serial, line): PeerId,
        event: PeerEvent,
        device: &mut Device,
    ) {
        if serial != self.serial {
            return;
        }
        self.has_changed |= !matches!(event, PeerEvent::Message(_));
        match (&mut self.role, event) {
            (Role::Host(hosting), event) => {
                hosting.door.hear(line, event, &mut hosting.host, device.now)
            }
            (Role::Near(_), PeerEvent::Message(bytes)) => {
                if let Some(news) = self.guest.receive(&bytes, device.now) {
                    self.follow(news, device);
                }
            }
            (Role::Near(_), PeerEvent::Closed) => {
                self.end(Ending::Closed { was_admitted: self.guest.room().is_some() }, device)
            }
            (Role::Near(visit), event) => visit.hear(event, &mut self.guest),
            (Role::Online(_) | Role::Gone(_), _) => {}
        }
    }

    /// Lets time pass, and sends what is due.
    pub(super) fn advance(&mut self, relays: &mut Relays, device: &mut Device) {
        let (now, mut news) = (device.now, Vec::new());
        match &mut self.role {
            Role::Host(hosting) => {
                news = hosting.exchange(&mut self.guest, now);
                // It is saved before anything goes out, so nobody is told of a move that a reload would take back.
                match hosting.save(device) {
                    Some(Err(Error::ChangedElsewhere)) => self.is_lost = true,
                    saved => self.news.extend(saved.map(LiveNews::Saved)),
                }
                if !self.is_lost {
                    hosting.publish(relays, now);
                }
                self.has_changed |= hosting.door.tidy(&hosting.host, now);
            }
            Role::Near(visit) => {
                let outbox = self.guest.take_outbox().into_iter();
                visit.commands.extend(outbox.map(|bytes| PeerCommand::Send(visit.peer, bytes)));
            }
            Role::Online(visit) => {
                if relays.up().is_empty() {
                    visit.online.excuse_host(now);
                }
                visit.online.publish(relays, &mut self.guest, now);
            }
            Role::Gone(_) => return,
        }
        if self.hosting().is_none() {
            self.guest.tick(now);
        }
        for news in news {
            self.follow(news, device);
        }
        let silence = self.find_silence(relays.status(), now);
        self.has_changed |= std::mem::replace(&mut self.silence, silence) != silence;
        self.has_changed |= self.offer.take_if(|(_, heard)| now >= *heard + OFFER_LIFE).is_some();
    }

    fn find_silence(&self, status: Status, now: Ms) -> Option<Silence> {
        let is_silent = self.guest.host_is_silent(now);
        match (&self.role, status) {
            (Role::Near(_), _) => is_silent.then_some(Silence::Host),
            (_, Status::Down(outage)) => self.invitation().map(|_| Silence::NoRelay(outage)),
            (Role::Online(visit), _) => {
                match visit.online.unanswered_since().map(|since| now - since) {
                    _ if visit.has_moved => Some(Silence::HostMayHaveGone),
                    Some(GONE..) => Some(Silence::HostMayHaveGone),
                    Some(UNANSWERED..) => Some(Silence::Host),
                    _ => is_silent.then_some(Silence::Host),
                }
            }
            (Role::Host(_) | Role::Gone(_), _) => None,
        }
    }

    pub(super) fn next_wake(&self, relays: &Relays, now: Ms) -> Option<Ms> {
        let own = match &self.role {
            Role::Host(hosting) => Some(hosting.next_wake(relays)),
            Role::Near(_) => self.guest.next_wake(now),
            Role::Online(visit) => {
                let since = visit.online.unanswered_since().filter(|_| !relays.up().is_empty());
                let verdicts =
                    since.into_iter().flat_map(|since| [since + UNANSWERED, since + GONE]);
                let wakes = [visit.online.next_wake(relays), self.guest.next_wake(now)];
                wakes.into_iter().flatten().chain(verdicts.filter(|&due| due > now)).min()
            }
            Role::Gone(_) => return None,
        };
        own.into_iter().chain(self.offer.as_ref().map(|(_, heard)| heard + OFFER_LIFE)).min()
    }

    pub(super) fn take_commands(&mut self) -> Vec<PeerCommand> {
        match &mut self.role {
            Role::Host(hosting) => self.commands.append(&mut hosting.door.commands),
            Role::Near(visit) => self.commands.append(&mut visit.commands),
            Role::Online(_) | Role::Gone(_) => {}
        }
        std::mem::take(&mut self.commands)
    }

    /// Closes its direct connections, after whatever has been sent on them.
    pub(super) fn hang_up(&mut self) {
        match &mut self.role {
            Role::Host(hosting) => hosting.door.close(),
            Role::Near(visit) => visit.commands.push(PeerCommand::Close(visit.peer)),
            Role::Online(_) | Role::Gone(_) => {}
        }
        self.commands = self.take_commands();
    }

    fn follow(&mut self, news: TableNews, device: &mut Device) {
        self.has_changed = true;
        match news {
            TableNews::Room => self.follow_room(device),
            TableNews::Abandoned => {
                self.follow_room(device);
                self.news.extend(self.hosting().is_none().then_some(LiveNews::Abandoned));
            }
            TableNews::Seated => self.games_joined += 1,
            TableNews::Moved => {}
            TableNews::Refused(breach) if self.guest.room().is_none() => {
                self.end(Ending::Refused(breach), device)
            }
            TableNews::Refused(breach) => self.news.push(LiveNews::Refused(breach)),
            TableNews::Finished(record) => self.news.push(LiveNews::Finished(record)),
            TableNews::Farewell(farewell) => match &mut self.role {
                Role::Online(visit) if farewell == Farewell::Moved => visit.has_moved = true,
                _ => self.end(Ending::Farewell(farewell), device),
            },
            TableNews::Reacted(seat, reaction) => {
                let name = self.guest.room().map(|room| room.members[seat].name.clone());
                self.news.extend(name.map(|name| LiveNews::Reacted(name, reaction)));
            }
        }
    }

    fn end(&mut self, ending: Ending, device: &mut Device) {
        // The page that has taken the seat may be another tab, with the same stored visit.
        if self.keeps_visit() && ending != Ending::Farewell(Farewell::Replaced) {
            self.news.push(LiveNews::Saved(device.store.set_visit(None::<&()>)));
        }
        self.hang_up();
        (self.role, self.silence) = (Role::Gone(ending), None);
    }

    fn keeps_visit(&self) -> bool {
        matches!(&self.role, Role::Online(it) if !it.visit.name.is_empty()) && !self.is_parting
    }

    fn follow_room(&mut self, device: &mut Device) {
        let Some(room) = self.guest.room() else { return };
        let (roster, keeps_visit) = (Some(Roster::of(room)), self.keeps_visit());
        if let Role::Online(online) = &mut self.role
            && keeps_visit
            && std::mem::replace(&mut online.visit.roster, roster.clone()) != roster
        {
            self.news.push(LiveNews::Saved(device.store.set_visit(Some(&online.visit))));
        }
        let Some(before) = self.known_room.replace(room.clone()) else { return };
        if room.game != before.game && room.own_seat().is_some() {
            self.news.push(LiveNews::Begun);
        }
        let was_here = |name: &str| {
            before.members.iter().any(|it| it.name == name && it.presence == Presence::Here)
        };
        for (seat, member) in room.members.iter().enumerate() {
            if member.presence == Presence::Here && !was_here(&member.name) && seat != room.host {
                self.news.push(LiveNews::Arrived(member.name.clone()));
                if member.bot.is_none() {
                    self.newcomer = Some(member.name.clone());
                }
            }
        }
    }
}
