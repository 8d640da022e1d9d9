//! The ways in which a game by link could stall, one at a time.

use serde_json::{Value, json};

use super::friends::{Friends, SECRET, seats};
use super::world::World;
use crate::net::Event;
use crate::net::mailbox::Delivery;
use crate::net::relay::{Outage, Trouble};
use crate::players::{Level, Player};
use crate::record::link::Kind;
use crate::record::{About, Call, Record, Series, SetAside};
use crate::rules::{smokestack, stacked};
use crate::session::tests::read_link;
use crate::store::tests::device::Device as Disk;

const DAY: u64 = 24 * 60 * 60 * 1_000;

fn close_all(friends: &mut Friends) {
    for phone in 0..friends.phones.len() {
        friends.close(phone);
    }
}

#[test]
fn a_game_is_played_to_a_rematch_by_people_who_are_never_there_together() {
    let mut friends = Friends::at_sprint(3, 1);
    close_all(&mut friends);
    for phone in (0..3).cycle().take(90) {
        friends.open(phone);
        friends.run(2_000);
        match friends.call(phone) {
            Some(Call::Turn) => friends.play(phone, 0),
            Some(_) if phone == 1 => _ = (friends.visit(phone, |_| {}), friends.play_again(phone)),
            Some(_) => friends.visit(phone, |_| {}),
            None => {}
        }
        friends.run(2_000);
        friends.close(phone);
    }
    friends.assert_agree();
    let (old, winners) = (friends.saved(0), friends.saved(0).winners());
    friends.id = old.about.mail.sequel.unwrap();
    for phone in 0..3 {
        let (next, seat) = (friends.saved(phone), friends.saved(phone).about.owner());
        assert_eq!(
            (friends.call(phone), next.start()),
            (Some(Call::Rematch), friends.saved(0).start())
        );
        assert_eq!(next.about.players[seat].post.wins, u16::from(winners.contains(seat)));
        assert!(next.about.mailbox.is_some_and(|secret| secret != SECRET));
    }
}

#[test]
fn a_turn_is_being_sent_then_stored_then_delivered_and_a_name_reaches_everybody() {
    let mut friends = Friends::at_sprint(2, 2);
    assert_eq!(friends.saved(0).about.seat_named("Jo"), friends.saved(1).about.own_seat);
    friends.close(0);
    friends.play(1, 0);
    assert_eq!(friends.delivery(1), Delivery::Sending);
    friends.run(1_000);
    assert_eq!(friends.delivery(1), Delivery::Stored);
    friends.open(0);
    friends.run(2_000);
    assert_eq!(friends.delivery(1), Delivery::Delivered);
    while let Some(phone) = friends.due() {
        friends.play(phone, 0);
        friends.run(700);
        friends.assert_agree();
    }
}

#[test]
fn a_result_is_posted_until_it_is_seen_though_the_brokers_restart() {
    let mut friends = Friends::at_sprint(2, 3);
    let winner = friends.play_until_the_last_turn();
    friends.close(1 - winner);
    friends.play(winner, 0);
    for _ in 0..2 {
        friends.run(60_000);
        friends.network.restart(0);
        friends.network.restart(1);
    }
    friends.open(winner);
    friends.run(5_000);
    friends.close(winner);
    friends.open(1 - winner);
    friends.run(2_000);
    assert_eq!(friends.call(1 - winner), Some(Call::Result));
}

#[test]
fn a_backup_on_a_new_device_delivers_both_ways_at_once_and_has_the_player_s_relays() {
    let mut friends = Friends::at_sprint(2, 4);
    let winner = friends.play_until_the_last_turn();
    friends.phones[winner].tab.store().set_relays("ws://1").unwrap();
    let new = friends.import_from(winner);
    friends.close(winner);
    assert_eq!(friends.phones[new].tab.store().relays(), "ws://1");
    friends.play(new, 0);
    friends.run(2_000);
    assert_eq!(friends.call(1 - winner), Some(Call::Result));
    let (newest, id) = (friends.import_from(new), friends.play_again(1 - winner));
    friends.run(2_000);
    friends.id = id;
    assert_eq!(friends.call(newest), Some(Call::Rematch));
}

