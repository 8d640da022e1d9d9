use super::letter::Address;
use super::{Delivery, Followed, Mailboxes};
use crate::bots;
use crate::net::relay::tests::{Mishaps, Network};
use crate::players::{Level, Player};
use crate::record::Secret;
use crate::record::link::{self, Kind};
use crate::record::{About, Mode, Record, Written};
use crate::rules::Game;
use crate::rules::stacked::{Options, State};
use crate::session::links::Arrival;
use crate::session::{History, Ms};

const STEP: Ms = 250;
const SECRET: Secret = Secret(0x0123_4567_89ab_cdef_0f1e_2d3c_4b5a_6978);

/// It does with its mailbox what the page does.
struct Phone {
    saved: Record<State>,
    /// `None` while its page is closed.
    mailboxes: Option<Mailboxes>,
    stored: Option<Followed>,
}

struct Friends {
    phones: Vec<Phone>,
    network: Network,
    now: Ms,
}

fn read(text: &str) -> Record<State> {
    link::open(text).unwrap().record().unwrap().of_game().unwrap()
}

impl Friends {
    /// Everybody has opened the first link, and has the page open.
    fn new(people: usize, seed: u64) -> Friends {
        let players = ["Alexandra", "Bartholomew", "Chloé"].map(Player::person)[..people].to_vec();
        let (deal, mailbox) = (Some(seed), Some(SECRET));
        let about = About { id: 9, players, mode: Mode::Link, deal, mailbox, ..About::default() };
        let first = History::new(Record::new(State::deal(Options::SPRINT, people, seed), about));
        let phone = |seat| {
            let mut saved = read(&first.turn_link());
            saved.about.sit_down(seat);
            Phone { stored: Followed::of(&saved), saved, mailboxes: None }
        };
        let (phones, network) = ((0..people).map(phone).collect(), Network::new(2, seed));
        let mut friends = Friends { phones, network, now: 0 };
        for seat in 0..people {
            friends.open(seat);
        }
        friends.run(3_000);
        friends
    }

    fn open(&mut self, seat: usize) {
        self.close(seat);
        let phone = &mut self.phones[seat];
        phone.mailboxes =
            phone.stored.clone().and_then(|it| Mailboxes::new(it, self.now, self.now));
        if let Some(it) = &mut phone.mailboxes {
            it.relays.set_urls(self.network.urls());
        }
    }

    fn close(&mut self, seat: usize) {
        self.network.cut(seat);
        self.phones[seat].mailboxes = None;
    }

    fn run(&mut self, time: Ms) {
        for _ in 0..time / STEP {
            self.now += STEP;
            for (seat, phone) in self.phones.iter_mut().enumerate() {
                let Some(mailboxes) = &mut phone.mailboxes else { continue };
                self.network.exchange(seat, &mut mailboxes.relays, self.now);
                for news in mailboxes.pump(self.now) {
                    let Delivery::Turn(record, game) = news else { continue };
                    let mut record = record.of_game::<State>().unwrap();
                    if record.join_delivered(phone.saved.clone(), seat) != Arrival::Forked {
                        phone.saved = record;
                        mailboxes.follow(game, false, self.now);
                    }
                }
                self.network.exchange(seat, &mut mailboxes.relays, self.now);
                phone.stored = mailboxes.games().next().cloned();
            }
        }
    }

    /// The person whose first screen says that it is their turn.
    fn called(&self) -> Option<usize> {
        self.phones
            .iter()
            .position(|phone| phone.stored.as_ref().is_some_and(Followed::is_own_turn))
    }

    /// Plays their turn, if they have one, and posts what they then see.
    fn visit(&mut self, seat: usize) {
        let phone = &mut self.phones[seat];
        let mut history = History::new(phone.saved.clone());
        history.take_up_turn();
        while history.game().to_move() == Some(seat) {
            history
                .play(bots::stacked::choose(Level::Normal, &history.game().view(seat), 1))
                .unwrap();
        }
        phone.saved = history.record().clone();
        phone.stored = Followed::of(&phone.saved);
        phone.mailboxes.as_mut().unwrap().follow(phone.stored.clone().unwrap(), true, self.now);
    }

    fn held(&self) -> usize {
        self.network.brokers.iter().map(|broker| broker.retained.len()).sum()
    }

