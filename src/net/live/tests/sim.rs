//! A host and its guests on a simulated network.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use crate::bots;
use crate::bots::smokestack::Dice;
use crate::cards::{CardSet, SEED_LIMIT};
use crate::net::live::message::{self, MAX_TO_GUEST_BYTES, ToGuest, ToHost, decode, encode};
use crate::net::live::{
    Guest, HOME, Host, LineId, OnlineGuest, OnlineHost, Room, TableKeys, TableNews,
};
use crate::net::relay::Relays;
use crate::net::relay::tests::Network;
use crate::players::Level;
use crate::record::AnyRecord;
use crate::rules::{GameKind, SeatView, Setup, smokestack, stacked, with_game};
use crate::session::Activity;
use crate::session::{self, Ms, Playable, Rejection, Sent, Session, TooLate, Update};
use crate::words::game::{self as words, GameWords, Names};

pub fn stacked(rules: &str) -> Setup {
    Setup::from_text(GameKind::Stacked, rules).unwrap()
}

pub fn smokestack(rules: &str) -> Setup {
    Setup::from_text(GameKind::Smokestack, rules).unwrap()
}

pub fn read(bytes: &[u8]) -> ToGuest {
    message::read(bytes, MAX_TO_GUEST_BYTES).unwrap()
}

/// A move as a page that checks nothing would send it. It claims the game's first moment.
pub fn raw_move<G: Playable>(game: u64, action: G::Action, hand: CardSet) -> Vec<u8> {
    message::write(&ToHost::Move { game, sent: encode(&Sent { number: 1, action, at: 0, hand }) })
}

/// The longest delay to a broker, jitter included, for which races are meant to be fair.
const FURTHEST: Ms = 150;

/// Messages on their way, which arrive in order, as on a data channel.
type Pipe = VecDeque<(Ms, Vec<u8>)>;

#[derive(Default)]
pub struct Device {
    pub guest: Guest,
    pub line: LineId,
    /// Takes the place of the line and its pipes.
    pub online: Option<(OnlineGuest, Relays)>,
    /// Its page does not run.
    pub is_asleep: bool,
    /// One way, with up to `jitter` more.
    pub delay: Ms,
    pub jitter: Ms,
    /// Until then, nothing gets through either way.
    pub stalled_until: Ms,
    /// No two devices' clocks agree.
    pub skew: Ms,
    pub news: Vec<TableNews>,
    /// What its player has been told of refusals and farewells.
    pub reasons: Vec<String>,
    pub misses: Vec<TooLate>,
    /// Everything that it has been sent.
    pub received: Vec<Vec<u8>>,
    next_look: Ms,
    up: Pipe,
    down: Pipe,
}

impl Device {
    pub fn room(&self) -> &Room {
        self.guest.room().unwrap()
    }

    pub fn session<G: Playable>(&self) -> Rc<RefCell<Session<G>>> {
        self.guest.session().expect("a seat at that game")
    }

    pub fn stacked(&self) -> stacked::View {
        self.session::<stacked::State>().borrow().shown_view()
    }

    pub fn smokestack(&self) -> smokestack::View {
        self.session::<smokestack::State>().borrow().shown_view()
    }

    /// How many of its moves of Smokestack await the host's word.
    pub fn unjudged(&self) -> usize {
        self.session::<smokestack::State>().borrow().unjudged_count()
    }

    pub fn record(&self) -> Option<&AnyRecord> {
        self.news.iter().rev().find_map(|news| match news {
            TableNews::Finished(record) if Some(record.about().id) == self.room().game => {
                Some(record)
            }
            _ => None,
        })
    }

    /// The updates that it has been sent, which must all be of a `G`.
    pub fn updates<G: Playable>(&self) -> Vec<Update<G>> {
        let update = |bytes: &Vec<u8>| match read(bytes) {
            ToGuest::Update { update, .. } => Some(decode(&update).unwrap()),
            _ => None,
        };
        self.received.iter().filter_map(update).collect()
    }

    pub fn rejections<G: Playable>(&self) -> Vec<Rejection<G::Refusal>> {
        self.updates::<G>().into_iter().flat_map(|it| it.rejected).map(|(_, why)| why).collect()
    }

    fn hear(&mut self, bytes: Vec<u8>, now: Ms) {
        if let Some(news) = self.guest.receive(&bytes, now) {
            self.note(news);
        }
        self.received.push(bytes);
    }

    fn note(&mut self, news: TableNews) {
        match news {
            TableNews::Refused(breach) => self.reasons.push(breach.to_string()),
            TableNews::Farewell(farewell) => {
                self.reasons.push(farewell.to_string());
                self.is_asleep = self.online.is_some();
            }
            TableNews::Moved => {}
            news => self.news.push(news),
        }
    }