#[test]
fn a_deletion_stops_the_following_and_its_undoing_resumes_it() {
    let mut friends = Friends::at_sprint(2, 5);
    let deleted = friends.phones[0].tab.delete(&[9]);
    friends.handle(0, Event::Stored);
    friends.play(1, 0);
    friends.run(10_000);
    assert!(friends.phones[0].tab.load(9).is_err() && friends.client(0).next_wake().is_none());
    futures::executor::block_on(friends.phones[0].tab.0.restore(deleted, |_| {})).unwrap();
    friends.handle(0, Event::Stored);
    friends.run(2_000);
    friends.assert_agree();
}

#[test]
fn a_second_browser_shows_the_game_as_it_stands() {
    let mut friends = Friends::at_sprint(2, 6);
    friends.play(1, 0);
    friends.run(2_000);
    close_all(&mut friends);
    let second = friends.join("jo");
    assert_eq!(friends.saved(second).stage(), friends.saved(1).stage());
    assert_eq!(friends.saved(second).about.own_seat, friends.saved(1).about.own_seat);
}

#[test]
fn of_two_ways_to_play_a_turn_the_one_that_was_answered_stands_and_the_other_is_told() {
    let mut forks = 0;
    for seed in 0..8 {
        let mut friends = Friends::at_sprint(2, seed);
        let second = friends.join("Jo");
        friends.handle(second, Event::Offline(true));
        friends.play(second, 1);
        friends.play(1, 0);
        friends.run(2_000);
        let is_fork = friends.saved(1).parts_from(&friends.saved(second)).is_some();
        friends.play(friends.due().unwrap(), 0);
        let answered = friends.saved(0).moves_made().max(friends.saved(1).moves_made());
        friends.handle(second, Event::Offline(false));
        friends.run(5_000);
        friends.assert_agree();
        assert_eq!(friends.saved(second).moves_made(), answered);
        let told = [0, 1, second].map(|phone| friends.saved(phone).about.mail.set_aside);
        assert_eq!(told, [None, None, is_fork.then_some(SetAside::OwnTurn)]);
        forks += usize::from(is_fork);
    }
    assert!(forks > 1);
}

/// With the phones of Jo and Flo, who have yet to hear of each other.
fn two_in_one_seat() -> (Friends, usize, usize) {
    let mut friends: Friends =
        Friends::start(World::new(1, 1), stacked::Options::SPRINT, seats(3), 1);
    let [jo, flo] = [(); 2].map(|()| friends.add_phone(Disk::default()));
    friends.look(jo);
    friends.look(flo);
    friends.run(2_000);
    friends.sit_down(jo, "Jo");
    friends.sit_down(flo, "Flo");
    (friends, jo, flo)
}

#[test]
fn of_two_who_take_one_seat_at_once_the_other_is_given_a_free_one() {
    let (mut friends, jo, flo) = two_in_one_seat();
    assert_eq!(friends.saved(jo).about.own_seat, friends.saved(flo).about.own_seat);
    friends.run(3_000);
    friends.assert_agree();
    for (phone, name) in [(jo, "Jo"), (flo, "Flo")] {
        assert_eq!(friends.saved(0).about.seat_named(name), friends.saved(phone).about.own_seat);
    }
    assert_eq!(friends.saved(jo).about.mail.set_aside, Some(SetAside::Seat));
}

#[test]
fn half_a_turn_in_a_seat_that_is_lost_is_taken_back() {
    let (mut friends, jo, flo) = two_in_one_seat();
    let before = friends.saved(jo).moves_made();
    friends.visit(jo, |game| game.take_step(Level::Easy, 0));
    assert_eq!(friends.saved(jo).moves_made(), before + 1);
    friends.run(3_000);
    assert_eq!([0, jo, flo].map(|phone| friends.saved(phone).moves_made()), [before; 3]);
}

