//! Whole games under delay, jitter, drops, rejoins and reloads.

use super::audit::audit;
use super::sim::{Sim, raw_move, smokestack, stacked};
use crate::cards::{CardSet, Shuffler};
use crate::net::live::{Host, Presence, Unreadable};
use crate::players::Level;
use crate::record::{AnyRecord, Mode, either};
use crate::rules::{Game, GameKind, Setup, smokestack, stacked};
use crate::session::Activity;
use crate::session::probe::COUNTDOWN;
use crate::session::{Intent, Overlay, Rejection};

/// Plays on until everyone has the record, and checks it against the host's and against all that was sent.
fn finish(sim: &mut Sim) -> AnyRecord {
    sim.people_play = true;
    sim.run_until(|sim| sim.devices.iter().all(|device| device.record().is_some()));
    let record = sim.devices[0].record().unwrap().clone();
    assert!(either!(&record, record => record.now().is_over()));
    assert_eq!(record.about().mode, Mode::Live);
    assert_eq!(sim.host.save(), None);
    for device in &sim.devices {
        let mut expected = record.clone();
        expected.about_mut().own_seat = Some(device.room().you);
        assert_eq!(device.record(), Some(&expected));
        audit(&device.received, device.room().you, &record);
    }
    record
}

fn presence(sim: &Sim, seat: usize) -> Presence {
    sim.devices[0].room().members[seat].presence
}

/// One mishap, chosen by the seed, from which the table recovers. Returns what the victim had been sent.
fn suffer(sim: &mut Sim, seed: u64) -> (usize, Vec<Vec<u8>>) {
    let victim = 1 + sim.dice.below(sim.devices.len() - 1);
    let before = sim.devices[victim].received.clone();
    match seed % 4 {
        0 => sim.devices[victim].stalled_until = sim.now + 8_000,
        3 if sim.host.save().is_some() => {
            sim.reload_host();
            for index in (1..sim.devices.len()).rev() {
                sim.join(index);
            }
        }
        kind => {
            sim.host.disconnect(sim.devices[victim].line);
            if kind == 2 {
                sim.host.stand_in(victim);
            }
            sim.run(6_000);
            sim.join(victim);
        }
    }
    (victim, before)
}

#[test]
fn every_guest_ends_with_the_hosts_record_and_saw_only_its_own_seat() {
    let tables: [(Setup, &[u64], u64); 5] = [
        (smokestack("original"), &[20, 60, 120, 5, 250], 24),
        (smokestack("jokers-1-sweep_rest_ms-5000"), &[40, 90], 24),
        (stacked("brisk"), &[20, 60, 120], 8),
        (stacked("brisk"), &[80], 8),
        (stacked("classic"), &[30, 150], 2),
    ];
    for (setup, delays, games) in tables {
        for seed in 0..games {
            let mut sim = Sim::new(setup, delays, 40, seed);
            sim.step = 50;
            sim.host.add_bot(Level::Easy);
            let deal = sim.deal();
            sim.people_play = true;
            let time = COUNTDOWN + sim.dice.below(2_000) as u64;
            sim.run(time);
            let (victim, before) = suffer(&mut sim, seed);
            let record = finish(&mut sim);
            audit(&before, victim, &record);
            assert_eq!(record.about().deal, Some(deal));
            assert_eq!(record.about().people().len(), delays.len() + 1);
        }
    }
}

#[test]
fn house_rules_reach_every_guest_and_survive_a_reload_of_the_host() {
    let dice = &mut Shuffler::new(0);
    for kind in GameKind::ALL {
        let drawn = [(); 4].map(|()| Setup::random(kind, 4, dice).with_turns(false));
        let presets = Setup::presets(kind).into_iter().skip(1).map(|(_, preset)| preset);
        for (seed, setup) in (0..).zip(presets.chain(drawn)) {
            let mut sim = Sim::new(setup, &[20, 60], 10, seed);
            sim.step = 50;
            sim.host.add_bot(Level::Normal);
            sim.deal();
            sim.reload_host();
            for index in 1..3 {
                sim.join(index);
            }
            assert!(sim.devices.iter().all(|device| device.room().setup == setup));
            assert_eq!(finish(&mut sim).setup(), setup);
        }
    }
}

#[test]
fn a_guest_can_take_from_under_the_top_discard_and_unblock_with_one_card() {
    let mut sim = Sim::new(stacked("lively"), &[20, 60, 40], 10, 1);
    sim.deal();
    let record = finish(&mut sim).of_game::<stacked::State>().unwrap();
    assert!(record.moves().iter().any(|mv| matches!(mv, stacked::Move::TakeCard(_))));
    assert!(record.moves().iter().any(|mv| matches!(mv, stacked::Move::UnblockOne(_))));
}

#[test]
fn rules_with_too_few_cards_for_the_table_are_not_dealt() {
    let mut sim = Sim::new(stacked("goal-6-decks-2-hand-11"), &[10, 10], 0, 1);
    assert!(sim.host.deal(1, 1).is_err());
    sim.host.remove(2);
    assert_eq!(sim.host.deal(1, 1), Ok(()));
}

