//! People who do at a live table what its screens do.

use std::ops::{Deref, DerefMut};

use super::world::World;
use crate::bots::smokestack::Dice;
use crate::net::live::tests::sim::play;
use crate::net::live::{Host, Invitation, Presence, Room};
use crate::net::tables::{LiveNews, Role, Table, Tables, Visit};
use crate::net::{Device, News};
use crate::rules::{GameKind, Ms, Setup, smokestack, with_game};
use crate::session::Activity;
use crate::store::tests::device::Device as Disk;

pub const NAMES: [&str; 12] =
    ["Mum", "Dad", "Ann", "Bob", "Cy", "Di", "Ed", "Fay", "Gus", "Hal", "Ivy", "Jo"];
/// How often people look at their screens.
const GLANCE: Ms = 50;

pub struct Family {
    pub world: World,
    pub dice: Dice,
    /// The phone that hosts.
    pub host: usize,
    /// A move takes a fifth of this, and up to this much more.
    pub pace: Ms,
    next_move: Vec<Ms>,
}

impl Deref for Family {
    type Target = World;

    fn deref(&self) -> &World {
        &self.world
    }
}

impl DerefMut for Family {
    fn deref_mut(&mut self) -> &mut World {
        &mut self.world
    }
}

impl Family {
    /// So many people in the lobby, each 20 to 150 ms from the brokers.
    pub fn gather(world: World, people: usize, seed: u64) -> Family {
        let mut family =
            Family { world, dice: Dice::new(seed), host: 0, pace: 500, next_move: Vec::new() };
        family.add_phone();
        family.act(0, Tables::host);
        family.act(0, |tables, _| {
            let Role::Host(hosting) = &mut tables.at.as_mut().unwrap().role else { panic!() };
            hosting.invite_online();
        });
        for _ in 1..people {
            let phone = family.add_phone();
            family.join(phone);
        }
        family.until(30_000, Family::is_whole);
        family
    }

    /// Of somebody who knows both games.
    pub fn add_phone(&mut self) -> usize {
        let phone = self.world.add_phone(Disk::default());
        let delay = 20 + self.dice.below(101) as Ms;
        (self.network.page(phone).delay, self.network.page(phone).jitter) = (delay, delay / 4);
        let known = self.phones[phone].tab.store().change_settings(|settings| {
            settings.name = NAMES[phone % NAMES.len()].into();
            for game in GameKind::ALL {
                settings.note_shown(game);
            }
        });
        known.unwrap();
        self.next_move.push(0);
        phone
    }

    pub fn act(&mut self, phone: usize, act: impl FnOnce(&mut Tables, &mut Device)) {
        self.drive(phone, |client, device| act(&mut client.tables, device));
    }

    pub fn decide(&mut self, decide: impl FnOnce(&mut Host)) {
        self.act(self.host, |tables, _| {
            let Role::Host(hosting) = &mut tables.at.as_mut().unwrap().role else { panic!() };
            decide(&mut hosting.host);
        });
    }

    pub fn invitation(&self) -> Invitation {
        self.table(self.host).invitation().unwrap()
    }

    pub fn look(&mut self, phone: usize) {
        let invitation = self.invitation();
        self.act(phone, |tables, device| tables.look_at(Some(invitation), device));
    }

    pub fn join(&mut self, phone: usize) {
        self.look(phone);
        self.act(phone, |tables, device| tables.join(&device.store.settings().name, device));
    }

    pub fn reload(&mut self, phone: usize) {
        self.open(phone);
        let is_guest = Visit::stored(&self.phones[phone].tab.store()).is_some();
        self.act(phone, if is_guest { Tables::resume_visit } else { Tables::host });
    }

    pub fn table(&self, phone: usize) -> &Table {
        self.client(phone).tables.at.as_ref().unwrap()
    }

    pub fn room(&self, phone: usize) -> &Room {
        self.table(phone).room().unwrap()
    }

    /// Those whose page is open at a table.
    pub fn present(&self) -> Vec<usize> {
        let is_at = |&phone: &usize| {
            self.phones[phone]
                .client
                .as_ref()
                .and_then(|it| it.tables.at.as_ref())
                .is_some_and(|it| it.ending().is_none())
        };
        (0..self.phones.len()).filter(is_at).collect()
    }