    fn assert_agree(&self) {
        let positions = self.phones.iter().map(|phone| phone.saved.now().write_position());
        assert!(positions.into_iter().all(|it| it == self.phones[0].saved.now().write_position()));
    }
}

#[test]
fn a_game_is_played_by_people_who_are_never_there_together_and_its_mailbox_is_cleared() {
    let mut friends = Friends::new(3, 1);
    for seat in 0..3 {
        friends.close(seat);
    }
    for seat in (0..3).cycle().take(300) {
        friends.open(seat);
        friends.run(2_000);
        let Some(game) = &friends.phones[seat].stored else { continue };
        if game.is_own_turn() || game.has_unseen_result() {
            friends.visit(seat);
        }
        friends.run(2_000);
        friends.close(seat);
    }
    friends.assert_agree();
    assert!(friends.phones.iter().all(|phone| phone.saved.is_finished() && phone.stored.is_none()));
    assert_eq!(friends.held(), 0);
}

#[test]
fn with_both_there_a_turn_arrives_at_once() {
    let mut friends = Friends::new(2, 2);
    while let Some(seat) = friends.called() {
        friends.visit(seat);
        friends.run(3 * STEP);
        friends.assert_agree();
    }
    assert!(friends.phones[0].saved.is_finished());
}

#[test]
fn turns_arrive_though_brokers_forget_and_messages_are_lost_doubled_and_reordered() {
    for seed in 0..6 {
        let mut friends = Friends::new(2, seed);
        friends.network.mishaps = Mishaps { lost: 200, doubled: 200, overtaken: 200 };
        for turn in 0..2_000 {
            if let Some(seat) = friends.called() {
                friends.visit(seat);
            }
            friends.run(2_000);
            if turn % 5 == 0 {
                for broker in 0..2 {
                    friends.network.stop(broker);
                }
                for broker in &mut friends.network.brokers {
                    broker.is_down = false;
                }
            }
        }
        friends.assert_agree();
        assert!(friends.phones[0].saved.is_finished());
    }
}

#[test]
fn an_older_turn_or_rubbish_changes_nothing_and_is_overwritten_at_a_limited_rate() {
    let mut friends = Friends::new(2, 3);
    let (topic, older) = friends.network.published[0].clone();
    friends.visit(friends.called().unwrap());
    friends.run(2_000);
    let (saved, posts) = (friends.phones[0].saved.clone(), friends.network.published.len());
    for payload in [&older[..], b"rubbish", &older[..30], &[]].into_iter().cycle().take(240) {
        friends.network.publish(0, &topic, payload, true);
        friends.run(STEP);
    }
    assert_eq!(friends.phones[0].saved, saved);
    assert!((2..=8).contains(&(friends.network.published.len() - posts)));
    friends.run(120_000);
    let letter = Address::of(&saved.clone().into())
        .unwrap()
        .open(&friends.network.brokers[0].retained[&topic]);
    assert_eq!(read(&letter.unwrap().link).moves_made(), saved.moves_made());
}

#[test]
fn only_a_turn_link_carries_the_secret_and_a_relay_sees_no_link() {
    let friends = Friends::new(2, 4);
    let record = &friends.phones[0].saved;
    let mut plain = record.clone();
    plain.about.mailbox = None;
    assert_eq!(read(&record.to_link(Kind::Turn)).about.mailbox, Some(SECRET));
    for kind in [Kind::Record, Kind::Challenge] {
        assert_eq!(record.to_link(kind), plain.to_link(kind));
    }
    let (topic, sealed) = &friends.network.published[0];
    assert!(!topic.contains("0123456789") && !sealed.windows(6).any(|part| part == b"#turn-"));
}

#[test]
fn the_frozen_mailbox_has_its_address_and_its_letter_opens() {
    let frozen: serde_json::Value =
        serde_json::from_str(include_str!("../../../tests/frozen/mailbox-1.json")).unwrap();
    let stored: Followed = serde_json::from_value(frozen["stored"].clone()).unwrap();
    let sealed: Vec<u8> = serde_json::from_value(frozen["sealed"].clone()).unwrap();
    let address = Address::of(&stored.letter.record().unwrap()).unwrap();
    assert_eq!(
        (frozen["topic"].as_str(), address.open(&sealed)),
        (Some(&address.topic[..]), Some(stored.letter))
    );
}
