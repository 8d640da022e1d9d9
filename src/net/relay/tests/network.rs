//! Simulated brokers, and the sockets between them and some pages. A broker does all that docs/online.md says of real ones.

use std::collections::{BTreeMap, VecDeque};

use bytes::BytesMut;
use mqttbytes::QoS;
use mqttbytes::v4::{
    ConnAck, ConnectReturnCode, Packet, PingResp, PubAck, Publish, SubAck, SubscribeReasonCode,
};

use crate::cards::Shuffler;
use crate::net::relay::packets::{self, Stream};
use crate::net::relay::{Address, Ms, Relays, SocketCommand, SocketEvent, SocketId, read_relays};

#[derive(Clone, Default)]
pub struct Broker {
    pub is_down: bool,
    pub retained: BTreeMap<String, Vec<u8>>,
    pub stores_nothing: bool,
    pub refuses_subscriptions: bool,
    /// It grants only QoS 0, so that whatever it passes on can be lost.
    pub downgrades: bool,
    /// It drops, in silence, a client's publishes above this many in a second.
    pub limit: Option<usize>,
    pub login: Option<(String, String)>,
}

/// How many in a thousand of the messages for a subscriber meet each mishap. Only one at QoS 0 is lost.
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
    pub published: usize,
    /// The most that it has published to one broker within a second.
    pub busiest_second: usize,
}

#[derive(Default)]
struct Socket {
    page: usize,
    id: SocketId,
    broker: usize,
    topics: Vec<String>,
    up: VecDeque<(Ms, Vec<u8>)>,
    down: VecDeque<(Ms, SocketEvent)>,
    /// When it sent each of the last second's publishes.
    sent: VecDeque<Ms>,
    /// When each of the last second's publishes arrived.
    arrived: VecDeque<Ms>,
    /// The page has closed it, after what is still on its way up.
    is_closed: bool,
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

fn matches(filter: &str, topic: &str) -> bool {
    filter.strip_suffix("/#").map_or(filter == topic, |parent| topic.starts_with(parent))
}

/// Notes one more, and returns how many there have been within a second.
fn count_in(times: &mut VecDeque<Ms>, now: Ms) -> usize {
    times.retain(|&at| now < at + 1_000);
    times.push_back(now);
    times.len()
}

impl Network {
    pub fn new(brokers: usize, seed: u64) -> Network {
        let brokers = (0..brokers).map(|_| Broker::default()).collect();
        let (pages, mishaps, published, sockets) = Default::default();
        Network { brokers, pages, mishaps, published, sockets, dice: Shuffler::new(seed), now: 0 }
    }

    /// As `relays.txt` has them.
    pub fn list(&self) -> String {
        let line = |(number, broker): (usize, &Broker)| match &broker.login {
            Some((user, password)) => format!("ws://{user}:{password}@{number}\n"),
            None => format!("ws://{number}\n"),
        };
        self.brokers.iter().enumerate().map(line).collect()
    }

    pub fn addresses(&self) -> Vec<Address> {
        read_relays(&self.list()).0
    }

    pub fn page(&mut self, page: usize) -> &mut Page {
        self.pages.entry(page).or_default()
    }

    /// The page's sockets die, and it is not told.
    pub fn cut(&mut self, page: usize) {
        self.sockets.retain(|socket| socket.page != page);
    }

    /// The broker hangs up on everybody, forgets every message, and stays down.
    pub fn stop(&mut self, broker: usize) {
        self.brokers[broker].is_down = true;
        self.brokers[broker].retained.clear();
        for socket in self.sockets.iter_mut().filter(|socket| socket.broker == broker) {
            (socket.topics, socket.up) = Default::default();
            socket.down.push_back((self.now, SocketEvent::Closed));
        }
    }

    pub fn restart(&mut self, broker: usize) {
        self.stop(broker);
        self.brokers[broker].is_down = false;
    }

    /// When something next arrives anywhere.
    pub fn next_arrival(&self) -> Option<Ms> {
        let ups = self.sockets.iter().filter_map(|socket| Some(socket.up.front()?.0));
        ups.chain(self.sockets.iter().filter_map(|socket| Some(socket.down.front()?.0))).min()
    }

    /// Lets time pass, and has the brokers answer whatever has reached them.
    pub fn advance(&mut self, now: Ms) {
        self.now = now;
        for index in 0..self.sockets.len() {
            while let Some((_, bytes)) = self.sockets[index].up.pop_front_if(|it| it.0 <= now) {
                for packet in Stream::default().read(&bytes).unwrap() {
                    self.serve(index, packet);
                }
            }
        }
        self.sockets.retain(|socket| !socket.is_closed || !socket.up.is_empty());
    }

    /// What has reached the page.
    pub fn take_events(&mut self, page: usize) -> Vec<(SocketId, SocketEvent)> {
        let mut events = Vec::new();
        for socket in self.sockets.iter_mut().filter(|socket| socket.page == page) {
            while let Some((_, event)) = socket.down.pop_front_if(|it| it.0 <= self.now) {
                events.push((socket.id, event));
            }
        }
        events
    }

    /// Carries out the page's commands, and hands it what has arrived.
    pub fn exchange(&mut self, page: usize, relays: &mut Relays, now: Ms) {
        self.now = now;
        for command in relays.take_commands() {
            self.run(page, command);
        }
        self.advance(now);
        for (socket, event) in self.take_events(page) {
            relays.on_socket(socket, event, now + self.page(page).skew);
        }
    }

