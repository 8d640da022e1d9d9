//! The live tables of one page: the one that it is at, one whose invitation it is showing, and one that it is leaving.

mod door;
mod hosting;
mod news;
mod peers;
mod table;
mod visit;

pub use door::BadReply;
pub use hosting::Hosting;
pub use news::{Ending, LiveNews, Silence};
pub use peers::{PeerCommand, PeerEvent, PeerId, PeerTrouble};
pub use table::{Role, Table};
pub use visit::Visit;

use super::Device;
use super::keys::random_bytes;
use super::live::{
    Farewell, Guest, Host, Introduction, Invitation, OnlineGuest, Signal, TableKeys, Unreadable,
};
use super::relay::{Heard, Relays};
use crate::players::{Player, Unnamed};
use crate::record::Secret;
use crate::rules::{GameKind, Ms};
use crate::session::new_game::short_game;
use crate::store::Store;
use visit::{NearVisit, OnlineVisit};

/// How long a table that has been left goes on sending its last words.
const PARTING: Ms = 1_000;

#[derive(Default)]
pub struct Tables {
    pub at: Option<Table>,
    pub invited: Option<Table>,
    parting: Option<(Table, Ms)>,
    has_changed: bool,
    news: Vec<LiveNews>,
    commands: Vec<PeerCommand>,
}

fn random_serial() -> u32 {
    u32::from_be_bytes(random_bytes())
}

fn random_key() -> u64 {
    u64::from_be_bytes(random_bytes()).max(1)
}

pub fn host_name(typed: &str) -> String {
    Player::typed(typed, Unnamed::Host).name
}

/// The table that this device has hosted and not closed, with the text of its save.
pub fn saved_table(store: &Store, now: Ms) -> Result<Option<(Host, String)>, Unreadable> {
    let (name, mut found) = (host_name(&store.settings().name), Ok(None));
    for text in store.live_tables() {
        match Host::resume(&text, &name, now) {
            Ok(host) => return Ok(Some((host, text))),
            Err(cause) => found = Err(cause),
        }
    }
    found
}

impl Tables {
    pub fn is_host(&self) -> bool {
        self.at.as_ref().is_some_and(|table| table.hosting().is_some())
    }

    /// Takes up the saved table, or opens one, unless this page holds one.
    pub fn host(&mut self, device: &mut Device) {
        if self.is_host() {
            return;
        }
        self.leave(device);
        let saved = saved_table(device.store, device.now);
        self.news.extend(saved.as_ref().err().copied().map(LiveNews::Unreadable));
        let (host, text) = saved.ok().flatten().unzip();
        let name = host_name(&device.store.settings().name);
        let fresh = || Host::new(random_serial(), &name, short_game(GameKind::Stacked), device.now);
        self.sit_as_host(host.unwrap_or_else(fresh), text, device);
    }

    fn sit_as_host(&mut self, mut host: Host, saved: Option<String>, device: &Device) {
        host.ensure_own_key(random_key());
        let serial = random_serial();
        let role = Role::Host(Box::new(Hosting::new(host, saved, serial)));
        self.sit(Table::new(role, Guest::default(), serial), device);
    }

    fn sit(&mut self, table: Table, device: &Device) {
        self.let_go();
        self.at = Some(table);
        self.introduce(device.store);
    }

    /// Tells the table of the player's face, and of the games that are new to them.
    pub fn introduce(&mut self, store: &Store) {
        let Some(table) = &mut self.at else { return };
        let settings = store.settings();
        table.guest.introduce(Introduction {
            face: settings.face,
            is_new: GameKind::ALL.map(|it| settings.is_new_to(it)),
        });
    }

