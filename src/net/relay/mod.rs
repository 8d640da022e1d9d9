//! Keeps a page connected to its relays, which are stock MQTT brokers (docs/online.md).
//!
//! Sockets and time are passed in. Whatever a relay delivers may come from anybody.

mod connection;
mod list;
mod packets;
#[cfg(test)]
pub mod tests;
mod trial;

pub use connection::Trouble;
pub use list::{Address, BadRelays, read_relays};
pub use trial::{Finding, Trial};

use crate::cards::Shuffler;
use crate::rules::Ms;
use connection::{ANSWER_PATIENCE, Connection, QUIET, Word};

/// A relay's place in the list.
pub type RelayId = usize;
pub type SocketId = u32;

/// With no relay up for this long, the player is told.
const STATUS_PATIENCE: Ms = 4_000;
/// A socket that has not answered this long after waking may be dead or only slow, so a new one races it.
const WAKE_PATIENCE: Ms = 700;
const FIRST_RETRY: Ms = 500;
/// The longest wait between tries, with no relay up and with one.
const LAST_RETRY: [Ms; 2] = [12_000, 40_000];
/// A connection that has lasted this long starts its tries afresh.
const STEADY: Ms = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketCommand {
    Open(SocketId, String),
    Send(SocketId, Vec<u8>),
    Close(SocketId),
}

pub enum SocketEvent {
    Opened,
    Bytes(Vec<u8>),
    Closed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Heard {
    /// Whatever was sent to this topic before is lost, unless it was retained.
    Subscribed(RelayId, String),
    Lost(RelayId),
    /// Only one that `is_retained` shows that the relay has stored it.
    Message {
        relay: RelayId,
        topic: String,
        payload: Vec<u8>,
        is_retained: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Connecting,
    Up,
    Down(Outage),
}

/// Why no relay is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outage {
    Offline,
    NoneListed,
    /// The most telling of their troubles.
    Relays(Trouble),
}

#[derive(Default)]
struct Relay {
    address: Address,
    open: Option<(SocketId, Connection)>,
    /// After waking: when a second socket is opened, unless this one has answered, and then that socket.
    doubt: Option<(Ms, Option<SocketId>)>,
    failures: u32,
    trouble: Option<Trouble>,
    retry_at: Ms,
}

impl Relay {
    fn is_up(&self) -> bool {
        self.open.as_ref().is_some_and(|(_, it)| it.up_since.is_some())
    }
}

pub struct Relays {
    /// With none, no relay is contacted.
    topics: Vec<String>,
    relays: Vec<Relay>,
    is_listed: bool,
    is_offline: bool,
    sockets_opened: SocketId,
    /// When a relay was last up, or there was last fresh hope of one.
    last_up: Ms,
    dice: Shuffler,
    commands: Vec<SocketCommand>,
    heard: Vec<Heard>,
    now: Ms,
}

impl Relays {
    /// `seed` must differ between devices: it names the connections, and spreads out their tries.
    pub fn new(seed: u64, now: Ms) -> Relays {
        let (topics, relays, is_listed, is_offline, commands, heard) = Default::default();
        let (sockets_opened, last_up, dice) = (0, now, Shuffler::new(seed));
        Relays {
            topics,
            relays,
            is_listed,
            is_offline,
            sockets_opened,
            last_up,
            dice,
            commands,
            heard,
            now,
        }
    }

    /// A list that differs from the last one ends every connection.
    pub fn set_list(&mut self, list: Vec<Address>) {
        self.is_listed = true;
        if !self.relays.iter().map(|relay| &relay.address).eq(&list) {
            self.start_afresh();
            self.relays =
                list.into_iter().map(|address| Relay { address, ..Relay::default() }).collect();
        }
    }

    pub fn set_topics(&mut self, topics: Vec<String>, now: Ms) {
        self.now = now;
        if topics.is_empty() != self.topics.is_empty() {
            self.start_afresh();
        }
        self.topics = topics;
        for (_, connection) in self.relays.iter_mut().filter_map(|relay| relay.open.as_mut()) {
            connection.follow_topics(&self.topics, now);
        }
    }

    pub fn is_offline(&self) -> bool {
        self.is_offline
    }

    pub fn is_wanted(&self) -> bool {
        !self.topics.is_empty() && !self.is_offline
    }

    /// Firefox holds back a socket after failed tries, so none is made while the device is offline.
    pub fn set_offline(&mut self, is_offline: bool, now: Ms) {
        self.now = now;
        if std::mem::replace(&mut self.is_offline, is_offline) != is_offline {
            self.start_afresh();
        }
    }

