//! Messages that are refused with a reason, while the game goes on.

use super::sim::{Sim, raw_move, read, smokestack, stacked};
use crate::cards::{CardSet, SEED_LIMIT};
use crate::net::live::message::{
    self, Breach, MAX_MOVES, MAX_TO_HOST_BYTES, ToGuest, ToHost, encode,
};
use crate::net::live::{MAX_MEMBERS, TableNews};
use crate::rules::{smokestack, stacked};
use crate::session::Rejection;

fn draw(game: u64) -> Vec<u8> {
    raw_move::<stacked::State>(game, stacked::Move::Draw, CardSet::EMPTY)
}

#[test]
fn each_bad_message_is_refused_with_its_reason_and_changes_nothing() {
    let mut sim = Sim::new(stacked("brisk"), &[10], 0, 1);
    sim.deal();
    let (line, game) = (sim.devices[1].line, sim.devices[1].room().game.unwrap());
    let cases = [
        (vec![], Breach::Malformed),
        (vec![message::VERSION, 0xff, 0xff], Breach::Malformed),
        ([draw(game), vec![0]].concat(), Breach::Malformed),
        (vec![message::VERSION; MAX_TO_HOST_BYTES + 1], Breach::TooLarge),
        (vec![message::VERSION + 1, 0], Breach::OtherVersion),
        (draw(game ^ 1), Breach::OtherGame),
        (
            raw_move::<smokestack::State>(game, smokestack::Action::Sweep, CardSet::EMPTY),
            Breach::Malformed,
        ),
        (message::write(&ToHost::Hello { name: "Twin".into(), key: 5 }), Breach::Admitted),
    ];
    let before = (sim.host.save(), sim.devices[0].room().clone());
    for (bytes, breach) in cases {
        sim.devices[1].reasons.clear();
        sim.host.receive(line, &bytes, sim.now);
        sim.run(100);
        assert_eq!(sim.devices[1].reasons, [breach.to_string()]);
        assert_eq!((sim.host.save(), sim.devices[0].room().clone()), before);
    }
    sim.people_play = true;
    sim.run_until(|sim| sim.devices[1].record().is_some());
}

#[test]
fn a_move_out_of_turn_is_not_made_for_the_player_whose_turn_it_is() {
    let mut sim = Sim::new(stacked("brisk"), &[10], 0, 2);
    sim.deal();
    let seat = 1 - sim.devices[0].stacked().board.turn;
    let (game, before) = (sim.devices[0].room().game.unwrap(), sim.host.save());
    sim.host.receive(sim.devices[seat].line, &draw(game), sim.now);
    sim.run(100);
    let [Rejection::Rules(refusal)] = sim.devices[seat].rejections::<stacked::State>()[..] else {
        panic!("the rules refuse it once")
    };
    assert_eq!((refusal.to_string(), sim.host.save()), ("It is not your turn.".into(), before));
}

#[test]
fn somebody_who_watches_cannot_move() {
    let mut sim = Sim::new(stacked("brisk"), &[10; 4], 0, 2);
    sim.deal();
    let (game, before) = (sim.devices[0].room().game.unwrap(), sim.host.save());
    sim.host.receive(sim.devices[4].line, &draw(game), sim.now);
    sim.run(100);
    assert_eq!(sim.devices[4].reasons, [Breach::NotSeated.to_string()]);
    assert_eq!(sim.host.save(), before);
}

#[test]
fn a_flood_gets_one_answer_and_the_guest_plays_on() {
    let mut sim = Sim::new(smokestack("original"), &[10], 0, 3);
    sim.deal();
    let pong = message::write(&ToHost::Pong { sent: sim.now });
    for _ in 0..10_000 {
        sim.host.receive(sim.devices[1].line, &pong, sim.now);
    }
    sim.run(100);
    assert_eq!(sim.devices[1].reasons, [Breach::TooFrequent.to_string()]);
    sim.people_play = true;
    sim.run_until(|sim| sim.devices[1].record().is_some());
}

