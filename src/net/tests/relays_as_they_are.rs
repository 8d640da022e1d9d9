//! Live tables through brokers that limit, lose, refuse and restart.

use super::family::Family;
use super::world::World;
use crate::net::Event;
use crate::net::live::tests::sim::{smokestack, stacked};
use crate::net::relay::tests::{Broker, Mishaps};
use crate::net::relay::{Finding, Outage, Trouble};
use crate::net::tables::Silence;
use crate::store::tests::device::Device as Disk;

fn one_broker(limit: Option<usize>, lost: usize, seed: u64) -> World {
    let mut world = World::new(1, seed);
    (world.network.brokers[0].limit, world.network.mishaps.lost) = (limit, lost);
    world
}

/// The figures in docs/figures.md: run with `--nocapture`.
#[test]
fn twelve_people_are_seldom_held_up_and_nobody_publishes_above_the_budget() {
    for (limit, lost) in [(Some(10), 0), (None, 50), (Some(10), 50)] {
        let (mut held_up, mut looks) = (0, 0);
        for seed in 0..4 {
            let mut family = Family::gather(one_broker(limit, lost, seed), 12, seed);
            family.deal(smokestack("original"));
            family.pace = 3_000;
            while family.is_playing() {
                family.glance();
                held_up += usize::from((0..12).any(|phone| family.is_held_up(phone)));
                looks += 1;
            }
            family.finish();
            for (&phone, page) in &family.network.pages {
                assert!(
                    page.busiest_second <= if phone == 0 { 6 } else { 4 },
                    "phone {phone}: {}",
                    page.busiest_second
                );
            }
        }
        println!(
            "limit {limit:?}, {lost} in 1,000 lost: somebody was held up at {held_up} of {looks} looks"
        );
        assert!(held_up * 50 < looks);
    }
}

/// The figures in docs/figures.md: run with `--nocapture`.
#[test]
fn the_traffic_grows_more_slowly_than_the_table() {
    let traffic = |people: usize| {
        let mut family = Family::gather(one_broker(None, 0, 1), people, 1);
        family.deal(smokestack("original"));
        family.pace = 3_000;
        family.run(5_000);
        family.network.published.clear();
        let (start, before) = (family.now, family.network.page(0).published);
        while family.is_playing() {
            family.glance();
        }
        let (seconds, all) = ((family.now - start) as f64 / 1e3, &family.network.published);
        let (host, bytes) =
            (family.network.pages[&0].published - before, all.iter().map(|it| it.1.len()).sum());
        let [host, guests, bytes] =
            [host, all.len() - host, bytes].map(|count| count as f64 / seconds);
        println!(
            "{people} people, a second: the host {host:.1} messages, all guests {guests:.1}, {bytes:.0} bytes"
        );
        host
    };
    assert!(traffic(12) < 2.0 * traffic(4));
}

fn evening_of_faults(seed: u64) {
    let mut world = World::new(2, seed);
    (world.network.brokers[0].limit, world.network.brokers[1].downgrades) = (Some(10), true);
    world.network.mishaps = Mishaps { lost: 50, doubled: 20, overtaken: 20 };
    let people = 2 + seed as usize % 5;
    let mut family = Family::gather(world, people, seed);
    for setup in [stacked("sprint"), smokestack("original"), stacked("sprint")] {
        family.deal(setup);
        for _ in 0..4 {
            for _ in 0..family.dice.below(100) {
                family.glance();
            }
            let (phone, broker) = (family.dice.below(people), family.dice.below(2));
            match family.dice.below(5) {
                0 => family.reload(phone),
                1 => family.network.restart(broker),
                2 => family.network.cut(phone),
                3 => {
                    family.network.cut(phone);
                    family.handle(phone, Event::Offline(true));
                    family.run(12_000);
                    family.handle(phone, Event::Offline(false));
                }
                _ => {
                    family.close(phone);
                    family.run(40_000);
                    family.reload(phone);
                }
            }
        }
        family.finish();
    }
    let room = family.room(0);
    assert_eq!((room.games, room.members.len()), (3, people), "seed {seed}");
    assert!(
        family
            .network
            .pages
            .iter()
            .all(|(&phone, it)| it.busiest_second <= if phone == 0 { 6 } else { 4 }),
        "seed {seed}"
    );
}

#[test]
fn whole_evenings_end_alike_for_everybody_under_every_fault() {
    for seed in 0..10 {
        evening_of_faults(seed);
    }
}

#[test]
#[ignore = "it takes minutes"]
fn hundreds_of_evenings_end_alike_for_everybody() {
    for seed in 10..300 {
        evening_of_faults(seed);
    }
}

#[test]
fn a_refused_subscription_and_an_offline_device_are_not_blamed_on_the_host() {
    let mut family = Family::gather(World::new(1, 1), 2, 1);
    family.handle(1, Event::Offline(true));
    family.run(60_000);
    assert_eq!(family.table(1).silence, Some(Silence::NoRelay(Outage::Offline)));
    family.network.brokers[0].refuses_subscriptions = true;
    family.network.restart(0);
    family.handle(1, Event::Offline(false));
    family.run(60_000);
    assert_eq!(
        family.table(1).silence,
        Some(Silence::NoRelay(Outage::Relays(Trouble::SubscriptionRefused)))
    );
    assert!(!family.table(1).can_take_over());
}

#[test]
fn a_trial_says_what_a_relay_does_and_leaves_nothing_on_it() {
    let mut world = World::new(5, 1);
    let list = world.network.addresses();
    world.network.brokers[1..].clone_from_slice(&[
        Broker { is_down: true, ..Broker::default() },
        Broker { login: Some(("ann".into(), "secret".into())), ..Broker::default() },
        Broker { refuses_subscriptions: true, ..Broker::default() },
        Broker { stores_nothing: true, ..Broker::default() },
    ]);
    world.add_phone(Disk::default());
    world.drive(0, |client, device| client.try_relays(list, device));
    world.run(15_000);
    let down = |trouble| Finding::Down(Outage::Relays(trouble));
    let found = Vec::from_iter(world.client(0).findings().into_iter().map(|it| it.1.unwrap()));
    assert_eq!(
        found,
        [
            Finding::AllWell,
            down(Trouble::NoAnswer),
            down(Trouble::Refused),
            down(Trouble::SubscriptionRefused),
            Finding::StoresNothing
        ]
    );
    assert!(world.network.brokers[0].retained.is_empty() && world.client(0).next_wake().is_none());
}