#[test]
fn a_relay_that_only_echoes_or_that_refuses_the_subscription_is_not_trusted() {
    let refused = Delivery::NoRelay(Outage::Relays(Trouble::SubscriptionRefused));
    for (refuses, wanted) in [(false, Delivery::NotStored), (true, refused)] {
        let mut world = World::new(1, 1);
        (world.network.brokers[0].stores_nothing, world.network.brokers[0].refuses_subscriptions) =
            (true, refuses);
        let mut friends: Friends = Friends::start(world, stacked::Options::SPRINT, seats(2), 1);
        for second in 0..100 {
            friends.run(1_000);
            assert!(
                friends.delivery(0) == wanted
                    || (second < 6 && friends.delivery(0) == Delivery::Sending)
            );
        }
        assert!(wanted.needs_link(&friends.saved(0).about, 0));
    }
}

#[test]
fn of_two_rematches_the_lower_seat_s_stands_and_the_old_link_does_not_open_it() {
    let mut friends = Friends::at_sprint(2, 7);
    let winner = friends.play_until_the_last_turn();
    friends.play(winner, 0);
    friends.run(2_000);
    let ids = [0, 1].map(|phone| friends.play_again(phone));
    let lower = usize::from(friends.saved(0).about.owner() != 0);
    friends.run(3_000);
    for phone in 0..2 {
        assert!(
            friends.phones[phone].tab.load(ids[lower]).is_ok()
                && friends.phones[phone].tab.load(ids[1 - lower]).is_err()
        );
    }
    let latecomer = friends.join("Jo");
    friends.run(3_000);
    assert!(
        friends.saved(latecomer).is_finished()
            && friends.saved(latecomer).about.mail.sequel.is_none()
    );
}

#[test]
fn the_next_game_of_a_match_is_dealt_and_followed_on_every_device() {
    let options = smokestack::Options { turns: true, ..smokestack::Options::ORIGINAL };
    let about = About { series: Some(Series::new(3, 2)), ..seats(2) };
    let mut friends = Friends::<smokestack::State>::start(World::new(1, 1), options, about, 1);
    friends.join("Jo");
    for played in 1..3 {
        while let Some(phone) = friends.due() {
            friends.play(phone, 0);
            friends.run(1_500);
        }
        friends.id = friends.saved(0).about.mail.sequel.unwrap();
        friends.assert_agree();
        assert_eq!(friends.saved(1).about.series.unwrap().played, played);
    }
}

#[test]
fn an_idle_page_is_quiet_and_an_old_game_is_followed_only_once_it_is_opened() {
    let mut friends = Friends::at_sprint(2, 8);
    let posts = friends.network.published.len();
    friends.run(3_600_000);
    assert_eq!(friends.network.published.len(), posts);

    friends.close(0);
    friends.play(1, 0);
    friends.run(3_600_000);
    assert!(friends.network.published.len() - posts <= 2 * 12);
    friends.close(1);
    friends.run(31 * DAY);
    friends.open(0);
    assert_eq!(friends.client(0).next_wake(), None);
    friends.visit(0, |_| {});
    friends.run(2_000);
    assert_eq!(friends.saved(0).stage(), friends.saved(1).stage());
}

#[test]
fn an_older_turn_or_rubbish_changes_nothing_and_is_overwritten_at_a_limited_rate() {
    let mut friends = Friends::at_sprint(2, 3);
    let (topic, older) = friends.network.published[0].clone();
    friends.play(1, 0);
    friends.run(2_000);
    friends.close(1);
    let (saved, posts) = (friends.saved(0), friends.network.published.len());
    for payload in [&older[..], b"rubbish", &older[..30], &[]].into_iter().cycle().take(240) {
        friends.network.publish(0, &topic, payload, true);
        friends.run(250);
    }
    assert_eq!(friends.saved(0), saved);
    assert!((2..=8).contains(&(friends.network.published.len() - posts)));
    friends.run(20_000);
    assert!(friends.network.brokers[0].retained[&topic].len() > older.len());
}

#[test]
fn only_a_turn_link_carries_the_secret_and_a_relay_sees_no_link() {
    let friends = Friends::at_sprint(2, 4);
    let record = friends.saved(0);
    let mut plain = record.clone();
    (plain.about.mailbox, plain.about.mail) = Default::default();
    assert_eq!(
        read_link::<stacked::State>(&record.to_link(Kind::Turn)).about.mailbox,
        Some(SECRET)
    );
    for kind in [Kind::Record, Kind::Challenge] {
        assert_eq!(record.to_link(kind), plain.to_link(kind));
    }
    assert_eq!(record.to_json(), plain.to_stored_json());
    let (topic, sealed) = &friends.network.published[0];
    assert!(!topic.contains("0123456789") && !sealed.windows(6).any(|part| part == b"#turn-"));
}

