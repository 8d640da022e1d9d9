//! Pages that do with their client what `ui::net` does. Time jumps from one wake or arrival to the next.

use futures::executor::block_on;

use crate::net::relay::tests::Network;
use crate::net::{Client, Command, Device, Event, News};
use crate::rules::Ms;
use crate::store::tests::device::{Device as Disk, Tab};

/// On 15 January 2027.
pub const FIRST_DATE: u64 = 1_800_000_000_000;

pub struct Phone {
    pub disk: Disk,
    pub tab: Tab,
    /// `None` while its page is closed.
    pub client: Option<Client>,
    pub news: Vec<News>,
    wake: Option<Ms>,
}

pub struct World {
    pub phones: Vec<Phone>,
    pub network: Network,
    pub now: Ms,
}

impl World {
    pub fn new(brokers: usize, seed: u64) -> World {
        World { phones: Vec::new(), network: Network::new(brokers, seed), now: 0 }
    }

    pub fn date(&self) -> u64 {
        FIRST_DATE + self.now
    }

    /// Its page is open.
    pub fn add_phone(&mut self, disk: Disk) -> usize {
        let phone = self.phones.len();
        self.phones.push(Phone {
            tab: disk.tab(),
            disk,
            client: None,
            news: Vec::new(),
            wake: None,
        });
        (self.network.page(phone).delay, self.network.page(phone).jitter) = (40, 20);
        self.open(phone);
        phone
    }

    /// Loads the page afresh.
    pub fn open(&mut self, phone: usize) {
        self.close(phone);
        self.phones[phone].client = Some(Client::new(self.now ^ phone as u64, self.now));
        self.phones[phone].tab = self.phones[phone].disk.tab();
        block_on(self.phones[phone].tab.0.tidy(self.date())).unwrap();
        self.handle(phone, Event::Stored);
    }

    pub fn close(&mut self, phone: usize) {
        self.network.cut(phone);
        (self.phones[phone].client, self.phones[phone].wake) = (None, None);
    }

    pub fn client(&self, phone: usize) -> &Client {
        self.phones[phone].client.as_ref().unwrap()
    }

    pub fn handle(&mut self, phone: usize, event: Event) {
        self.drive(phone, |client, device| client.handle(event, device));
    }

    pub fn drive<T>(&mut self, phone: usize, act: impl FnOnce(&mut Client, &mut Device) -> T) -> T {
        let (now, date) = (self.now, self.date());
        let Phone { tab, client, news, wake, .. } = &mut self.phones[phone];
        let client = client.as_mut().expect("the page is open");
        let (outcome, commands) = {
            let mut device = Device { store: &mut tab.store(), now, date };
            let outcome = act(client, &mut device);
            client.advance(&mut device);
            (outcome, client.take_commands())
        };
        news.extend(client.take_news());
        *wake = client.next_wake();
        for command in commands {
            match command {
                Command::Socket(command) => self.network.run(phone, command),
                Command::Peer(_) => panic!("no phone here is in the same room"),
                Command::FetchRelayList => {
                    self.handle(phone, Event::RelayList(Some(self.network.list())))
                }
            }
        }
        outcome
    }

    /// Goes on to the next thing that happens, unless that is after `end`.
    pub fn step(&mut self, end: Ms) -> bool {
        let wakes =
            self.phones.iter().filter_map(|phone| phone.wake).chain(self.network.next_arrival());
        let next = wakes.min().filter(|&next| next <= end);
        self.now = self.now.max(next.unwrap_or(end));
        self.network.advance(self.now);
        for phone in 0..self.phones.len() {
            for (socket, event) in self.network.take_events(phone) {
                self.handle(phone, Event::Socket(socket, event));
            }
            if self.phones[phone].wake.is_some_and(|wake| wake <= self.now) {
                self.drive(phone, |_, _| {});
            }
        }
        next.is_some()
    }

    pub fn run(&mut self, time: Ms) {
        let end = self.now + time;
        assert!((0..1_000_000).any(|_| !self.step(end)), "somebody never rests");
    }
}