    fn start_afresh(&mut self) {
        for id in 0..self.relays.len() {
            self.close(id);
            self.relays[id] =
                Relay { address: self.relays[id].address.clone(), ..Relay::default() };
        }
        self.last_up = self.now;
    }

    pub fn up(&self) -> Vec<RelayId> {
        (0..self.relays.len()).filter(|&id| self.relays[id].is_up()).collect()
    }

    pub fn status(&self) -> Status {
        let has_failed = |it: &Relay| it.failures > 1 || it.trouble > Some(Trouble::NoAnswer);
        let trouble = self.relays.iter().filter_map(|relay| relay.trouble).max();
        let outage = Outage::Relays(trouble.unwrap_or(Trouble::NoAnswer));
        let is_hopeless = (self.is_listed && self.relays.iter().all(has_failed))
            || self.now >= self.last_up + STATUS_PATIENCE;
        if self.relays.iter().any(Relay::is_up) {
            Status::Up
        } else if self.is_offline {
            Status::Down(Outage::Offline)
        } else if self.topics.is_empty() || !is_hopeless {
            Status::Connecting
        } else if self.is_listed && self.relays.is_empty() {
            Status::Down(Outage::NoneListed)
        } else {
            Status::Down(outage)
        }
    }

    /// What the sockets are to do, in order. Take them after every other call.
    pub fn take_commands(&mut self) -> Vec<SocketCommand> {
        for id in 0..self.relays.len() {
            self.flush(id);
        }
        std::mem::take(&mut self.commands)
    }

    fn flush(&mut self, id: RelayId) {
        if let Some((socket, connection)) = &mut self.relays[id].open {
            let packets = connection.outbox.drain(..);
            self.commands.extend(packets.map(|packet| SocketCommand::Send(*socket, packet)));
        }
    }

    fn connection(&mut self, id: RelayId) -> Option<&mut Connection> {
        let (_, connection) = self.relays.get_mut(id)?.open.as_mut()?;
        connection.up_since.map(|_| connection)
    }

    /// Does nothing if the relay is not up. A message that `is_kept` is retained for later subscribers.
    pub fn publish(&mut self, id: RelayId, topic: &str, payload: &[u8], is_kept: bool) {
        let now = self.now;
        if let Some(connection) = self.connection(id) {
            connection.publish(topic, payload, is_kept, now);
        }
    }

    pub fn publish_to_all(&mut self, topic: &str, payload: &[u8]) {
        for id in self.up() {
            self.publish(id, topic, payload, false);
        }
    }

    /// Has the relay send again what it has stored under one of the topics.
    pub fn look_again(&mut self, id: RelayId, topic: &str) {
        let now = self.now;
        if let Some(connection) = self.connection(id) {
            connection.subscribe(vec![topic.into()], false, now);
        }
    }

    /// The page is visible again, and its sockets may have died without an event.
    pub fn wake(&mut self, now: Ms) {
        (self.now, self.last_up) = (now, now);
        for id in 0..self.relays.len() {
            // A socket that has missed its heartbeat is not worth waiting for.
            let relay = &mut self.relays[id];
            (relay.failures, relay.retry_at) = (0, now);
            match relay.open.as_mut().map(|it| &mut it.1) {
                Some(it) if now > it.heard + QUIET + ANSWER_PATIENCE => self.close(id),
                Some(it) if it.up_since.is_none() && now > it.heard + 3 * WAKE_PATIENCE => {
                    self.close(id)
                }
                Some(it) if it.up_since.is_some() => {
                    // Time asleep does not count against it.
                    it.deadline = None;
                    it.ping(now);
                    self.relays[id].doubt.get_or_insert((now + WAKE_PATIENCE, None));
                }
                _ => {}
            }
        }
    }

    /// The other end has fallen silent, which may be the fault of this one's sockets.
    pub fn probe(&mut self) {
        let now = self.now;
        for id in 0..self.relays.len() {
            if let Some(connection) = self.connection(id).filter(|it| it.deadline.is_none()) {
                connection.ping(now);
            }
        }
    }