    /// Does what the table on screen does as time passes.
    fn follow<G: GameWords>(&mut self, now: Ms) {
        let session = self.session::<G>();
        let mut session = session.borrow_mut();
        session.advance(now);
        for news in session.take_news() {
            match news {
                session::News::Told(notice) => {
                    let screen = session.screen();
                    let names = Names::new(&screen.common.about.players, screen.common.you);
                    self.reasons.push(words::notice(&notice, &screen.table, &names));
                }
                session::News::TooLate(miss) => self.misses.push(miss),
                _ => {}
            }
        }
    }
}

/// Plays like a person, from what the screen shows.
pub fn play(guest: &Guest, now: Ms, dice: &mut Dice) {
    let seed = dice.below(1 << 30) as u64;
    if let Some(session) = guest.session::<stacked::State>() {
        let mut session = session.borrow_mut();
        let view = session.shown_view();
        let is_free = !session.about().watched
            && session.unjudged_count() == 0
            && view.to_move() == Some(view.seat);
        if is_free && !session.screen().common.is_racing {
            assert!(session.attempt(bots::stacked::choose(Level::Yardstick, &view, seed), now));
        }
    } else if let Some(session) = guest.session::<smokestack::State>() {
        let mut session = session.borrow_mut();
        let view = session.shown_view();
        let at = session.reading().at.max(view.board.now);
        let sweep =
            (seed.is_multiple_of(20) && view.legal(at).sweep).then_some(smokestack::Action::Sweep);
        let best = || bots::smokestack::decide(Level::Yardstick, &view, at, seed);
        if let Some(action) =
            sweep.or_else(best).filter(|_| session.clock_is_running() && !session.about().watched)
        {
            assert!(session.attempt(action, now));
        }
    }
}

pub struct Sim {
    pub host: Host,
    /// The host's own player first.
    pub devices: Vec<Device>,
    pub now: Ms,
    pub dice: Dice,
    /// How much time passes at once.
    pub step: Ms,
    pub people_play: bool,
    /// A person's move takes a fifth of this, and up to this much more.
    pub pace: Ms,
    /// Its pages are numbered as the devices are.
    pub network: Network,
    pub online: Option<(OnlineHost, Relays)>,
    lines: LineId,
}

impl Sim {
    /// A lobby with a guest at each of the `delays`.
    pub fn new(setup: Setup, delays: &[Ms], jitter: Ms, seed: u64) -> Sim {
        let mut sim = Sim {
            host: Host::new(7, "Host", setup, 0),
            devices: vec![Device::default()],
            now: 0,
            dice: Dice::new(seed),
            step: 20,
            people_play: false,
            pace: 500,
            network: Network::new(2, seed),
            online: None,
            lines: HOME,
        };
        for &delay in delays.iter() {
            _ = sim.add_guest(delay, jitter);
        }
        sim
    }

    /// A lobby whose host is at the first of the `delays` from the brokers, with a guest at each other.
    pub fn online(setup: Setup, delays: &[Ms], seed: u64) -> Sim {
        let mut sim = Sim::new(setup, &[], 0, seed);
        sim.host.lobby.keys = Some(TableKeys::random());
        for (page, &delay) in delays.iter().enumerate() {
            let page = sim.network.page(page);
            (page.delay, page.jitter) = (delay, (delay / 4).min(FURTHEST - delay));
        }
        sim.open_relays();
        for index in 1..delays.len() {
            sim.join_online(index);
            sim.run_until(|sim| sim.devices[index].guest.room().is_some());
        }
        sim.run(1_000);
        sim
    }

    fn open_relays(&mut self) {
        self.network.cut(0);
        self.online = self.host.lobby.keys.map(|keys| {
            let online = OnlineHost::new(keys, self.now as u32);
            let relays = self.relays(online.topic(), self.now, self.now);
            (online, relays)
        });
    }

    fn relays(&self, topic: String, seed: u64, now: Ms) -> Relays {
        let mut relays = Relays::new(seed, now);
        relays.set_list(self.network.addresses());
        relays.set_topics(vec![topic], now);
        relays
    }

    /// Loads the invitation on a device, anew or for the first time.
    pub fn join_online(&mut self, index: usize) {
        let (skew, seed) = (self.dice.below(1 << 30) as Ms, self.dice.below(1 << 30) as u64);
        let invitation = self.host.lobby.keys.unwrap().invitation;
        let online = OnlineGuest::new(invitation, self.now + skew);
        let relays = self.relays(online.topic(), seed, self.now + skew);
        self.network.cut(index);
        self.network.page(index).skew = skew;
        self.devices.resize_with(self.devices.len().max(index + 1), Device::default);
        let guest = Guest::new(&format!("Guest {index}"), index as u64);
        self.devices[index] =
            Device { guest, online: Some((online, relays)), skew, ..Device::default() };
    }

    /// The device's page is visible or online again.
    pub fn wake(&mut self, index: usize) {
        let device = &mut self.devices[index];
        device.is_asleep = false;
        if let Some((online, relays)) = &mut device.online {
            relays.wake(self.now + device.skew);
            online.wake(&mut device.guest, self.now + device.skew);
        }
        for (online, relays) in self.online.iter_mut().filter(|_| index == 0) {
            relays.wake(self.now);
            online.wake();
        }
    }

