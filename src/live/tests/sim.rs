//! A host and its guests on a simulated network. Every message to a guest is audited for hidden cards.

use std::collections::VecDeque;

use crate::bots;
use crate::bots::smokestack::Dice;
use crate::cards::SEED_LIMIT;
use crate::live::message::{self, AnySight, ToGuest};
use crate::live::{Guest, HOME, Host, LineId, Ms, News, Room, Setup, Shown};
use crate::players::Level;
use crate::record::AnyRecord;
use crate::rules::{Game, smokestack, stacked};

pub const BRISK: Setup = Setup::Stacked(stacked::Options::BRISK);
pub const SMOKESTACK: Setup = Setup::Smokestack(smokestack::Options {
    jokers: false,
    ranks_only: false,
    suits_only: false,
    sudden_grab: false,
    sweep_rest_ms: 0,
    turns: false,
});

/// Messages on their way, which arrive in order, as on a data channel.
type Pipe = VecDeque<(Ms, Vec<u8>)>;

#[derive(Default)]
pub struct Device {
    pub guest: Guest,
    pub line: LineId,
    /// One way, with up to `jitter` more.
    pub delay: Ms,
    pub jitter: Ms,
    /// Until then, nothing gets through either way.
    pub stalled_until: Ms,
    /// No two devices' clocks agree.
    pub skew: Ms,
    pub news: Vec<News>,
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

    pub fn smokestack(&self) -> smokestack::View {
        let Some(Shown::Smokestack(view)) = self.guest.shown() else { panic!("no Smokestack") };
        *view
    }

    pub fn record(&self) -> Option<&AnyRecord> {
        self.news.iter().rev().find_map(|news| match news {
            News::Finished(record) if Some(record.about().id) == self.room().game => Some(record),
            _ => None,
        })
    }

    pub fn reasons(&self) -> Vec<&str> {
        let reasons = self.news.iter().filter_map(|news| match news {
            News::Refused { reason, .. } | News::Farewell { reason } => Some(reason.as_str()),
            _ => None,
        });
        reasons.collect()
    }

    /// Plays like a person, from what the screen shows.
    fn look(&mut self, now: Ms, dice: &mut Dice) {
        let seed = dice.below(1 << 30) as u64;
        let clock = self.guest.clock(now);
        match self.guest.shown() {
            Some(Shown::Stacked(view)) if view.is_my_turn() => {
                self.guest.play(bots::stacked::choose(Level::Yardstick, &view, seed), now).unwrap();
            }
            Some(Shown::Smokestack(view)) if clock.runs_in == Some(0) => {
                let sweep = (seed.is_multiple_of(20) && view.legal(clock.at).sweep)
                    .then_some(smokestack::Action::Sweep);
                let best = || bots::smokestack::decide(Level::Yardstick, &view, clock.at, seed);
                if let Some(action) = sweep.or_else(best) {
                    self.guest.act(action, now).unwrap();
                }
            }
            _ => {}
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
            lines: HOME,
        };
        delays.iter().for_each(|&delay| _ = sim.add_guest(delay, jitter));
        sim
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
        let guest = Guest::joining(name, key, self.now + skew);
        let line = self.lines;
        self.devices[index] = Device { guest, line, delay, jitter, skew, ..Device::default() };
        self.host.connect(line, self.now);
        self.run(2 * (delay + jitter) + 3 * self.step);
    }

    /// The host's page is reloaded, and has only its save.
    pub fn reload_host(&mut self) {
        self.host = Host::resume(&self.host.save().unwrap(), self.host.speed, self.now).unwrap();
        self.devices[0] = Device::default();
    }

    pub fn deal(&mut self) -> u64 {
        let mut random =
            || (self.dice.below(1 << 27) as u64) << 26 | self.dice.below(1 << 26) as u64;
        let (id, number) = (random(), random() % SEED_LIMIT);
        self.host.deal(id, number);
        self.run(500);
        number
    }

    pub fn act(&mut self, index: usize, action: smokestack::Action) -> Result<(), String> {
        let device = &mut self.devices[index];
        device.guest.act(action, self.now + device.skew)
    }

    pub fn run(&mut self, time: Ms) {
        (0..time / self.step).for_each(|_| self.advance());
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
        self.host.tick(now);
        for device in &mut self.devices {
            while let Some(bytes) = arrived(&mut device.up, now, device.stalled_until) {
                self.host.receive(device.line, &bytes, now);
            }
        }
        for (line, bytes) in self.host.take_outbox() {
            if let Some(device) = self.devices.iter_mut().find(|device| device.line == line) {
                let delay = device.delay + self.dice.below(device.jitter as usize + 1) as Ms;
                device.down.push_back((now + delay, bytes));
            }
        }
        for device in &mut self.devices {
            let local = now + device.skew;
            while let Some(bytes) = arrived(&mut device.down, now, device.stalled_until) {
                device.news.extend(device.guest.receive(&bytes, local));
                device.received.push(bytes);
            }
            device.news.extend(device.guest.tick(local));
            if self.people_play && now >= device.next_look {
                device.next_look = now + 100 + self.dice.below(500) as Ms;
                device.look(local, &mut self.dice);
            }
        }
    }

    fn flush_guests(&mut self) {
        for device in &mut self.devices {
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

/// Holds all that a seat was sent against the finished game: its own views in order, public events, and no more.
pub fn audit(received: &[Vec<u8>], seat: usize, record: &AnyRecord) {
    let (mut stacked, mut smokestack, mut is_this_game) = (Vec::new(), Vec::new(), false);
    let mut has_ended = false;
    for bytes in received {
        let message = ToGuest::read(bytes).unwrap();
        assert_eq!(&message::write(&message), bytes, "nothing rides along unread");
        match message {
            ToGuest::Room(room) => is_this_game = room.game == Some(record.about().id),
            _ if !is_this_game => {}
            ToGuest::Update(update) => match update.sight {
                AnySight::Stacked(sight) => {
                    has_ended = !sight.view.board.winners().is_empty();
                    stacked.push((sight.view, sight.events));
                }
                AnySight::Smokestack(sight) => {
                    has_ended = !sight.view.board.winners().is_empty();
                    smokestack.push((sight.view, sight.events));
                }
            },
            ToGuest::Finish { .. } => assert!(has_ended, "the deal is told only after the end"),
            _ => {}
        }
    }
    match record {
        AnyRecord::Stacked(record) => follows(record, stacked, |game| stacked::View {
            rivals_kept: Default::default(),
            ..game.view(seat)
        }),
        AnyRecord::Smokestack(record) => follows(record, smokestack, |game| game.view(seat)),
    }
}

fn follows<G: Game>(
    record: &crate::record::Record<G>,
    sights: Vec<(G::View, Vec<G::Event>)>,
    view_of: impl Fn(&G) -> G::View,
) {
    let (mut game, mut moves, mut log) = (*record.start(), record.moves().iter(), Vec::new());
    for (view, events) in sights {
        while view_of(&game) != view || !log.ends_with(&events) {
            let &mv = moves.next().expect("a sight that the seat never had");
            game.play(mv, &mut |event| log.push(event)).unwrap();
        }
    }
}