    /// Anybody may publish. What is retained goes at QoS 1.
    pub fn publish(&mut self, broker: usize, topic: &str, payload: &[u8], retain: bool) {
        let Broker { retained, stores_nothing, .. } = &mut self.brokers[broker];
        if retain && payload.is_empty() {
            retained.remove(topic);
        } else if retain && !*stores_nothing {
            retained.insert(topic.into(), payload.into());
        }
        for index in 0..self.sockets.len() {
            let socket = &self.sockets[index];
            if socket.broker == broker && socket.topics.iter().any(|filter| matches(filter, topic))
            {
                self.pass_on(index, topic, payload, retain, false);
            }
        }
    }

    fn pass_on(&mut self, index: usize, topic: &str, payload: &[u8], is_sure: bool, retain: bool) {
        let is_sure = is_sure && !self.brokers[self.sockets[index].broker].downgrades;
        let Mishaps { lost, doubled, overtaken } = self.mishaps;
        let [lost, doubled, overtakes] =
            [lost, doubled, overtaken].map(|share| self.dice.below(1_000) < share);
        for _ in 0..usize::from(is_sure || !lost) + usize::from(doubled) {
            self.reply(index, packets::publish(is_sure.then_some(1), topic, payload, retain));
        }
        let down = self.sockets[index].down.make_contiguous();
        if let ([.., earlier, later], true) = (down, overtakes && !is_sure) {
            std::mem::swap(&mut earlier.1, &mut later.1);
        }
    }

    fn arrival(&mut self, page: usize) -> Ms {
        let Page { delay, jitter, .. } = *self.page(page);
        self.now + delay + self.dice.below(jitter as usize + 1) as Ms
    }

    pub fn run(&mut self, page: usize, command: SocketCommand) {
        let (due, now) = (self.arrival(page), self.now);
        match command {
            SocketCommand::Open(id, url) => {
                let broker: usize = url["ws://".len()..].parse().unwrap();
                self.page(page).sockets_opened += 1;
                let event = if self.brokers[broker].is_down {
                    SocketEvent::Closed
                } else {
                    SocketEvent::Opened
                };
                // TCP, TLS and WebSocket take a round trip each.
                let down = [(due + 5 * self.page(page).delay, event)].into();
                if !self.page(page).is_offline {
                    self.sockets.push(Socket { page, id, broker, down, ..Socket::default() });
                }
            }
            SocketCommand::Send(id, bytes) => {
                let socket = self.sockets.iter_mut().find(|it| (it.page, it.id) == (page, id));
                let Some(socket) = socket.filter(|it| !self.brokers[it.broker].is_down) else {
                    return;
                };
                let is_publish = bytes[0] >> 4 == 3;
                socket.up.push_back((due, bytes));
                if is_publish {
                    let (lately, page) =
                        (count_in(&mut socket.sent, now), self.pages.entry(page).or_default());
                    (page.published, page.busiest_second) =
                        (page.published + 1, page.busiest_second.max(lately));
                }
            }
            SocketCommand::Close(id) => {
                for socket in self.sockets.iter_mut().filter(|it| (it.page, it.id) == (page, id)) {
                    (socket.is_closed, socket.topics, socket.down) =
                        (true, Vec::new(), VecDeque::new());
                }
            }
        }
    }

    fn serve(&mut self, index: usize, packet: Packet) {
        let (number, mut answer) = (self.sockets[index].broker, BytesMut::new());
        let (broker, mut stored) = (&self.brokers[number], Vec::new());
        match packet {
            Packet::Connect(connect) => {
                let is_known = broker.login == connect.login.map(|it| (it.username, it.password));
                let code = if is_known {
                    ConnectReturnCode::Success
                } else {
                    ConnectReturnCode::NotAuthorized
                };
                _ = ConnAck::new(code, false).write(&mut answer);
            }
            Packet::PingReq => _ = PingResp.write(&mut answer),
            Packet::Subscribe(it) if broker.refuses_subscriptions => {
                _ = SubAck::new(it.pkid, vec![SubscribeReasonCode::Failure; it.filters.len()])
                    .write(&mut answer);
            }
            Packet::Subscribe(it) => {
                let granted = SubscribeReasonCode::Success(if broker.downgrades {
                    QoS::AtMostOnce
                } else {
                    QoS::AtLeastOnce
                });
                _ = SubAck::new(it.pkid, vec![granted; it.filters.len()]).write(&mut answer);
                for filter in it.filters.into_iter().map(|filter| filter.path) {
                    stored.extend(
                        broker.retained.clone().into_iter().filter(|it| matches(&filter, &it.0)),
                    );
                    self.sockets[index].topics.retain(|known| *known != filter);
                    self.sockets[index].topics.push(filter);
                }
            }
            Packet::Unsubscribe(it) => {
                self.sockets[index].topics.retain(|known| !it.topics.contains(known))
            }
            Packet::Publish(Publish { topic, payload, retain, qos, pkid, .. }) => {
                let lately = count_in(&mut self.sockets[index].arrived, self.now);
                if broker.limit.is_some_and(|limit| lately > limit) {
                    self.sockets[index].arrived.pop_back();
                    return;
                }
                if qos != QoS::AtMostOnce {
                    _ = PubAck::new(pkid).write(&mut answer);
                }
                self.published.push((topic.clone(), payload.to_vec()));
                self.publish(number, &topic, &payload, retain);
            }
            Packet::PubAck(_) => {}
            other => panic!("a page sent {other:?}"),
        }
        if !answer.is_empty() {
            self.reply(index, answer.into());
        }
        for (topic, payload) in stored {
            self.pass_on(index, &topic, &payload, true, true);
        }
    }

    fn reply(&mut self, index: usize, bytes: Vec<u8>) {
        let due = self.arrival(self.sockets[index].page);
        if !self.sockets[index].is_closed {
            self.sockets[index].down.push_back((due, SocketEvent::Bytes(bytes)));
        }
    }
}
