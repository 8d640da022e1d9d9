//! Whole games by link, while devices come and go, import, fork and reload, and brokers misbehave.

use std::collections::BTreeSet;

use super::friends::{Friends, NAMES, seats};
use super::world::World;
use crate::cards::Shuffler;
use crate::net::Event;
use crate::net::mailbox::Delivery;
use crate::net::relay::tests::{Broker, Mishaps};
use crate::players::{Level, Player, Reaction};
use crate::record::{Call, Stage};
use crate::rules::playout::pick;
use crate::rules::{Ms, Seats, smokestack, stacked};
use crate::session::Intent;
use crate::session::tests::{Driven, Tested};

const MOST_PHONES: usize = 6;

#[derive(Debug, Default)]
struct Tally {
    forks: usize,
    deliveries: usize,
    resignations: usize,
}

struct Chaos<'a, G: Tested> {
    friends: Friends<G>,
    dice: Shuffler,
    /// Each state of the game that a device of each name has saved.
    held: BTreeSet<(String, Stage, u16)>,
    revisions: [Option<String>; MOST_PHONES],
    tally: &'a mut Tally,
}

impl<G: Tested> Chaos<'_, G> {
    /// No device may say that another has a turn which that one has never saved.
    fn run(&mut self, time: Ms) {
        let end = self.friends.now + time;
        loop {
            self.check_claims();
            if !self.friends.step(end) {
                return;
            }
        }
    }

    fn check_claims(&mut self) {
        let mut claims = Vec::new();
        for (phone, known) in self.revisions.iter_mut().enumerate().take(self.friends.phones.len())
        {
            let revision = self.friends.phones[phone].tab.store().revision(self.friends.id);
            if std::mem::replace(known, revision.clone()) == revision {
                continue;
            }
            let game = self.friends.saved(phone).at_rest();
            let (about, Seats(resigners)) = (&game.about, game.about.resigners());
            let state = |seat: usize| (about.players[seat].name.clone(), game.stage(), resigners);
            self.held.insert(state(about.owner()));
            if self.friends.phones[phone].client.is_some()
                && self.friends.delivery(phone) == Delivery::Delivered
            {
                claims.extend(
                    game.to_move()
                        .map_or(about.friends(), |seat| vec![seat])
                        .into_iter()
                        .map(state),
                );
            }
        }
        self.tally.deliveries += claims.len();
        assert!(
            claims.iter().all(|claim| self.held.contains(claim)),
            "a delivery was claimed falsely"
        );
    }

    fn trouble_a_broker(&mut self) {
        let (network, dice) = (&mut self.friends.world.network, &mut self.dice);
        let number = dice.below(network.brokers.len());
        let broker = &mut network.brokers[number];
        let topic = broker.retained.keys().nth(dice.below(3)).cloned().unwrap_or_default();
        match dice.below(8) {
            0 => network.stop(number),
            1 => network.restart(number),
            2 => broker.stores_nothing ^= true,
            3 => broker.refuses_subscriptions ^= true,
            4 => broker.retained.clear(),
            5 => network.publish(number, &topic, &[], true),
            _ if network.published.is_empty() => {}
            _ => {
                let (topic, old) = network.published[dice.below(network.published.len())].clone();
                network.publish(number, &topic, &old, true);
            }
        }
    }

    fn act(&mut self) {
        let (friends, dice) = (&mut self.friends, &mut self.dice);
        let (phone, seed) = (dice.below(friends.phones.len()), dice.below(1 << 20) as u64);
        if friends.phones[phone].client.is_none() {
            return friends.open(phone);
        }
        let (has_room, is_due) =
            (friends.phones.len() < MOST_PHONES, friends.call(phone) == Some(Call::Turn));
        match dice.below(100) {
            0..12 => friends.close(phone),
            12..17 => friends.open(phone),
            17..20 => friends.network.cut(phone),
            20..27 => friends.handle(phone, Event::Offline(seed % 2 == 0)),
            27..29 if has_room => _ = friends.import_from(phone),
            29..31 if has_room => {
                let about = friends.saved(phone).about;
                friends.join(&about.players[about.owner()].name);
            }
            31 => {
                let backup = friends.phones[dice.below(friends.phones.len())].tab.export();
                friends.import(phone, &backup);
            }
            32 if seed % 4 == 0 => friends.visit(phone, |game| game.ask(Intent::Resign)),
            33..36 => friends.visit(phone, |game| game.react(Reaction::ALL[seed as usize % 5])),
            36..50 => self.trouble_a_broker(),
            50..56 if is_due => friends.visit(phone, |game| game.take_step(Level::Easy, seed)),
            _ if is_due => friends.play(phone, seed),
            _ => friends.visit(phone, |_| {}),
        }
    }

    /// Everybody is online for a minute, and one relay passes messages on.
    fn calm(&mut self) {
        let network = &mut self.friends.network;
        let number = self.dice.below(network.brokers.len());
        (network.brokers[number].is_down, network.brokers[number].refuses_subscriptions) =
            (false, false);
        for phone in 0..self.friends.phones.len() {
            match self.friends.phones[phone].client {
                Some(_) => self.friends.handle(phone, Event::Offline(false)),
                None => self.friends.open(phone),
            }
        }
        self.run(60_000);
        self.friends.assert_agree();
    }
}