    /// Lets the page change the table that it is at.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Table) -> T) -> Option<T> {
        self.has_changed = true;
        self.at.as_mut().map(change)
    }

    /// Asks what an online invitation leads to. `None` stops that.
    pub fn look_at(&mut self, invitation: Option<Invitation>, device: &mut Device) {
        self.invited = invitation.map(|invitation| {
            // The same browser always has the same secret at one table, and no two tables learn the same one.
            let known = Visit::stored(device.store).filter(|it| it.0.secret == invitation.secret);
            let hash = device
                .store
                .identity(Secret::random())
                .derive("seat key", &invitation.secret.0.to_be_bytes());
            let key = known
                .map_or(u64::from_be_bytes(*hash.first_chunk().expect("32 bytes")).max(1), |it| {
                    it.1.key
                });
            visiting(
                invitation,
                Visit { link: invitation.to_link(), name: String::new(), key, roster: None },
                device.now,
            )
        });
        self.has_changed = true;
    }

    /// Asks for a seat at the table whose invitation is showing.
    pub fn join(&mut self, name: &str, device: &mut Device) {
        let Some(mut table) = self.invited.take() else { return };
        self.leave(device);
        if let Role::Online(online) = &mut table.role {
            online.visit.name = name.into();
            self.news.push(LiveNews::Saved(device.store.set_visit(Some(&online.visit))));
            table.guest.join_as(name);
        }
        self.sit(table, device);
    }

    /// Goes back to the online table that this device has joined, if there is one.
    pub fn resume_visit(&mut self, device: &mut Device) {
        if let Some((invitation, visit)) = Visit::stored(device.store) {
            self.sit(visiting(invitation, visit, device.now), device);
        }
    }

    /// Answers an invitation in the same room.
    pub fn join_near(&mut self, invitation: Signal, name: &str, device: &mut Device) {
        let (key, serial) =
            (device.store.live_key(invitation.table, random_key()), random_serial());
        self.leave(device);
        self.sit(
            Table::new(
                Role::Near(NearVisit::new(invitation, serial)),
                Guest::new(name, key),
                serial,
            ),
            device,
        );
    }

    /// Opens a table that carries on the evening of a host who has gone.
    pub fn take_over(&mut self, device: &mut Device) {
        let Some(table) = self.at.as_ref().filter(|table| table.can_take_over()) else { return };
        let (Some((roster, key)), Some(invitation)) = (table.membership(), table.invitation())
        else {
            return;
        };
        let mut host = Host::inherit(random_serial(), &roster, key, device.now);
        host.lobby.keys = Some(TableKeys::following(invitation));
        self.news.push(LiveNews::Saved(device.store.set_visit(None::<&Visit>)));
        self.sit_as_host(host, None, device);
    }

    /// Goes over to the table that is on offer.
    pub fn follow_offer(&mut self, device: &mut Device) {
        let Some(table) = &self.at else { return };
        let (Some(offer), Some((roster, key))) = (table.offer().cloned(), table.membership())
        else {
            return;
        };
        let name = roster.members[roster.you].name.clone();
        let visit = Visit { link: offer.invitation.to_link(), name, key, roster: Some(roster) };
        if self.is_host() {
            self.part(Farewell::Moved, device);
        }
        self.news.push(LiveNews::Saved(device.store.set_visit(Some(&visit))));
        self.resume_visit(device);
    }

    /// Leaves the table for good, or closes it.
    pub fn leave(&mut self, device: &mut Device) {
        self.part(Farewell::Closed, device);
    }

    fn part(&mut self, farewell: Farewell, device: &mut Device) {
        let Some(mut table) = self.at.take() else { return };
        match &mut table.role {
            Role::Host(hosting) => {
                hosting.host.close(farewell);
                self.news.extend(hosting.save(device).map(LiveNews::Saved));
            }
            Role::Online(_) => {
                table.guest.leave();
                self.news.push(LiveNews::Saved(device.store.set_visit(None::<&Visit>)));
            }
            Role::Near(_) | Role::Gone(_) => table.guest.leave(),
        }
        (table.is_parting, self.has_changed) = (true, true);
        if let Some((earlier, _)) = self.parting.replace((table, device.now + PARTING)) {
            self.drop_table(earlier);
        }
    }

    /// Drops the table and tells nobody, so that another tab can carry on.
    pub fn let_go(&mut self) {
        if let Some(table) = self.at.take() {
            self.drop_table(table);
        }
        self.has_changed = true;
    }

    fn drop_table(&mut self, mut table: Table) {
        table.hang_up();
        self.commands.extend(table.take_commands());
    }

    fn all(&self) -> impl Iterator<Item = &Table> {
        self.at.iter().chain(&self.invited).chain(self.parting.iter().map(|it| &it.0))
    }

    fn all_mut(&mut self) -> impl Iterator<Item = &mut Table> {
        self.at
            .iter_mut()
            .chain(&mut self.invited)
            .chain(self.parting.iter_mut().map(|it| &mut it.0))
    }

    pub(super) fn topics(&self) -> impl Iterator<Item = String> {
        self.all().flat_map(Table::topics)
    }

    pub(super) fn wake(&mut self, now: Ms) {
        for table in self.all_mut() {
            table.wake(now);
        }
    }

    pub(super) fn hear(&mut self, heard: &Heard, device: &mut Device) {
        for table in self.all_mut() {
            table.hear(heard, device);
        }
    }

    pub(super) fn hear_peer(&mut self, peer: PeerId, event: PeerEvent, device: &mut Device) {
        if let Some(table) = &mut self.at {
            table.hear_peer(peer, event, device);
        }
    }

    pub(super) fn advance(&mut self, relays: &mut Relays, device: &mut Device) {
        for table in self.all_mut() {
            table.advance(relays, device);
        }
        if self.at.as_ref().is_some_and(|table| table.is_lost) {
            self.let_go();
        }
        if let Some((table, _)) = self.parting.take_if(|(_, until)| device.now >= *until) {
            self.drop_table(table);
        }
    }

    pub(super) fn next_wake(&self, relays: &Relays, now: Ms) -> Option<Ms> {
        let wakes = self.all().filter_map(|table| table.next_wake(relays, now));
        wakes.chain(self.parting.as_ref().map(|it| it.1)).min()
    }

    pub(super) fn take_commands(&mut self) -> Vec<PeerCommand> {
        let mut commands = std::mem::take(&mut self.commands);
        commands.extend(self.all_mut().flat_map(Table::take_commands));
        commands
    }

    pub(super) fn take_news(&mut self) -> Vec<LiveNews> {
        let mut news = std::mem::take(&mut self.news);
        news.extend(self.at.iter_mut().flat_map(|table| std::mem::take(&mut table.news)));
        news
    }

    /// Whether the screens need to look again.
    pub fn take_change(&mut self) -> bool {
        let mut has_changed = std::mem::take(&mut self.has_changed);
        for table in self.all_mut() {
            has_changed |= std::mem::take(&mut table.has_changed);
        }
        has_changed
    }
}

fn visiting(invitation: Invitation, visit: Visit, now: Ms) -> Table {
    let guest = Guest::new(&visit.name, visit.key);
    let online = OnlineVisit { online: OnlineGuest::new(invitation, now), visit, has_moved: false };
    Table::new(Role::Online(Box::new(online)), guest, random_serial())
}
