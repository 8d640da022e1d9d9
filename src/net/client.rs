//! A page's one end of the network. After any call, [`advance`](Client::advance) it, carry out its commands, and
//! call again at its next wake.

use super::Device;
use super::mailbox::{Delivery, Mailboxes, PostNews};
use super::relay::{
    Address, BadRelays, Finding, Relays, SocketCommand, SocketEvent, SocketId, Trial, read_relays,
};
use super::tables::{LiveNews, PeerCommand, PeerEvent, PeerId, Tables};
use crate::net::keys::random_bytes;
use crate::record::AnyRecord;
use crate::rules::Ms;

/// The wait before asking again for a list that could not be fetched.
const FETCH_REST: Ms = 15_000;
/// Each trial numbers its sockets from a multiple of this.
const TRIAL_SOCKETS: SocketId = 1 << 20;

pub enum Event {
    Socket(SocketId, SocketEvent),
    Peer(PeerId, PeerEvent),
    /// The text of the site's `relays.txt`, or `None` if it could not be had.
    RelayList(Option<String>),
    /// Games or the player's relays may have been saved, deleted or imported.
    Stored,
    /// The page is visible again.
    Woke,
    Offline(bool),
}

#[derive(Debug, PartialEq)]
pub enum Command {
    Socket(SocketCommand),
    Peer(PeerCommand),
    FetchRelayList,
}

/// What the page may have to tell its player.
#[derive(Debug, PartialEq)]
pub enum News {
    Post(PostNews),
    Live(LiveNews),
    BadRelayList(BadRelays),
}

pub struct Client {
    relays: Relays,
    /// `None` until it has been asked for. A failed fetch takes nothing away.
    site_list: Option<Vec<Address>>,
    fetch_at: Option<Ms>,
    mailboxes: Mailboxes,
    pub tables: Tables,
    /// The relays that the player has asked to have tested.
    trials: Vec<Trial>,
    trials_made: SocketId,
    commands: Vec<Command>,
    news: Vec<News>,
    now: Ms,
}

impl Client {
    /// `seed` must differ between devices.
    pub fn new(seed: u64, now: Ms) -> Client {
        let (site_list, mailboxes, tables, trials, trials_made, commands, news) =
            Default::default();
        Client {
            relays: Relays::new(seed, now),
            site_list,
            fetch_at: Some(now),
            mailboxes,
            tables,
            trials,
            trials_made,
            commands,
            news,
            now,
        }
    }

    pub fn handle(&mut self, event: Event, device: &mut Device) {
        let now = device.now;
        match event {
            Event::Socket(socket, event) => {
                let trial = self.trials.iter_mut().find(|trial| trial.relays.has_socket(socket));
                trial
                    .map_or(&mut self.relays, |trial| &mut trial.relays)
                    .on_socket(socket, event, now);
            }
            Event::Peer(peer, event) => self.tables.hear_peer(peer, event, device),
            Event::RelayList(text) => {
                let known = self.site_list.get_or_insert_default();
                if let Some((list, fault)) = text.as_deref().map(read_relays) {
                    self.news.extend(
                        fault.filter(|_| list.is_empty() || list != *known).map(News::BadRelayList),
                    );
                    (*known, self.fetch_at) = (list, None);
                }
                self.list_relays(device);
            }
            Event::Stored => {
                self.mailboxes.refresh(device);
                self.list_relays(device);
            }
            Event::Woke => {
                self.relays.wake(now);
                self.tables.wake(now);
                // The site's owner may have replaced a relay that has gone.
                if self.relays.up().is_empty() {
                    self.fetch_at = Some(now);
                }
            }
            Event::Offline(is_offline) => self.relays.set_offline(is_offline, now),
        }
    }

    fn list_relays(&mut self, device: &Device) {
        if let Some(site) = &self.site_list {
            let mut own = read_relays(&device.store.relays()).0;
            own.retain(|relay| !site.contains(relay));
            self.relays.set_list([own, site.clone()].concat());
        }
    }

