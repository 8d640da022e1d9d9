//! Whole games through simulated brokers, and the upsets that a table mends by itself.

use super::sim::{Device, Sim, smokestack, stacked};
use crate::net::live::message::encode;
use crate::net::live::{Host, Invitation, Presence};
use crate::net::relay::tests::Mishaps;
use crate::record::link;
use crate::rules::{Setup, with_game};
use crate::session::Ms;

const DELAYS: [Ms; 4] = [40, 20, 80, 150];

fn games() -> [Setup; 2] {
    [stacked("sprint"), smokestack("original")]
}

/// Plays on until everyone has the host's record.
pub fn finish(sim: &mut Sim) {
    sim.people_play = true;
    sim.run_until(|sim| sim.devices.iter().all(|device| device.record().is_some()));
    for device in &sim.devices {
        let mut expected = sim.devices[0].record().unwrap().clone();
        expected.about_mut().own_seat = Some(device.room().you);
        assert_eq!(device.record(), Some(&expected));
    }
}

/// Whether everybody has their seat, and agrees that all are here.
fn is_whole(sim: &Sim) -> bool {
    let Some(room) = sim.devices[0].guest.room() else { return false };
    let is_back = |(seat, device): (usize, &Device)| {
        device.guest.room().is_some_and(|own| (own.you, &own.members) == (seat, &room.members))
            && device.guest.is_seated() == room.game.is_some()
            && !device.guest.host_is_silent(sim.now + device.skew)
    };
    room.members.iter().all(|member| member.presence == Presence::Here)
        && sim.devices.iter().enumerate().all(is_back)
}

/// How long it takes until a change that the host makes after the upset has reached everybody.
fn time_to_mend(sim: &mut Sim) -> Ms {
    let start = sim.now;
    sim.host.lobby.is_locked ^= true;
    let has_heard = |sim: &Sim| {
        sim.devices.iter().all(|device| device.room().is_locked == sim.host.lobby.is_locked)
    };
    sim.run_until(|sim| is_whole(sim) && has_heard(sim));
    sim.now - start
}

fn sleep(sim: &mut Sim, index: usize, time: Ms) {
    sim.devices[index].is_asleep = true;
    sim.network.cut(index);
    sim.run(time);
    sim.wake(index);
}

fn change_network(sim: &mut Sim, index: usize, is_told: bool) {
    sim.network.cut(index);
    sim.network.page(index).is_offline = true;
    sim.run(17_000);
    sim.network.page(index).is_offline = false;
    if is_told {
        sim.wake(index);
    }
}

fn restart_brokers(sim: &mut Sim) {
    for broker in 0..2 {
        sim.network.stop(broker);
    }
    sim.run(20_000);
    for broker in &mut sim.network.brokers {
        broker.is_down = false;
    }
}