#[test]
fn fast_forward_stays_within_the_hosts_rate() {
    let mut sim = Sim::new(stacked("brisk"), &[0], 0, 1);
    sim.step = 5;
    sim.deal();
    for device in &sim.devices {
        let session = device.session::<stacked::State>();
        session.borrow_mut().act(Intent::ToggleFastForward, sim.now + device.skew);
    }
    let moves = finish(&mut sim).of_game::<stacked::State>().unwrap().moves().len() as u64;
    assert!(sim.now < 150 * moves, "most moves played themselves: {moves} in {} ms", sim.now);
    assert!(sim.devices.iter().all(|device| device.reasons.is_empty()));
}

#[test]
#[should_panic(expected = "a view that the seat never had")]
fn the_audit_catches_another_seats_view() {
    let mut sim = Sim::new(smokestack("original"), &[20], 0, 1);
    sim.deal();
    let record = finish(&mut sim);
    audit(&sim.devices[1].received, 0, &record);
}

#[test]
fn playing_again_and_changing_the_game_keep_everyone() {
    let mut sim = Sim::new(smokestack("original"), &[20, 60], 10, 2);
    sim.deal();
    let first = finish(&mut sim);
    sim.deal();
    assert_ne!(finish(&mut sim).about().id, first.about().id);
    sim.host.clear_table();
    sim.host.choose(stacked("brisk"));
    sim.host.move_up(1);
    sim.deal();
    assert_eq!(finish(&mut sim).about().players[0].name, "Guest 1");
}

#[test]
fn a_drop_stops_the_clock_until_a_bot_or_the_guest_takes_the_seat() {
    let mut sim = Sim::new(smokestack("original"), &[20, 60], 0, 3);
    sim.deal();
    sim.run(COUNTDOWN);
    sim.devices[1].stalled_until = u64::MAX;
    sim.run(6_000);
    let clock = |sim: &Sim| sim.devices[0].session::<smokestack::State>().borrow().reading();
    let stopped = clock(&sim);
    assert_eq!(sim.devices[2].room().members[1].presence, Presence::Dropped);
    assert_eq!(stopped.runs_in, None);
    assert!(sim.devices[1].guest.host_is_silent(sim.now + sim.devices[1].skew));
    for device in &sim.devices {
        assert_eq!(
            device.session::<smokestack::State>().borrow().screen().common.overlay,
            Overlay::Paused
        );
    }
    let game = sim.devices[2].room().game.unwrap();
    let sweep = raw_move::<smokestack::State>(game, smokestack::Action::Sweep, CardSet::EMPTY);
    sim.host.receive(sim.devices[2].line, &sweep, sim.now);
    sim.run(60_000);
    assert_eq!(sim.devices[2].rejections::<smokestack::State>(), [Rejection::Paused]);
    assert_eq!(clock(&sim), stopped);

    sim.host.stand_in(1);
    sim.run_until(|sim| sim.devices[0].smokestack().board.last_trade > 0);
    assert_eq!(presence(&sim, 1), Presence::StoodIn);
    sim.join(1);
    sim.run(500);
    assert_eq!((presence(&sim, 1), sim.devices[1].room().you), (Presence::Here, 1));
    let view = sim.devices[1].smokestack();
    sim.run(60_000);
    assert_eq!(sim.devices[1].smokestack(), view, "the bot has left the seat");
}

#[test]
fn time_in_which_the_host_slept_does_not_count() {
    let mut sim = Sim::new(smokestack("original"), &[20], 0, 4);
    sim.deal();
    sim.run(COUNTDOWN);
    sim.now += 60_000;
    sim.run(100);
    let clock = sim.devices[0].session::<smokestack::State>().borrow().reading();
    assert!(clock.at < 1_000 && clock.runs_in > Some(2_000), "{clock:?}");
    assert_eq!(presence(&sim, 1), Presence::Here);
}

#[test]
fn a_name_alone_wins_no_seat_but_the_host_can_give_one() {
    let mut sim = Sim::new(stacked("brisk"), &[20], 0, 5);
    sim.deal();
    let hand = sim.devices[1].stacked();
    sim.host.disconnect(sim.devices[1].line);
    sim.join_as(1, "Guest 1", 99);
    assert_eq!((sim.devices[1].room().you, sim.devices[1].room().own_seat()), (2, None));
    assert_eq!(sim.devices[1].room().members[2].name, "Guest 1 2");
    sim.host.give_seat(0, 2);
    sim.host.give_seat(1, 2);
    sim.run(100);
    assert_eq!(sim.devices[1].stacked(), hand);
    assert_eq!(sim.devices[1].room().members.len(), 2);
}

#[test]
fn the_frozen_save_resumes_and_damaged_ones_say_why() {
    let frozen = include_str!("../../../../tests/frozen/live-table-1.json");
    let mut sim = Sim::new(stacked("brisk"), &[20], 0, 7);
    sim.host = Host::resume(frozen, "Host", sim.now).unwrap();
    sim.join(1);
    assert_eq!((sim.host.table, sim.devices[1].room().you), (7, 1));
    assert_eq!(finish(&mut sim).about().players[2].bot, Some(Level::Easy));

    let fault = |text: &str| Host::resume(text, "Host", 0).err().unwrap();
    assert_eq!(fault(&frozen[..100]), Unreadable::Damaged);
    assert_eq!(fault(&frozen.replace("\"keys\":[0,1,0]", "\"keys\":[0]")), Unreadable::Damaged);
    assert_eq!(fault(&frozen.replacen("\"format\":1", "\"format\":3", 1)), Unreadable::Newer);
}