    pub fn add_guest(&mut self, delay: Ms, jitter: Ms) -> usize {
        let (index, skew) = (self.devices.len(), self.dice.below(1 << 30) as Ms);
        self.devices.push(Device { delay, jitter, skew, ..Device::default() });
        self.join(index);
        index
    }

    /// Connects a device anew, with its own name and key.
    pub fn join(&mut self, index: usize) {
        self.join_as(index, &format!("Guest {index}"), index as u64);
    }

    pub fn join_as(&mut self, index: usize, name: &str, key: u64) {
        self.lines += 1;
        let Device { delay, jitter, skew, .. } = self.devices[index];
        let mut guest = Guest::new(name, key);
        guest.say_hello();
        let line = self.lines;
        self.devices[index] = Device { guest, line, delay, jitter, skew, ..Device::default() };
        self.host.connect(line, self.now);
        self.run(2 * (delay + jitter) + 3 * self.step);
    }

    /// The host's page is reloaded, and has only its save.
    pub fn reload_host(&mut self) {
        self.host = Host::resume(&self.host.save().unwrap(), "Host", self.now).unwrap();
        self.devices[0] = Device::default();
        self.open_relays();
    }

    pub fn deal(&mut self) -> u64 {
        let mut random =
            || (self.dice.below(1 << 27) as u64) << 26 | self.dice.below(1 << 26) as u64;
        let (id, number) = (random(), random() % SEED_LIMIT);
        self.host.deal(id, number).unwrap();
        self.run(500);
        number
    }

    /// Returns whether the move was sent.
    pub fn act(&mut self, index: usize, action: smokestack::Action) -> bool {
        let device = &self.devices[index];
        device.session::<smokestack::State>().borrow_mut().attempt(action, self.now + device.skew)
    }

    pub fn run(&mut self, time: Ms) {
        for _ in 0..time / self.step {
            self.advance();
        }
    }

    pub fn run_until(&mut self, is_done: impl Fn(&Sim) -> bool) {
        let limit = self.now + 3_600_000;
        while !is_done(self) {
            assert!(self.now < limit, "an hour has passed");
            self.advance();
        }
    }

    pub fn advance(&mut self) {
        self.flush_guests();
        self.now += self.step;
        let now = self.now;
        if !self.devices[0].is_asleep {
            self.advance_host();
        }
        for (page, device) in self.devices.iter_mut().enumerate().filter(|it| !it.1.is_asleep) {
            let local = now + device.skew;
            while let Some(bytes) = arrived(&mut device.down, now, device.stalled_until) {
                device.hear(bytes, local);
            }
            if let Some((online, relays)) = &mut device.online {
                self.network.exchange(page, relays, now);
                let heard = relays.advance(local);
                let news = Vec::from_iter(
                    heard.iter().flat_map(|it| online.hear(it, &mut device.guest, local)),
                );
                online.publish(relays, &mut device.guest, local);
                self.network.exchange(page, relays, now);
                for news in news {
                    device.note(news);
                }
            }
            device.guest.tick(local);
            if device.guest.is_seated() {
                with_game!(device.room().setup.kind(), G => device.follow::<G>(local));
            }
            if self.people_play && now >= device.next_look {
                device.next_look = now + self.pace / 5 + self.dice.below(self.pace as usize) as Ms;
                play(&device.guest, local, &mut self.dice);
            }
        }
    }

    fn advance_host(&mut self) {
        let now = self.now;
        self.host.tick(now);
        for device in &mut self.devices {
            while let Some(bytes) = arrived(&mut device.up, now, device.stalled_until) {
                self.host.receive(device.line, &bytes, now);
            }
        }
        if let Some((online, relays)) = &mut self.online {
            self.network.exchange(0, relays, now);
            for heard in relays.advance(now) {
                online.hear(&heard, &mut self.host, now);
            }
        }
        for (line, bytes) in self.host.take_outbox() {
            if let Some((online, _)) = &mut self.online {
                online.send(line, bytes.clone());
            }
            if let Some(device) = self.devices.iter_mut().find(|device| device.line == line) {
                let delay = device.delay + self.dice.below(device.jitter as usize + 1) as Ms;
                device.down.push_back((now + delay, bytes));
            }
        }
        if let Some((online, relays)) = &mut self.online {
            online.publish(relays, &mut self.host, now);
            self.network.exchange(0, relays, now);
        }
    }

    fn flush_guests(&mut self) {
        for device in self.devices.iter_mut().filter(|device| device.online.is_none()) {
            for bytes in device.guest.take_outbox() {
                let delay = device.delay + self.dice.below(device.jitter as usize + 1) as Ms;
                device.up.push_back((self.now + delay, bytes));
            }
        }
    }
}

fn arrived(pipe: &mut Pipe, now: Ms, stalled_until: Ms) -> Option<Vec<u8>> {
    pipe.pop_front_if(|(due, _)| now >= stalled_until.max(*due)).map(|(_, bytes)| bytes)
}
