//! One relay: its socket, its subscriptions and its heartbeat.

use mqttbytes::QoS;
use mqttbytes::v4::{ConnectReturnCode, Packet, SubscribeReasonCode};

use super::Address;
use super::packets::{self, Stream};
use crate::rules::Ms;

const CONNECT_PATIENCE: Ms = 8_000;
/// A relay that has been quiet for this long is asked whether it is there.
pub(super) const QUIET: Ms = 20_000;
/// A phone that has just woken may need seconds for a round trip.
pub(super) const ANSWER_PATIENCE: Ms = 6_000;

/// Why a relay is of no use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trouble {
    NoAnswer,
    /// It would not take the connection, or the login.
    Refused,
    SubscriptionRefused,
}

pub(super) enum Word {
    Subscribed(String),
    Message { topic: String, payload: Vec<u8>, is_retained: bool },
}

#[derive(Default)]
pub(super) struct Connection {
    stream: Stream,
    is_accepted: bool,
    /// When its first subscription was granted.
    pub up_since: Option<Ms>,
    /// Asked for, or granted.
    topics: Vec<String>,
    /// By packet id, the topics whose answer is awaited, and whether they are new.
    asked: Vec<(u16, Vec<String>, bool)>,
    last_id: u16,
    pub heard: Ms,
    spoke: Ms,
    /// It is given up unless it has answered by then.
    pub deadline: Option<Ms>,
    pub outbox: Vec<Vec<u8>>,
}

impl Connection {
    pub fn new(now: Ms) -> Connection {
        Connection { heard: now, deadline: Some(now + CONNECT_PATIENCE), ..Connection::default() }
    }

    pub fn greet(&mut self, client: String, address: &Address, now: Ms) {
        self.send(packets::connect(client, address.login.clone()), now);
    }

    fn send(&mut self, packet: Vec<u8>, now: Ms) {
        self.outbox.push(packet);
        self.spoke = now;
    }

    fn next_id(&mut self) -> u16 {
        self.last_id = self.last_id.checked_add(1).unwrap_or(1);
        self.last_id
    }

    fn await_answer(&mut self, now: Ms) {
        self.deadline.get_or_insert(now + ANSWER_PATIENCE);
    }

    pub fn follow_topics(&mut self, wanted: &[String], now: Ms) {
        if !self.is_accepted || self.topics == wanted {
            return;
        }
        let without = |all: &[String], some: &[String]| {
            Vec::from_iter(all.iter().filter(|it| !some.contains(it)).cloned())
        };
        let (new, old) = (without(wanted, &self.topics), without(&self.topics, wanted));
        if !old.is_empty() {
            let id = self.next_id();
            self.send(packets::unsubscribe(id, old), now);
        }
        // Some brokers take only a few topics in one packet.
        for topics in new.chunks(8) {
            self.subscribe(topics.into(), true, now);
        }
        self.topics = wanted.into();
    }

    pub fn subscribe(&mut self, topics: Vec<String>, is_new: bool, now: Ms) {
        let id = self.next_id();
        self.send(packets::subscribe(id, &topics), now);
        self.asked.push((id, topics, is_new));
        self.await_answer(now);
    }

    pub fn publish(&mut self, topic: &str, payload: &[u8], is_kept: bool, now: Ms) {
        let id = is_kept.then(|| self.next_id());
        self.send(packets::publish(id, topic, payload, is_kept), now);
    }

    pub fn ping(&mut self, now: Ms) {
        self.send(packets::ping(), now);
        self.await_answer(now);
    }

    /// When it is next to be pinged or given up.
    pub fn next_wake(&self) -> Ms {
        self.deadline.unwrap_or(self.heard.min(self.spoke) + QUIET)
    }

    pub fn read(&mut self, bytes: &[u8], now: Ms) -> Result<Vec<Word>, Trouble> {
        let mut words = Vec::new();
        for packet in self.stream.read(bytes).map_err(|_| Trouble::NoAnswer)? {
            match packet {
                Packet::ConnAck(ack) if ack.code == ConnectReturnCode::Success => {
                    self.is_accepted = true
                }
                Packet::ConnAck(_) => return Err(Trouble::Refused),
                Packet::SubAck(ack) if ack.return_codes.contains(&SubscribeReasonCode::Failure) => {
                    return Err(Trouble::SubscriptionRefused);
                }
                Packet::SubAck(ack) => {
                    for (_, topics, is_new) in self.asked.extract_if(.., |it| it.0 == ack.pkid) {
                        words.extend(topics.into_iter().filter(|_| is_new).map(Word::Subscribed));
                        self.up_since.get_or_insert(now);
                    }
                }
                Packet::Publish(it) => {
                    if it.qos != QoS::AtMostOnce {
                        self.send(packets::acknowledge(it.pkid), now);
                    }
                    words.push(Word::Message {
                        topic: it.topic,
                        payload: it.payload.into(),
                        is_retained: it.retain,
                    });
                }
                _ => {}
            }
            self.heard = now;
            if self.up_since.is_some() && self.asked.is_empty() {
                self.deadline = None;
            }
        }
        Ok(words)
    }
}
