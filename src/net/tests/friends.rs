//! People who do with a game by link what its screens do.

use std::ops::{Deref, DerefMut};

use futures::executor::block_on;

use super::world::World;
use crate::net::Event;
use crate::net::mailbox::Delivery;
use crate::players::{Level, Player, Unnamed};
use crate::record::{About, AnyRecord, Call, Record, Secret};
use crate::rules::stacked;
use crate::session::links::{ByLink, deal_by_link};
use crate::session::tests::{Tested, read_link};
use crate::store::tests::device::Device as Disk;

pub const NAMES: [&str; 4] = ["Mo", "Jo", "Flo", "Bo"];
pub const SECRET: Secret = Secret(0x0123_4567_89ab_cdef_0f1e_2d3c_4b5a_6978);

pub struct Friends<G: Tested = stacked::State> {
    pub world: World,
    /// Of the game that they are at.
    pub id: u64,
    /// The one link that is sent.
    pub link: String,
    game: std::marker::PhantomData<G>,
}

impl<G: Tested> Deref for Friends<G> {
    type Target = World;

    fn deref(&self) -> &World {
        &self.world
    }
}

impl<G: Tested> DerefMut for Friends<G> {
    fn deref_mut(&mut self) -> &mut World {
        &mut self.world
    }
}

impl Friends {
    /// Everybody has joined a Sprint, and has the page open.
    pub fn at_sprint(people: usize, seed: u64) -> Friends {
        let mut friends =
            Friends::start(World::new(2, seed), stacked::Options::SPRINT, seats(people), seed);
        for name in &NAMES[1..people] {
            friends.join(name);
        }
        friends.run(5_000);
        friends
    }
}

/// The sender, and free seats.
pub fn seats(people: usize) -> About {
    let free = (1..people).map(|seat| Player::unnamed(Unnamed::Seat(seat)));
    About {
        players: [Player::person(NAMES[0])].into_iter().chain(free).collect(),
        ..About::default()
    }
}

impl<G: Tested> Friends<G> {
    /// The sender, on the first phone, has played their first turn.
    pub fn start(world: World, options: G::Options, about: About, deal: u64) -> Self {
        let about = About { id: 9, deal: Some(deal), mailbox: Some(SECRET), ..about };
        let record = deal_by_link(G::deal(options, about.players.len(), deal), about);
        let mut friends = Friends { world, id: 9, link: String::new(), game: Default::default() };
        let phone = friends.add_phone(Disk::default());
        friends.save(phone, &record);
        friends.link = friends.visit(phone, |game| {
            game.take_turn(Level::Normal, 0);
            game.link()
        });
        friends
    }

    /// Opens the link on a new phone, and presses Join.
    pub fn join(&mut self, name: &str) -> usize {
        let phone = self.add_phone(Disk::default());
        self.look(phone);
        while self.client(phone).looked_at(self.id).is_none() {
            self.run(200);
        }
        self.sit_down(phone, name);
        phone
    }

    pub fn look(&mut self, phone: usize) {
        let link = read_link::<G>(&self.link).into();
        self.drive(phone, |client, device| client.look_at(Some(link), device));
    }

    /// Asked which seat is theirs, they say truly.
    pub fn sit_down(&mut self, phone: usize, name: &str) {
        let mut game: Record<G> =
            self.client(phone).looked_at(self.id).unwrap().clone().of_game().unwrap();
        let seat = game.about.seat_for(name, game.to_move()).or(game.about.seat_named(name));
        let mut me = Player::person(name);
        me.post.joined = (self.date() / 1_000) as u32;
        game.about.join(seat.expect("there is a seat for each name"), &me);
        self.save(phone, &game);
    }

    pub fn save(&mut self, phone: usize, record: &Record<G>) {
        self.phones[phone].tab.save(record, self.date()).unwrap();
        self.handle(phone, Event::Stored);
    }

    pub fn saved(&self, phone: usize) -> Record<G> {
        self.phones[phone].tab.load(self.id).unwrap().of_game().unwrap()
    }

    /// Opens the game at its table.
    pub fn visit<T>(&mut self, phone: usize, act: impl FnOnce(&mut ByLink<G>) -> T) -> T {
        let record = self.saved(phone);
        self.phones[phone].tab.store().follow(&record.clone().into(), self.date()).unwrap();
        let mut game = ByLink::opened(record, self.now);
        game.skip();
        let outcome = act(&mut game);
        self.save(phone, game.record());
        outcome
    }

    pub fn play(&mut self, phone: usize, seed: u64) {
        self.visit(phone, |game| {
            game.take_turn([Level::Normal, Level::Easy][seed as usize % 2], seed)
        });
    }

    /// What the first screen says of the game.
    pub fn call(&self, phone: usize) -> Option<Call> {
        self.phones[phone].tab.store().calling().iter().find(|it| it.about.id == self.id)?.call()
    }

    pub fn due(&self) -> Option<usize> {
        (0..self.phones.len()).find(|&phone| self.call(phone) == Some(Call::Turn))
    }

    pub fn delivery(&self, phone: usize) -> Delivery {
        self.client(phone).delivery(&AnyRecord::from(self.saved(phone)))
    }

    /// A new phone takes a backup of this one.
    pub fn import_from(&mut self, phone: usize) -> usize {
        let (backup, new) = (self.phones[phone].tab.export(), self.add_phone(Disk::default()));
        self.import(new, &backup);
        new
    }

    pub fn import(&mut self, phone: usize, backup: &str) {
        let read = || futures::stream::iter([Ok(backup.to_owned())]);
        assert_eq!(
            block_on(self.phones[phone].tab.0.import(read, self.date())).unwrap().stopped,
            None
        );
        self.handle(phone, Event::Stored);
    }

    pub fn play_again(&mut self, phone: usize) -> u64 {
        let game = self.saved(phone).into();
        self.drive(phone, |client, device| client.play_again(game, device))
    }

    /// Plays until somebody's next turn wins, and returns their phone.
    pub fn play_until_the_last_turn(&mut self) -> usize {
        loop {
            let phone = self.due().unwrap();
            let mut trial = ByLink::opened(self.saved(phone), 0);
            trial.take_turn(Level::Normal, 0);
            if trial.record().is_finished() {
                return phone;
            }
            self.play(phone, 0);
            self.run(2_000);
        }
    }

    /// All devices agree, and exactly one person is due or everybody has the result.
    pub fn assert_agree(&self) {
        let games = Vec::from_iter((0..self.phones.len()).map(|phone| self.saved(phone).at_rest()));
        let view = |game: &Record<G>| {
            let names = Vec::from_iter(game.about.players.iter().map(|it| it.name.clone()));
            (game.stage(), names, game.about.resigners(), game.winners(), game.is_finished())
        };
        for game in &games {
            assert_eq!(view(game), view(&games[0]));
        }
        let is_due = |&phone: &usize| matches!(self.call(phone), Some(Call::Turn));
        let mut due =
            Vec::from_iter((0..games.len()).filter(is_due).map(|phone| games[phone].about.owner()));
        due.dedup();
        let seats = Vec::from_iter(games.iter().map(|game| game.about.owner()));
        assert_eq!(due, Vec::from_iter(games[0].to_move()), "{seats:?} of {:?}", view(&games[0]).1);
    }
}