fn play_through_chaos<G: Tested>(options: G::Options, seed: u64, tally: &mut Tally) {
    let mut dice = Shuffler::new(seed);
    let (people, mut world) = (2 + dice.below(3), World::new(1 + dice.below(2), seed));
    world.network.mishaps = Mishaps { lost: 50, doubled: 50, overtaken: 50 };
    for broker in &mut world.network.brokers {
        let login = (dice.below(4) == 0).then(|| ("ann".into(), "secret".into()));
        *broker = Broker { limit: Some(10), login, ..Broker::default() };
    }
    let mut about = seats(people);
    about.players.extend((people < 4 && dice.below(3) == 0).then(|| Player::bot(0, Level::Easy)));
    let friends = Friends::<G>::start(world, options, about, seed);
    let mut chaos =
        Chaos { friends, dice, held: BTreeSet::new(), revisions: Default::default(), tally };
    for name in &NAMES[1..people] {
        chaos.check_claims();
        chaos.trouble_a_broker();
        chaos.friends.join(name);
        chaos.run(pick(&[0, 3_000], &mut Shuffler::new(seed)));
    }
    chaos.calm();
    for _ in 0..2 {
        for _ in 0..30 {
            chaos.act();
            let pause = pick(&[0, 100, 1_000, 5_000, 90_000], &mut chaos.dice);
            chaos.run(pause);
        }
        chaos.calm();
    }
    while let Some(phone) = chaos.friends.due() {
        chaos.friends.visit(phone, |game| {
            game.take_turn(Level::Normal, 0);
            if game.record().about.turns() > 24 {
                game.ask(Intent::Resign);
            }
        });
        chaos.run(2_000);
    }
    chaos.calm();

    let phones = chaos.friends.phones.len();
    let games = Vec::from_iter((0..phones).map(|phone| chaos.friends.saved(phone)));
    assert!(games.iter().all(|game| game.is_finished()));
    chaos.tally.forks += games.iter().filter(|game| game.about.mail.set_aside.is_some()).count();
    chaos.tally.resignations += games[0].about.resigners().len();
    for _ in 0..2 {
        chaos.friends.play_again(chaos.dice.below(phones));
    }
    chaos.calm();
    let sequels =
        BTreeSet::from_iter((0..phones).map(|phone| chaos.friends.saved(phone).about.mail.sequel));
    assert!(sequels.len() == 1 && !sequels.contains(&None));
}

fn play_many(seeds: impl Iterator<Item = u64>) {
    let mut tally = Tally::default();
    for seed in seeds {
        println!("seed {seed}");
        let turns = smokestack::Options { turns: true, ..smokestack::Options::ORIGINAL };
        match seed % 8 {
            0 => play_through_chaos::<smokestack::State>(turns, seed, &mut tally),
            _ => play_through_chaos::<stacked::State>(stacked::Options::SPRINT, seed, &mut tally),
        }
    }
    println!("{tally:?}");
    assert!(tally.forks > 0 && tally.deliveries > 0 && tally.resignations > 0);
}

#[test]
fn games_by_link_never_stall() {
    // In the last two somebody loses a seat: in mid-turn, and with none free.
    play_many((0..16).chain([90, 1_462]));
}

/// `FIRST_SEED` starts it at a seed that has failed.
#[test]
#[ignore = "it takes minutes"]
fn thousands_of_games_by_link_never_stall() {
    let first = std::env::var("FIRST_SEED").map_or(0, |seed| seed.parse().unwrap());
    play_many(first..2_000);
}
