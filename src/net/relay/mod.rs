//! Keeps a page connected to its relays, which are stock MQTT brokers (docs/online.md).
//!
//! Sockets and time are passed in. Whatever a relay delivers may come from anybody.

mod list;
mod packets;
#[cfg(test)]
pub mod tests;

use mqttbytes::v4::{ConnectReturnCode, Packet};

pub use list::{BadRelays, read_relays};

use crate::cards::Shuffler;
use packets::Stream;

use crate::rules::Ms;
/// A relay's place in the list.
pub type RelayId = usize;
pub type SocketId = u32;

const CONNECT_PATIENCE: Ms = 8_000;
/// With no relay up for this long, the player is told.
const STATUS_PATIENCE: Ms = 4_000;
/// A relay that has been quiet for this long is asked whether it is there.
const QUIET: Ms = 20_000;
const PING_PATIENCE: Ms = 4_000;
/// A player who has just come back is waiting, so a doubtful socket is replaced sooner.
const WAKE_PATIENCE: Ms = 700;
const FIRST_RETRY: Ms = 500;
/// The longest wait between tries, with no relay up and with one.
const LAST_RETRY: [Ms; 2] = [12_000, 60_000];
/// A connection that has lasted this long starts its tries afresh.
const STEADY: Ms = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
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
    /// The topics are subscribed to. Whatever was sent to them before is lost, unless it was retained.
    Joined(RelayId),
    Lost(RelayId),
    Message {
        relay: RelayId,
        topic: String,
        payload: Vec<u8>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Connecting,
    Up,
    Down,
}

#[derive(Default)]
struct Relay {
    url: String,
    socket: Option<SocketId>,
    stream: Stream,
    /// When its topics were subscribed to.
    up_since: Option<Ms>,
    heard: Ms,
    /// When it last was sent anything.
    spoke: Ms,
    /// The socket is given up unless it answers by then.
    deadline: Option<Ms>,
    failures: u32,
    retry_at: Ms,
}

pub struct Relays {
    topics: Vec<String>,
    /// `None` until the list is known.
    relays: Option<Vec<Relay>>,
    sockets_opened: SocketId,
    last_up: Ms,
    dice: Shuffler,
    commands: Vec<Command>,
    heard: Vec<Heard>,
    now: Ms,
}

impl Relays {
    /// `seed` must differ between devices: it names the connections, and spreads out their tries.
    pub fn new(topics: Vec<String>, seed: u64, now: Ms) -> Relays {
        let (commands, heard, dice) = (Vec::new(), Vec::new(), Shuffler::new(seed));
        Relays { topics, relays: None, sockets_opened: 0, last_up: now, dice, commands, heard, now }
    }

    /// A list that differs from the last one ends every connection.
    pub fn set_urls(&mut self, urls: Vec<String>) {
        if self.relays.is_some() && self.all().iter().map(|relay| &relay.url).eq(&urls) {
            return;
        }
        for id in 0..self.all().len() {
            self.close(id);
        }
        self.relays = Some(urls.into_iter().map(|url| Relay { url, ..Relay::default() }).collect());
    }

    fn all(&self) -> &[Relay] {
        self.relays.as_deref().unwrap_or_default()
    }

    fn relay(&mut self, id: RelayId) -> &mut Relay {
        &mut self.relays.as_deref_mut().unwrap_or_default()[id]
    }

    pub fn up(&self) -> Vec<RelayId> {
        (0..self.all().len()).filter(|&id| self.all()[id].up_since.is_some()).collect()
    }

    pub fn status(&self) -> Status {
        match &self.relays {
            _ if !self.up().is_empty() => Status::Up,
            Some(relays) if relays.iter().all(|relay| relay.failures > 1) => Status::Down,
            _ if self.now > self.last_up + STATUS_PATIENCE => Status::Down,
            _ => Status::Connecting,
        }
    }

    /// What the sockets are to do, in order. Take them after every other call.
    pub fn take_commands(&mut self) -> Vec<Command> {
        std::mem::take(&mut self.commands)
    }

    pub fn subscribe(&mut self, topic: String) {
        self.topics.push(topic);
        let added = packets::subscribe(&self.topics[self.topics.len() - 1..]);
        for id in self.up() {
            self.send(id, added.clone());
        }
    }

    /// Does nothing if the relay is not up. A message that it `retain`s goes to later subscribers too.
    pub fn publish(&mut self, id: RelayId, topic: &str, payload: &[u8], retain: bool) {
        if self.up().contains(&id) {
            self.send(id, packets::publish(topic, payload, retain));
        }
    }

    pub fn publish_to_all(&mut self, topic: &str, payload: &[u8], retain: bool) {
        for id in self.up() {
            self.publish(id, topic, payload, retain);
        }
    }