    /// Lets time pass, and returns what has been heard since the last call.
    pub fn advance(&mut self, now: Ms) -> Vec<Heard> {
        self.now = now;
        if self.relays.iter().any(Relay::is_up) {
            self.last_up = now;
        }
        for id in 0..self.relays.len() {
            if self.relays[id].doubt.is_some_and(|(due, rival)| now >= due && rival.is_none()) {
                self.relays[id].doubt = Some((now, Some(self.open_socket(id))));
            }
            let (is_wanted, relay) = (self.is_wanted(), &mut self.relays[id]);
            match &mut relay.open {
                None if is_wanted && now >= relay.retry_at => {
                    self.relays[id].open = Some((self.open_socket(id), Connection::new(now)));
                }
                Some((_, it)) if it.deadline.is_some_and(|due| now >= due) => {
                    self.fail(id, Trouble::NoAnswer)
                }
                Some((_, it)) if now >= it.next_wake() => it.ping(now),
                _ => {}
            }
        }
        std::mem::take(&mut self.heard)
    }

    pub fn next_wake(&self) -> Option<Ms> {
        let wakes = self
            .relays
            .iter()
            .map(|it| it.open.as_ref().map_or(it.retry_at, |it| it.1.next_wake()));
        let doubts =
            self.relays.iter().filter_map(|it| it.doubt.filter(|it| it.1.is_none())).map(|it| it.0);
        let verdict =
            (self.status() == Status::Connecting).then_some(self.last_up + STATUS_PATIENCE);
        let news = (!self.heard.is_empty()).then_some(self.now);
        wakes.chain(doubts).chain(verdict).filter(|_| self.is_wanted()).chain(news).min()
    }

    pub fn has_socket(&self, socket: SocketId) -> bool {
        self.relays.iter().any(|relay| relay.open.as_ref().is_some_and(|it| it.0 == socket))
    }

    pub fn on_socket(&mut self, socket: SocketId, event: SocketEvent, now: Ms) {
        self.now = now;
        let is_rival = |relay: &Relay| relay.doubt.is_some_and(|it| it.1 == Some(socket));
        if let (Some(id), SocketEvent::Opened) = (self.relays.iter().position(is_rival), &event) {
            self.relays[id].doubt = None;
            self.close(id);
            self.relays[id].open = Some((socket, Connection::new(now)));
        }
        let is_its = |relay: &Relay| relay.open.as_ref().is_some_and(|it| it.0 == socket);
        let Some(id) = self.relays.iter().position(is_its) else { return };
        let Relay { address, open: Some((_, connection)), .. } = &mut self.relays[id] else {
            return;
        };
        let words = match event {
            SocketEvent::Opened => {
                let client =
                    format!("sh{:x}{:x}", self.dice.below(1 << 30), self.dice.below(1 << 30));
                return connection.greet(client, address, now);
            }
            SocketEvent::Bytes(bytes) => connection.read(&bytes, now),
            SocketEvent::Closed => Err(Trouble::NoAnswer),
        };
        connection.follow_topics(&self.topics, now);
        self.end_doubt(id);
        match words {
            Err(trouble) => self.fail(id, trouble),
            Ok(words) => self.heard.extend(words.into_iter().map(|word| match word {
                Word::Subscribed(topic) => Heard::Subscribed(id, topic),
                Word::Message { topic, payload, is_retained } => {
                    Heard::Message { relay: id, topic, payload, is_retained }
                }
            })),
        }
    }

    fn open_socket(&mut self, id: RelayId) -> SocketId {
        self.sockets_opened += 1;
        self.commands
            .push(SocketCommand::Open(self.sockets_opened, self.relays[id].address.url.clone()));
        self.sockets_opened
    }

    fn end_doubt(&mut self, id: RelayId) {
        self.commands
            .extend(self.relays[id].doubt.take().and_then(|it| it.1).map(SocketCommand::Close));
    }

    /// What has been published still goes out.
    fn close(&mut self, id: RelayId) {
        self.flush(id);
        self.end_doubt(id);
        if let Some((socket, connection)) = self.relays[id].open.take() {
            self.commands.push(SocketCommand::Close(socket));
            self.heard.extend(connection.up_since.map(|_| Heard::Lost(id)));
        }
    }

    fn fail(&mut self, id: RelayId, trouble: Trouble) {
        let now = self.now;
        let up_since = self.connection(id).and_then(|connection| connection.up_since);
        if up_since.is_some() {
            self.last_up = now;
        }
        self.close(id);
        let longest = LAST_RETRY[usize::from(self.relays.iter().any(Relay::is_up))];
        let relay = &mut self.relays[id];
        if up_since.is_some_and(|since| now >= since + STEADY) {
            relay.failures = 0;
        }
        let wait = longest.min(FIRST_RETRY << relay.failures.min(10));
        relay.retry_at = now + wait - self.dice.below(wait as usize / 2) as Ms;
        (relay.failures, relay.trouble) = (relay.failures + 1, Some(trouble));
    }
}