    /// Whether those present are the host's members who are here, and all agree.
    pub fn is_whole(&self) -> bool {
        let (room, present) = (self.room(self.host), self.present());
        let agrees = |&phone: &usize| {
            let table = self.table(phone);
            table.silence.is_none()
                && table.room().is_some_and(|own| Room { you: room.you, ..own.clone() } == *room)
        };
        let here =
            room.members.iter().filter(|it| it.presence == Presence::Here && it.bot.is_none());
        here.count() == present.len() && present.iter().all(agrees)
    }

    /// Whether the phone's game stands still, or is under a notice.
    pub fn is_held_up(&self, phone: usize) -> bool {
        let table = self.table(phone);
        let is_stopped = table
            .guest
            .session::<smokestack::State>()
            .is_some_and(|it| it.borrow().reading().runs_in.is_none() && !it.borrow().is_over());
        is_stopped
            || table.silence.is_some()
            || self.room(phone).members.iter().any(|it| it.presence != Presence::Here)
    }

    pub fn until(&mut self, limit: Ms, is_done: impl Fn(&Family) -> bool) {
        let end = self.now + limit;
        while !is_done(self) {
            assert!(self.now < end, "not within {limit} ms");
            self.run(GLANCE);
        }
    }

    pub fn deal(&mut self, setup: Setup) {
        let [id, number] = [(); 2].map(|()| self.dice.below(1 << 30) as u64);
        self.decide(|host| {
            if host.setup() != setup {
                host.clear_table();
                host.choose(setup);
            }
            host.deal(id, number).unwrap();
        });
        self.until(30_000, |it| {
            it.room(it.host).game == Some(id)
                && it.is_whole()
                && it.present().iter().all(|&phone| it.table(phone).guest.is_seated())
        });
    }

    /// A moment in which everybody looks at their screen, and may move.
    pub fn glance(&mut self) {
        self.run(GLANCE);
        for phone in self.present() {
            let (now, Family { world, dice, pace, next_move, .. }) = (self.now, &mut *self);
            world.drive(phone, |client, _| {
                let guest = &client.tables.at.as_ref().unwrap().guest;
                let Some(room) = guest.room().filter(|_| guest.is_seated()) else { return };
                with_game!(room.setup.kind(), G => {
                    let session = guest.session::<G>().unwrap();
                    session.borrow_mut().advance(now);
                    session.borrow_mut().take_news();
                });
                if now >= next_move[phone] {
                    next_move[phone] = now + *pace / 5 + dice.below(*pace as usize) as Ms;
                    play(guest, now, dice);
                }
            });
        }
    }

    pub fn is_playing(&self) -> bool {
        self.table(self.host).hosting().unwrap().host.is_playing()
    }

    /// Plays on until everybody present has the same moves.
    pub fn finish(&mut self) {
        let (game, end) = (self.room(self.host).game, self.now + 3_600_000);
        let record = |family: &Family, phone: usize| {
            family.phones[phone].news.iter().rev().find_map(|news| match news {
                News::Live(LiveNews::Finished(record)) if Some(record.about().id) == game => {
                    Some(record.clone())
                }
                _ => None,
            })
        };
        while self.present().iter().any(|&phone| record(self, phone).is_none()) {
            assert!(self.now < end, "the game has stalled");
            self.glance();
        }
        let expected = record(self, self.host).unwrap();
        for phone in self.present() {
            let mut own = record(self, phone).unwrap();
            own.about_mut().clone_from(expected.about());
            assert_eq!(own, expected);
        }
        self.until(30_000, Family::is_whole);
    }

    /// Each member's name, wins and points, by name.
    pub fn scores(&self, phone: usize) -> Vec<(String, u16, u16)> {
        let mut scores = Vec::from_iter(
            self.room(phone).members.iter().map(|it| (it.name.clone(), it.wins, it.points)),
        );
        scores.sort();
        scores
    }

    pub fn seat_of(&self, phone: usize) -> usize {
        self.room(phone).you
    }
}