type Upset = (&'static str, Ms, fn(&mut Sim));

const UPSETS: [Upset; 12] = [
    ("a guest's reload", 3_000, |sim| sim.join_online(2)),
    ("the host's reload", 3_000, Sim::reload_host),
    ("a guest's locked phone", 3_000, |sim| sleep(sim, 2, 8_000)),
    ("the host's locked phone", 3_000, |sim| sleep(sim, 0, 8_000)),
    ("a guest's ten minutes away", 3_000, |sim| sleep(sim, 1, 600_000)),
    ("the host's ten minutes away", 3_000, |sim| sleep(sim, 0, 600_000)),
    ("a guest's new network", 3_000, |sim| change_network(sim, 2, true)),
    ("the host's new network", 3_000, |sim| change_network(sim, 0, true)),
    ("a guest's new network, with no event", 30_000, |sim| change_network(sim, 2, false)),
    ("the host's new network, with no event", 30_000, |sim| change_network(sim, 0, false)),
    ("a restart of every broker", 30_000, restart_brokers),
    ("the loss of one broker", 3_000, |sim| sim.network.stop(0)),
];

#[test]
fn every_upset_mends_itself_in_the_lobby_in_play_and_at_the_result() {
    for (seed, (name, limit, upset)) in (0..).zip(UPSETS) {
        let mut longest = 0;
        for setup in games() {
            let mut sim = Sim::online(setup, &DELAYS, seed);
            let mut suffer = |sim: &mut Sim| {
                let calm = 11_000 + 100 * sim.dice.below(100) as Ms;
                sim.run(calm);
                upset(sim);
                longest = longest.max(time_to_mend(sim));
                sim.network.brokers[0].is_down = false;
            };
            suffer(&mut sim);
            sim.deal();
            (sim.people_play, sim.pace) = (true, 8_000);
            suffer(&mut sim);
            sim.pace = 500;
            finish(&mut sim);
            suffer(&mut sim);
            sim.deal();
            sim.run(1_000);
            assert_eq!(sim.devices[3].room().seated, 4, "{name}");
        }
        println!("{name}: mended within {longest} ms");
        assert!(longest <= limit, "{name} took {longest} ms");
    }
}

#[test]
fn a_full_table_joins_at_once() {
    let mut sim = Sim::online(smokestack("original"), &[150], 1);
    sim.run(1_000);
    for index in 1..=12 {
        sim.join_online(index);
    }
    sim.run(2_000);
    let refused = sim.devices.iter().filter(|device| device.reasons == ["The table is full."]);
    assert_eq!((sim.devices[0].room().members.len(), refused.count()), (12, 1));
}

#[test]
fn games_end_alike_for_everyone_though_messages_are_lost_doubled_and_reordered() {
    for seed in 0..12 {
        let mut sim = Sim::online(games()[seed as usize % 2], &DELAYS, seed);
        sim.deal();
        sim.network.mishaps = Mishaps { lost: 30, doubled: 50, overtaken: 50 };
        finish(&mut sim);
    }
}

#[test]
fn a_subscriber_to_every_topic_sees_no_name_and_no_card() {
    for setup in games() {
        let mut sim = Sim::online(setup, &DELAYS, 1);
        sim.deal();
        finish(&mut sim);
        let views: Vec<Vec<u8>> = with_game!(setup.kind(), G => {
            sim.devices[0].updates::<G>().iter().map(|update| encode(&update.view.board)).collect()
        });
        let secrets = [&b"Guest 1"[..], b"\x04Host"]
            .into_iter()
            .chain(views.iter().step_by(10).map(|it| &it[..12]));
        let seen: Vec<u8> = sim
            .network
            .published
            .iter()
            .flat_map(|(topic, bytes)| [topic.as_bytes(), bytes].concat())
            .collect();
        let in_the_clear = sim.devices[0].received.concat();
        for secret in secrets {
            let holds = |bytes: &[u8]| bytes.windows(secret.len()).any(|part| part == secret);
            assert_eq!((holds(&in_the_clear), holds(&seen)), (true, false));
        }
    }
}

/// The figures in docs/figures.md: run with `--nocapture`.
#[test]
fn a_table_is_a_polite_guest_of_its_relay() {
    let minute = |sim: &mut Sim, name: &str, most: usize| {
        sim.network.published.clear();
        sim.run(60_000);
        let messages = sim.network.published.len();
        let bytes: usize = sim.network.published.iter().map(|it| it.0.len() + it.1.len()).sum();
        println!("{name}, four people: {messages} messages and {bytes} bytes in a minute");
        assert!(messages <= most);
    };
    minute(&mut Sim::online(games()[0], &DELAYS, 1), "The lobby", 40);
    for (setup, most) in [(stacked("classic"), 250), (smokestack("original"), 800)] {
        let lasts_a_minute = |seed| {
            let mut sim = Sim::online(setup, &DELAYS, seed);
            sim.deal();
            (sim.people_play, sim.pace) = (true, if setup.has_clock() { 7_000 } else { 2_000 });
            minute(&mut sim, &setup.to_string(), most);
            sim.host.is_playing()
        };
        assert!((2..12).any(lasts_a_minute));
    }
}

#[test]
fn the_frozen_table_resumes_and_its_frozen_invitation_wins_a_seat_back() {
    let text = include_str!("../../../../tests/frozen/live-invitation-2.txt").trim();
    let invitation = Invitation::read(&link::open(text).unwrap()).unwrap();
    assert!(invitation.to_link() == text && text.len() - 1 <= 120);
    let mut sim = Sim::new(stacked("classic"), &[], 0, 1);
    sim.host =
        Host::resume(include_str!("../../../../tests/frozen/live-table-2.json"), "", 0).unwrap();
    assert_eq!(sim.host.lobby.keys.unwrap().invitation, invitation);
    sim.reload_host();
    sim.join_online(1);
    finish(&mut sim);
    assert_eq!(sim.devices[1].record().unwrap().setup(), stacked("sprint"));
}