/// A device that has only the start of the game finds the frozen letter on its relay.
fn receive_frozen(frozen: &Value, link: &str) -> (Record<stacked::State>, Record<stacked::State>) {
    let (sent, mut world) = (read_link::<stacked::State>(link), World::new(1, 1));
    let sealed: Vec<u8> = serde_json::from_value(frozen["sealed"].clone()).unwrap();
    world.network.publish(0, frozen["topic"].as_str().unwrap(), &sealed, true);
    let mut start = Record::new(*sent.start(), sent.about.clone());
    for player in &mut start.about.players {
        *player = Player { bot: player.bot, ..Player::person(&player.name) };
    }
    start.about.sit_down(start.about.people()[1]);
    let disk = Disk::default();
    disk.tab().save(&start, world.date()).unwrap();
    let phone = world.add_phone(disk);
    world.run(2_000);
    (sent.clone(), world.phones[phone].tab.load(sent.about.id).unwrap().of_game().unwrap())
}

#[test]
fn frozen_letters_of_every_version_are_found_and_read() {
    let [first, second] = [
        include_str!("../../../tests/frozen/mailbox-1.json"),
        include_str!("../../../tests/frozen/mailbox-2.json"),
    ]
    .map(|text| serde_json::from_str::<Value>(text).unwrap());
    for (frozen, link) in [(&first, &first["stored"]["letter"]["link"]), (&second, &second["link"])]
    {
        let (sent, received) = receive_frozen(frozen, link.as_str().unwrap());
        assert!(!sent.moves().is_empty() && received.stage() == sent.stage());
    }
    let (_, received) = receive_frozen(&second, second["link"].as_str().unwrap());
    assert!(received.about.mail.offer.is_some() && received.about.mail.keys.len() == 3);
}

#[test]
fn a_result_that_the_old_list_had_yet_to_show_is_still_shown() {
    let mut friends = Friends::at_sprint(2, 3);
    let winner = friends.play_until_the_last_turn();
    let mut old = friends.visit(winner, |game| {
        game.take_turn(Level::Normal, 0);
        game.record().clone()
    });
    let (seat, disk) = (1 - old.about.owner(), Disk::default());
    (old.about.own_seat, old.about.mail) = (Some(seat), Default::default());
    for player in &mut old.about.players {
        player.post = Default::default();
    }
    disk.tab().save(&old, friends.date()).unwrap();
    disk.tab().tidy();
    let unlisted = friends.add_phone(disk.clone());
    assert_eq!((friends.call(unlisted), friends.client(unlisted).next_wake()), (None, None));

    let frozen: Value =
        serde_json::from_str(include_str!("../../../tests/frozen/mailbox-1.json")).unwrap();
    let mut entry = frozen["stored"].clone();
    (entry["id"], entry["format"], entry["letter"]["seen_by"]) =
        (json!(9), json!(1), json!(1 << (1 - seat)));
    disk.disk().local.insert("live/mailbox/9".into(), entry.to_string());
    friends.open(unlisted);
    assert_eq!(friends.call(unlisted), Some(Call::Result));
    assert!(!disk.disk().local.contains_key("live/mailbox/9"));
}

#[test]
fn frozen_storage_of_a_finished_game_and_its_rematch_is_followed() {
    let mut world = World::new(1, 1);
    let phone = world
        .add_phone(Disk::with_local(include_str!("../../../tests/frozen/storage-by-link-1.json")));
    let games = world.phones[phone].tab.store().followed(world.date());
    let [next, old] = [false, true]
        .map(|is_over| &games.iter().find(|it| it.is_finished() == is_over).unwrap().about);
    assert!(
        old.mail.sequel == Some(next.id) && old.mail.offer.is_some() && old.mail.keys.len() == 2
    );
    assert_eq!(
        (next.mail.is_sequel, next.wins_with(Default::default()).iter().sum()),
        (true, 1_u16)
    );
    world.run(3_000);
    assert_eq!(world.network.brokers[0].retained.len(), 2);
}