#[test]
fn a_full_table_and_a_removal_say_farewell() {
    let mut sim = Sim::new(smokestack("original"), &[0; MAX_MEMBERS], 0, 4);
    assert_eq!(sim.devices[MAX_MEMBERS].reasons, ["The table is full."]);
    sim.host.remove(0);
    sim.host.remove(1);
    sim.run(100);
    assert_eq!(sim.devices[1].reasons, ["The host has taken you off the table."]);
    assert_eq!(sim.devices[0].room().members.len(), MAX_MEMBERS - 1);
}

#[test]
fn names_are_tidied_and_told_apart() {
    let mut sim = Sim::new(smokestack("original"), &[], 0, 5);
    let long = "🂡".repeat(500);
    for (key, name) in (1..).zip(["<b>\u{202e}x\n", "", "Host", &long, &long]) {
        sim.devices.push(Default::default());
        sim.join_as(key, name, key as u64);
    }
    let names: Vec<_> = sim.devices[0].room().members.iter().map(|m| &m.name).collect();
    let cut = ["🂡".repeat(24), "🂡".repeat(21) + " 2"];
    assert_eq!(names, ["Host", "<b>x", "Host 2", &cut[0], &cut[1]]);
    assert!(sim.devices[2].guest.preview().is_some(), "a page with no name only looks");
    sim.host.receive(
        sim.devices[2].line,
        &message::write(&ToHost::Hello { name: " ".into(), key: 2 }),
        sim.now,
    );
    sim.run(100);
    assert_eq!(sim.devices[2].reasons, [Breach::Malformed.to_string()], "a page sends some name");
}

#[test]
fn a_move_with_no_answer_is_taken_back() {
    let mut sim = Sim::new(smokestack("original"), &[10], 0, 6);
    sim.deal();
    sim.run(3_000);
    sim.devices[1].stalled_until = u64::MAX;
    assert!(sim.act(1, smokestack::Action::Sweep));
    assert!(sim.act(1, smokestack::Action::Sweep));
    assert_eq!(sim.devices[1].unjudged(), 1, "a double tap is one move");
    sim.run(4_100);
    assert_eq!(sim.devices[1].reasons, ["The host has not answered your move."]);
}

#[test]
fn a_guest_refuses_another_seats_view_and_a_record_that_it_did_not_see() {
    let mut sim = Sim::new(smokestack("original"), &[10], 0, 7);
    let deal = sim.deal();
    sim.people_play = true;
    sim.run_until(|sim| sim.devices[1].record().is_some());
    let last = |index: usize, wanted: fn(&ToGuest) -> bool| {
        let mut all = sim.devices[index].received.iter().map(|bytes| read(bytes));
        all.rfind(wanted).unwrap()
    };
    let ToGuest::Finish { moves, .. } = last(1, |m| matches!(m, ToGuest::Finish { .. })) else {
        panic!()
    };
    let forgeries = [
        last(0, |message| matches!(message, ToGuest::Update { .. })),
        ToGuest::Finish { deal: deal ^ 1, moves },
        ToGuest::Finish { deal, moves: encode(&Vec::<smokestack::Move>::new()) },
    ];
    for forgery in forgeries {
        let news = sim.devices[1].guest.receive(&message::write(&forgery), 0);
        assert_eq!(news, Some(TableNews::Refused(Breach::Malformed)));
    }
}

#[test]
fn the_longest_game_fits_in_one_message() {
    let card = CardSet::DECK.first().unwrap();
    let action = smokestack::Action::Grab([card; 4]);
    let longest = smokestack::Move::Act { at: 30 * 24 * 3_600_000, seat: 11, action };
    let finish = ToGuest::Finish { deal: SEED_LIMIT - 1, moves: encode(&vec![longest; MAX_MOVES]) };
    assert_eq!(read(&message::write(&finish)), finish);
}
