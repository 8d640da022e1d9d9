//! Simulated brokers, and the sockets between them and some pages.

use std::collections::{BTreeMap, VecDeque};

use bytes::BytesMut;
use mqttbytes::v4::{ConnAck, ConnectReturnCode, Packet, PingResp};

use crate::cards::Shuffler;
use crate::net::relay::packets::{self, Stream};
use crate::net::relay::{Command, Ms, Relays, SocketEvent, SocketId};

#[derive(Default)]
pub struct Broker {
    pub is_down: bool,
    pub retained: BTreeMap<String, Vec<u8>>,
}

/// How many in a thousand of the messages for a subscriber meet each mishap.
#[derive(Clone, Copy, Default)]
pub struct Mishaps {
    pub lost: usize,
    pub doubled: usize,
    pub overtaken: usize,
}

#[derive(Clone, Copy, Default)]
pub struct Page {
    /// To any broker, with up to `jitter` more.
    pub delay: Ms,
    pub jitter: Ms,
    /// How far its clock is ahead of the network's.
    pub skew: Ms,
    /// Its new sockets never answer.
    pub is_offline: bool,
    pub sockets_opened: usize,
}

struct Socket {
    page: usize,
    id: SocketId,
    broker: usize,
    topics: Vec<String>,
    up: VecDeque<(Ms, Vec<u8>)>,
    down: VecDeque<(Ms, SocketEvent)>,
}

pub struct Network {
    pub brokers: Vec<Broker>,
    pub pages: BTreeMap<usize, Page>,
    pub mishaps: Mishaps,
    /// What a subscriber to every topic would have seen.
    pub published: Vec<(String, Vec<u8>)>,
    sockets: Vec<Socket>,
    dice: Shuffler,
    now: Ms,
}

impl Network {
    pub fn new(brokers: usize, seed: u64) -> Network {
        let brokers = (0..brokers).map(|_| Broker::default()).collect();
        let (pages, mishaps, published, sockets) = Default::default();
        Network { brokers, pages, mishaps, published, sockets, dice: Shuffler::new(seed), now: 0 }
    }

    pub fn urls(&self) -> Vec<String> {
        (0..self.brokers.len()).map(|broker| broker.to_string()).collect()
    }

    pub fn page(&mut self, page: usize) -> &mut Page {
        self.pages.entry(page).or_default()
    }

    /// The page's sockets die, and it is not told.
    pub fn cut(&mut self, page: usize) {
        self.sockets.retain(|socket| socket.page != page);
    }

    /// The broker hangs up on everybody, forgets everything, and stays down.
    pub fn stop(&mut self, broker: usize) {
        self.brokers[broker] = Broker { is_down: true, ..Broker::default() };
        for socket in self.sockets.iter_mut().filter(|socket| socket.broker == broker) {
            (socket.topics, socket.up) = Default::default();
            socket.down.push_back((self.now, SocketEvent::Closed));
        }
    }

    /// Carries out the page's commands, and hands it what has arrived.
    pub fn exchange(&mut self, page: usize, relays: &mut Relays, now: Ms) {
        self.now = now;
        for command in relays.take_commands() {
            self.run_commands(page, command);
        }
        for index in 0..self.sockets.len() {
            while let Some((_, bytes)) = self.sockets[index].up.pop_front_if(|it| it.0 <= now) {
                let packets = Stream::default().read(&bytes).unwrap();
                for packet in packets {
                    self.serve(index, packet);
                }
            }
        }
        let local = now + self.page(page).skew;
        for socket in self.sockets.iter_mut().filter(|socket| socket.page == page) {
            while let Some((_, event)) = socket.down.pop_front_if(|it| it.0 <= now) {
                relays.on_socket(socket.id, event, local);
            }
        }
    }

    /// Anybody may publish.
    pub fn publish(&mut self, broker: usize, topic: &str, payload: &[u8], retain: bool) {
        if retain {
            let retained = &mut self.brokers[broker].retained;
            retained.insert(topic.into(), payload.into());
            retained.retain(|_, payload| !payload.is_empty());
        }
        for index in 0..self.sockets.len() {
            let socket = &self.sockets[index];
            if socket.broker != broker || !socket.topics.iter().any(|it| it == topic) {
                continue;
            }
            let Mishaps { lost, doubled, overtaken } = self.mishaps;
            let [lost, doubled, overtakes] =
                [lost, doubled, overtaken].map(|share| self.dice.below(1_000) < share);
            for _ in 0..usize::from(!lost) + usize::from(doubled) {
                self.reply(index, packets::publish(topic, payload, false));
            }
            let down = self.sockets[index].down.make_contiguous();
            if let ([.., earlier, later], true) = (down, overtakes) {
                std::mem::swap(&mut earlier.1, &mut later.1);
            }
        }
    }

    fn arrival(&mut self, page: usize) -> Ms {
        let Page { delay, jitter, .. } = *self.page(page);
        self.now + delay + self.dice.below(jitter as usize + 1) as Ms
    }

    fn run_commands(&mut self, page: usize, command: Command) {
        let due = self.arrival(page);
        match command {
            Command::Open(id, url) => {
                let broker: usize = url.parse().unwrap();
                self.page(page).sockets_opened += 1;
                let is_down = self.brokers[broker].is_down;
                let event = if is_down { SocketEvent::Closed } else { SocketEvent::Opened };
                // TCP, TLS and WebSocket take a round trip each.
                let down = [(due + 5 * self.page(page).delay, event)].into();
                if !self.page(page).is_offline {
                    let (topics, up) = Default::default();
                    self.sockets.push(Socket { page, id, broker, topics, up, down });
                }
            }
            Command::Send(id, bytes) => {
                let socket = self.sockets.iter_mut().find(|it| (it.page, it.id) == (page, id));
                if let Some(socket) = socket.filter(|it| !self.brokers[it.broker].is_down) {
                    socket.up.push_back((due, bytes));
                }
            }
            Command::Close(id) => self.sockets.retain(|it| (it.page, it.id) != (page, id)),
        }
    }

    fn serve(&mut self, index: usize, packet: Packet) {
        let (broker, mut answer) = (self.sockets[index].broker, BytesMut::new());
        match packet {
            Packet::Connect(_) => {
                _ = ConnAck::new(ConnectReturnCode::Success, false).write(&mut answer)
            }
            Packet::PingReq => _ = PingResp.write(&mut answer),
            Packet::Subscribe(subscribe) => {
                for topic in subscribe.filters.into_iter().map(|filter| filter.path) {
                    let held = self.brokers[broker].retained.get(&topic);
                    answer
                        .extend(held.iter().flat_map(|held| packets::publish(&topic, held, true)));
                    self.sockets[index].topics.push(topic);
                }
            }
            Packet::Publish(it) => {
                self.published.push((it.topic.clone(), it.payload.to_vec()));
                self.publish(broker, &it.topic, &it.payload, it.retain);
            }
            other => panic!("a page sent {other:?}"),
        }
        if !answer.is_empty() {
            self.reply(index, answer.into());
        }
    }

    fn reply(&mut self, index: usize, bytes: Vec<u8>) {
        let due = self.arrival(self.sockets[index].page);
        self.sockets[index].down.push_back((due, SocketEvent::Bytes(bytes)));
    }
}
