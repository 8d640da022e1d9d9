//! Bots at a live table.

use super::sim::{Sim, smokestack, stacked};
use crate::players::{Level, Speed};
use crate::rules::smokestack::State;
use crate::session::Activity;
use crate::session::Ms;

/// How long three bots take over their turns, from a person's discard until that person's next turn.
fn round_of_bots(beat: Ms) -> Ms {
    let mut sim = Sim::new(stacked("classic"), &[], 0, 1);
    sim.host.preferences.beat = beat;
    for _ in 0..3 {
        sim.host.add_bot(Level::Normal);
    }
    sim.deal();
    let is_persons_turn = |sim: &Sim| sim.devices[0].stacked().is_my_turn();
    sim.run_until(is_persons_turn);
    sim.people_play = true;
    sim.run_until(|sim| !is_persons_turn(sim));
    let start = sim.now;
    sim.run_until(is_persons_turn);
    sim.now - start
}

#[test]
fn the_hosts_bot_speed_sets_the_pace_of_stacked() {
    let (quick, slow) = (round_of_bots(400), round_of_bots(1_200));
    assert!(quick >= 3 * 400, "{quick}");
    assert!((quick * 28..=quick * 32).contains(&(slow * 10)), "{quick} and {slow}");
}

#[test]
fn everybody_sees_a_bot_come_too_late() {
    let mut sim = Sim::new(smokestack("original"), &[40], 0, 1);
    sim.host.preferences.speed = Speed::Frantic;
    for _ in 0..6 {
        sim.host.add_bot(Level::Normal);
    }
    sim.deal();
    sim.run_until(|sim| !sim.devices[1].misses.is_empty());
    let miss = *sim.devices[1].misses.last().unwrap();
    assert!(sim.devices[1].room().members[miss.seat].bot.is_some() && !miss.cards.is_empty());
    assert_eq!(sim.devices[1].session::<State>().borrow().screen().too_late, Some(miss));
    assert!(sim.devices[0].misses.contains(&miss));
}