    /// Lets time pass, reads what has come, and sends what is due.
    pub fn advance(&mut self, device: &mut Device) {
        self.now = device.now;
        self.set_topics();
        for heard in self.relays.advance(self.now) {
            self.tables.hear(&heard, device);
            self.mailboxes.hear(&heard, device);
        }
        self.tables.advance(&mut self.relays, device);
        self.mailboxes.post(&mut self.relays, self.now);
        for trial in &mut self.trials {
            trial.advance(self.now);
        }
        self.set_topics();
        if self.next_fetch().is_some_and(|due| due <= self.now) {
            self.fetch_at = Some(self.now + FETCH_REST);
            self.commands.push(Command::FetchRelayList);
        }
    }

    fn set_topics(&mut self) {
        let mut topics = Vec::from_iter(self.tables.topics().chain(self.mailboxes.topics()));
        tiny_sort::stable::sort(&mut topics);
        topics.dedup();
        self.relays.set_topics(topics, self.now);
    }

    /// Tries each of these relays, in place of any earlier trials.
    pub fn try_relays(&mut self, list: Vec<Address>, device: &Device) {
        for mut trial in std::mem::take(&mut self.trials) {
            trial.relays.set_topics(Vec::new(), device.now);
            self.commands.extend(trial.relays.take_commands().into_iter().map(Command::Socket));
        }
        let trial = |address| {
            self.trials_made += 1;
            let mut trial = Trial::new(
                address,
                self.trials_made.wrapping_mul(TRIAL_SOCKETS),
                u64::from_be_bytes(random_bytes()),
                device.now,
            );
            trial.relays.set_offline(self.relays.is_offline(), device.now);
            trial
        };
        self.trials = list.into_iter().map(trial).collect();
    }

    /// Each relay that is being tried, and what has been found.
    pub fn findings(&self) -> Vec<(String, Option<Finding>)> {
        self.trials.iter().map(|trial| (trial.url.clone(), trial.finding)).collect()
    }

    fn next_fetch(&self) -> Option<Ms> {
        self.fetch_at.filter(|_| self.relays.is_wanted())
    }

    /// `None` while only an event can change anything.
    pub fn next_wake(&self) -> Option<Ms> {
        let wakes = [
            self.relays.next_wake(),
            self.next_fetch(),
            self.mailboxes.next_wake(self.now),
            self.tables.next_wake(&self.relays, self.now),
        ];
        wakes
            .into_iter()
            .chain(self.trials.iter().map(Trial::next_wake))
            .flatten()
            .min()
            .map(|wake| wake.max(self.now))
    }

    pub fn take_commands(&mut self) -> Vec<Command> {
        let relays =
            self.trials.iter_mut().map(|trial| &mut trial.relays).chain([&mut self.relays]);
        self.commands.extend(relays.flat_map(Relays::take_commands).map(Command::Socket));
        self.commands.extend(self.tables.take_commands().into_iter().map(Command::Peer));
        std::mem::take(&mut self.commands)
    }

    pub fn take_news(&mut self) -> Vec<News> {
        self.news.extend(self.mailboxes.take_news().into_iter().map(News::Post));
        self.news.extend(self.tables.take_news().into_iter().map(News::Live));
        std::mem::take(&mut self.news)
    }

    /// Asks how a link's game stands, before somebody joins it. `None` stops that.
    pub fn look_at(&mut self, link: Option<AnyRecord>, device: &Device) {
        self.mailboxes.look_at(link, device.now);
    }

    /// The game as it stands, once the relays have had their moment.
    pub fn looked_at(&self, id: u64) -> Option<&AnyRecord> {
        self.mailboxes.looked_at(id, self.relays.status(), self.now)
    }

    pub fn is_looking_at(&self, id: u64) -> bool {
        self.mailboxes.is_looking(id, self.relays.status(), self.now)
    }

    pub fn delivery(&self, game: &AnyRecord) -> Delivery {
        self.mailboxes.delivery(game, self.relays.status(), self.now)
    }

    /// Returns the id of the game that follows a finished one with a mailbox.
    pub fn play_again(&mut self, game: AnyRecord, device: &mut Device) -> u64 {
        self.mailboxes.play_again(game, device)
    }
}