    /// The page is visible or online again, and its sockets may have died without an event.
    pub fn wake(&mut self, now: Ms) {
        (self.now, self.last_up) = (now, now);
        for id in 0..self.all().len() {
            // A socket that has missed its heartbeat is not worth waiting for.
            if self.relay(id).up_since.is_none()
                || now > self.relay(id).heard + QUIET + PING_PATIENCE
            {
                self.close(id);
            }
            (self.relay(id).failures, self.relay(id).retry_at) = (0, now);
        }
        for id in self.up() {
            self.ping(id, WAKE_PATIENCE);
        }
    }

    /// The other end has fallen silent, which may be the fault of this one's sockets.
    pub fn probe(&mut self) {
        for id in self.up() {
            self.ping(id, PING_PATIENCE);
        }
    }

    /// Lets time pass, and returns what has been heard since the last call.
    pub fn advance(&mut self, now: Ms) -> Vec<Heard> {
        self.now = now;
        for id in 0..self.all().len() {
            let Relay { socket, deadline, heard, spoke, retry_at, .. } = *self.relay(id);
            match (socket, deadline) {
                (None, _) if now >= retry_at => self.open(id),
                (Some(_), Some(deadline)) if now >= deadline => self.fail(id),
                (Some(_), None) if now >= heard.min(spoke) + QUIET => self.ping(id, PING_PATIENCE),
                _ => {}
            }
        }
        if !self.up().is_empty() {
            self.last_up = now;
        }
        std::mem::take(&mut self.heard)
    }

    pub fn on_socket(&mut self, socket: SocketId, event: SocketEvent, now: Ms) {
        self.now = now;
        let Some(id) = self.all().iter().position(|it| it.socket == Some(socket)) else { return };
        match event {
            SocketEvent::Opened => {
                let client =
                    format!("sh{:x}{:x}", self.dice.below(1 << 30), self.dice.below(1 << 30));
                self.send(id, packets::connect(client));
            }
            SocketEvent::Bytes(bytes) => match self.relay(id).stream.read(&bytes) {
                Ok(packets) => {
                    for packet in packets {
                        self.follow(id, packet);
                    }
                }
                Err(_) => self.fail(id),
            },
            SocketEvent::Closed => self.fail(id),
        }
    }

    fn follow(&mut self, id: RelayId, packet: Packet) {
        let (now, relay) = (self.now, self.relay(id));
        match packet {
            _ if relay.socket.is_none() => return,
            Packet::ConnAck(ack) if ack.code != ConnectReturnCode::Success => return self.fail(id),
            Packet::ConnAck(_) => {
                // From here on a new topic is subscribed to by itself, so that none is missed.
                relay.up_since = Some(now);
                self.send(id, packets::subscribe(&self.topics));
                self.heard.push(Heard::Joined(id));
            }
            Packet::Publish(it) => {
                let payload = it.payload.into();
                self.heard.push(Heard::Message { relay: id, topic: it.topic, payload });
            }
            _ => {}
        }
        if self.relay(id).up_since.is_some() {
            (self.relay(id).heard, self.relay(id).deadline) = (now, None);
        }
    }

    fn open(&mut self, id: RelayId) {
        self.sockets_opened += 1;
        let (socket, deadline) = (self.sockets_opened, self.now + CONNECT_PATIENCE);
        let relay = self.relay(id);
        (relay.socket, relay.deadline) = (Some(socket), Some(deadline));
        relay.stream = Stream::default();
        let url = relay.url.clone();
        self.commands.push(Command::Open(socket, url));
    }

    fn send(&mut self, id: RelayId, bytes: Vec<u8>) {
        self.relay(id).spoke = self.now;
        let socket = self.relay(id).socket;
        self.commands.extend(socket.map(|socket| Command::Send(socket, bytes)));
    }

    fn ping(&mut self, id: RelayId, patience: Ms) {
        let (due, relay) = (self.now + patience, self.relay(id));
        relay.deadline = Some(relay.deadline.map_or(due, |earlier| earlier.min(due)));
        self.send(id, packets::ping());
    }

    fn close(&mut self, id: RelayId) {
        let socket = self.relay(id).socket.take();
        self.commands.extend(socket.map(Command::Close));
        self.heard.extend(self.all()[id].up_since.map(|_| Heard::Lost(id)));
        self.relay(id).up_since = None;
    }

    fn fail(&mut self, id: RelayId) {
        let now = self.now;
        let was_steady = self.relay(id).up_since.is_some_and(|since| now >= since + STEADY);
        self.close(id);
        let failures = if was_steady { 0 } else { self.relay(id).failures };
        let longest = LAST_RETRY[usize::from(!self.up().is_empty())];
        let wait = longest.min(FIRST_RETRY << failures.min(10));
        let jittered = wait - self.dice.below(wait as usize / 2) as Ms;
        (self.relay(id).failures, self.relay(id).retry_at) = (failures + 1, now + jittered);
    }
}
