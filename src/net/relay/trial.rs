//! Tries one relay as a game would use it: connect, subscribe, store a message and get it back.

use super::{Address, Heard, Outage, Relays, SocketId, Status, Trouble};
use crate::rules::Ms;

const PATIENCE: Ms = 10_000;
/// How long a relay has to hand a message back.
const STORING: Ms = 2_500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Down(Outage),
    /// It passes messages on, which is enough for a live table, but keeps none for a game by link.
    StoresNothing,
    AllWell,
}

pub struct Trial {
    pub url: String,
    pub relays: Relays,
    topic: String,
    ends_at: Ms,
    has_echoed: bool,
    pub finding: Option<Finding>,
}

impl Trial {
    /// Its sockets are numbered from `first_socket`.
    pub fn new(address: Address, first_socket: SocketId, seed: u64, now: Ms) -> Trial {
        let (url, topic) = (address.url.clone(), format!("stackhouse/trial/{seed:x}"));
        let mut relays = Relays { sockets_opened: first_socket, ..Relays::new(seed, now) };
        relays.set_list(vec![address]);
        relays.set_topics(vec![topic.clone()], now);
        Trial { url, relays, topic, ends_at: now + PATIENCE, has_echoed: false, finding: None }
    }

    pub fn advance(&mut self, now: Ms) {
        for heard in self.relays.advance(now) {
            match heard {
                Heard::Subscribed(relay, _) => {
                    self.relays.publish(relay, &self.topic, b"trial", true)
                }
                Heard::Message { is_retained: true, .. } => self.end(Finding::AllWell, now),
                Heard::Message { relay, .. } if !self.has_echoed => {
                    (self.has_echoed, self.ends_at) = (true, now + STORING);
                    self.relays.look_again(relay, &self.topic);
                }
                _ => {}
            }
        }
        let has_failed = self.relays.relays.iter().any(|relay| relay.failures > 0);
        match self.relays.status() {
            Status::Down(outage) if has_failed || outage == Outage::Offline => {
                self.end(Finding::Down(outage), now)
            }
            _ if now < self.ends_at => {}
            _ if self.has_echoed => self.end(Finding::StoresNothing, now),
            _ => self.end(Finding::Down(Outage::Relays(Trouble::NoAnswer)), now),
        }
    }

    fn end(&mut self, finding: Finding, now: Ms) {
        if self.finding.is_none() {
            self.finding = Some(finding);
            self.relays.publish(0, &self.topic, &[], true);
            self.relays.set_topics(Vec::new(), now);
        }
    }

    pub fn next_wake(&self) -> Option<Ms> {
        self.finding
            .is_none()
            .then(|| self.relays.next_wake().map_or(self.ends_at, |it| it.min(self.ends_at)))
    }
}
