//! Two players reach for the same card.

use super::sim::{Sim, raw_move, smokestack};
use crate::cards::{Card, CardSet};
use crate::net::live::host::MAX_WINDOW;
use crate::rules::smokestack::{Action, State};
use crate::session::probe::COUNTDOWN;
use crate::session::{Ms, TooLate};

const HOST: usize = 0;
const GUEST: usize = 1;
/// Lays the contested card.
const THIRD: usize = 2;

fn table(delay: Ms, jitter: Ms, seed: u64) -> Sim {
    let mut sim = Sim::new(smokestack("original"), &[delay], jitter, seed);
    sim.add_guest(5, 0);
    sim.deal();
    sim.run(COUNTDOWN + 2_000);
    sim.step = 2;
    sim
}

fn swap_for(sim: &Sim, index: usize, take: Card) -> Action {
    Action::Swap { give: sim.devices[index].smokestack().hand.first().unwrap(), take }
}

fn square_card(sim: &Sim, index: usize) -> Card {
    sim.devices[index].smokestack().board.square_cards().first().unwrap()
}

/// Each reaches for a new card its `reflex` after it shows on their own screen. Returns who got it.
fn contest(sim: &mut Sim, reflexes: [Ms; 2]) -> usize {
    let card = sim.devices[THIRD].smokestack().hand.first().unwrap();
    assert!(sim.act(THIRD, swap_for(sim, THIRD, square_card(sim, THIRD))));
    let (mut due, end) = ([None; 2], sim.now + if sim.online.is_some() { 3_000 } else { 1_600 });
    // A message that is lost twice takes longer.
    let is_settled = |sim: &Sim| {
        let holders = [HOST, GUEST]
            .into_iter()
            .filter(|&index| sim.devices[index].smokestack().hand.contains(card));
        holders.count() == 1
            && sim.devices.iter().all(|device| device.unjudged() == 0)
            && !sim.devices[THIRD].smokestack().board.square_cards().contains(card)
    };
    while sim.now < end || (sim.now < end + 5_000 && !is_settled(sim)) {
        sim.advance();
        for index in [HOST, GUEST] {
            match due[index] {
                None if sim.devices[index].smokestack().board.square_cards().contains(card) => {
                    due[index] = Some(sim.now + reflexes[index]);
                }
                Some(time) if time <= sim.now => {
                    due[index] = Some(Ms::MAX);
                    _ = sim.act(index, swap_for(sim, index, card));
                }
                _ => {}
            }
        }
    }
    let holds = [HOST, GUEST].map(|index| sim.devices[index].smokestack().hand.contains(card));
    assert_ne!(holds[HOST], holds[GUEST], "exactly one gets the card");
    usize::from(holds[GUEST])
}

fn assert_fair(mut sim: Sim, distance: &str) {
    const RACES: usize = 1_000;
    let mut race = || {
        let reflexes = [(); 2].map(|()| 250 + sim.dice.below(100) as Ms);
        contest(&mut sim, reflexes)
    };
    let wins = (0..RACES).filter(|_| race() == HOST).count();
    println!("{distance}: the host won {wins} of {RACES}");
    assert!((450..=550).contains(&wins), "{wins} of {RACES}, {distance}");
}

#[test]
fn with_equal_reflexes_the_host_wins_half_of_the_races() {
    for delay in [20, 60, 120] {
        assert_fair(table(delay, delay / 4, delay), &format!("guest {delay} ms away"));
    }
}

#[test]
fn online_too_the_host_wins_half_of_the_races() {
    let delays = [[20, 20], [20, 150], [150, 20], [120, 120], [150, 150]];
    for ([host, guest], lost) in delays.into_iter().flat_map(|delays| [(delays, 0), (delays, 50)]) {
        let mut sim = Sim::online(smokestack("original"), &[host, guest, 20], host + 2 * guest);
        sim.network.mishaps.lost = lost;
        for broker in &mut sim.network.brokers {
            broker.limit = Some(10);
        }
        sim.deal();
        sim.run(COUNTDOWN + 9_000);
        sim.step = 4;
        assert_fair(
            sim,
            &format!("host {host} and guest {guest} ms from the broker, {lost} in 1,000 lost"),
        );
    }
}

#[test]
fn the_quicker_hand_wins_from_any_distance() {
    for delay in [20, 60, 120] {
        let mut sim = table(delay, 0, 1);
        assert_eq!(contest(&mut sim, [310, 300]), GUEST);
        assert_eq!(contest(&mut sim, [300, 310]), HOST);
    }
}

#[test]
fn a_swap_shows_at_once_and_is_taken_back_if_it_was_too_late() {
    let mut sim = table(60, 0, 2);
    let (card, hand) = (square_card(&sim, HOST), sim.devices[GUEST].smokestack().hand);
    assert!(sim.act(HOST, swap_for(&sim, HOST, card)));
    sim.run(100);
    assert!(sim.act(GUEST, swap_for(&sim, GUEST, card)));
    assert!(sim.devices[GUEST].smokestack().hand.contains(card));
    sim.run(500);
    assert_eq!(sim.devices[GUEST].smokestack().hand, hand);
    assert!(sim.devices[GUEST].reasons[0].starts_with("Too late"));
    for device in &sim.devices {
        assert_eq!(device.misses, [TooLate { seat: GUEST, cards: CardSet::of(card) }]);
    }
}

#[test]
fn a_false_time_gains_no_more_than_the_guests_own_delay() {
    let mut sim = table(20, 0, 3);
    // A far player keeps the window wide, so the host's move is still held when the lie arrives.
    sim.devices[THIRD].delay = 2_000;
    sim.run(4_500);
    let card = square_card(&sim, HOST);
    assert!(sim.act(HOST, swap_for(&sim, HOST, card)));
    sim.run(100);
    let liar = &sim.devices[GUEST];
    let (action, hand) = (swap_for(&sim, GUEST, card), liar.smokestack().hand);
    let lie = raw_move::<State>(liar.room().game.unwrap(), action, hand);
    sim.host.receive(liar.line, &lie, sim.now);
    assert_eq!(sim.devices[HOST].unjudged(), 1);
    sim.run(MAX_WINDOW - 90);
    assert_eq!(sim.devices[HOST].unjudged(), 0, "the window is bounded");
    assert!(sim.devices[HOST].smokestack().hand.contains(card));
}

#[test]
fn calling_a_hand_that_was_just_swept_away_earns_no_lockout() {
    let mut sim = table(60, 0, 4);
    assert!(sim.act(HOST, Action::Sweep));
    sim.run(100);
    assert!(sim.act(GUEST, Action::Call));
    sim.run(500);
    assert_eq!(sim.devices[GUEST].reasons, ["Too late: your hand had already changed."]);
    assert_eq!(sim.devices[GUEST].smokestack().board.locked_until[GUEST], 0);
}
