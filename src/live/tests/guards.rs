//! Messages that are refused with a reason, while the game goes on.

use super::sim::{BRISK, SMOKESTACK, Sim};
use crate::cards::CardSet;
use crate::live::message::{self, Breach, MAX_MEMBERS, MAX_TO_HOST_BYTES, Moves, ToGuest, ToHost};
use crate::live::{News, Play, Shown};
use crate::rules::{smokestack, stacked};

#[test]
fn each_bad_message_is_refused_with_its_reason_and_changes_nothing() {
    let mut sim = Sim::new(BRISK, &[10], 0, 1);
    sim.deal();
    let (line, game) = (sim.devices[1].line, sim.devices[1].room().game.unwrap());
    let draw = Play::Stacked(stacked::Move::Draw);
    let sweep = Play::Smokestack { action: smokestack::Action::Sweep, at: 0, hand: CardSet::EMPTY };
    let mv = |game, seat, play| message::write(&ToHost::Move { game, number: 1, seat, play });
    let cases = [
        (vec![], Breach::Malformed),
        (vec![message::VERSION, 0xff, 0xff], Breach::Malformed),
        ([mv(game, 1, draw), vec![0]].concat(), Breach::Malformed),
        (vec![message::VERSION; MAX_TO_HOST_BYTES + 1], Breach::TooLarge),
        (vec![message::VERSION + 1, 0], Breach::OtherVersion),
        (mv(game, 0, draw), Breach::OtherSeat),
        (mv(game, 200, draw), Breach::OtherSeat),
        (mv(game ^ 1, 1, draw), Breach::OtherGame),
        (mv(game, 1, sweep), Breach::OtherGame),
        (message::write(&ToHost::Hello { name: "Twin".into(), key: 5 }), Breach::Admitted),
    ];
    let before = (sim.host.save(), sim.devices[0].room().clone());
    for (bytes, breach) in cases {
        sim.devices[1].news.clear();
        sim.host.receive(line, &bytes, sim.now);
        sim.run(100);
        assert_eq!(sim.devices[1].reasons(), [breach.to_string()]);
        assert_eq!((sim.host.save(), sim.devices[0].room().clone()), before);
    }
    sim.people_play = true;
    sim.run_until(|sim| sim.devices[1].record().is_some());
}

#[test]
fn a_move_out_of_turn_is_not_made_for_the_player_whose_turn_it_is() {
    let mut sim = Sim::new(BRISK, &[10], 0, 2);
    sim.deal();
    let Some(Shown::Stacked(view)) = sim.devices[0].guest.shown() else { panic!() };
    let (seat, game) = (1 - view.board.turn, sim.devices[0].room().game.unwrap());
    let mv = ToHost::Move { game, number: 1, seat, play: Play::Stacked(stacked::Move::Draw) };
    sim.host.receive(sim.devices[seat].line, &message::write(&mv), sim.now);
    sim.run(100);
    assert_eq!(sim.devices[seat].reasons(), ["It is not your turn."]);
}

#[test]
fn a_flood_gets_one_answer_and_the_guest_plays_on() {
    let mut sim = Sim::new(SMOKESTACK, &[10], 0, 3);
    sim.deal();
    let pong = message::write(&ToHost::Pong { sent: sim.now });
    (0..10_000).for_each(|_| sim.host.receive(sim.devices[1].line, &pong, sim.now));
    sim.run(100);
    assert_eq!(sim.devices[1].reasons(), [Breach::TooFrequent.to_string()]);
    sim.people_play = true;
    sim.run_until(|sim| sim.devices[1].record().is_some());
}

#[test]
fn a_full_table_and_a_removal_say_farewell() {
    let mut sim = Sim::new(SMOKESTACK, &[0; MAX_MEMBERS], 0, 4);
    assert_eq!(sim.devices[MAX_MEMBERS].reasons(), ["The table is full."]);
    sim.host.remove(0);
    sim.host.remove(1);
    sim.run(100);
    assert_eq!(sim.devices[1].reasons(), ["The host has taken you off the table."]);
    assert_eq!(sim.devices[0].room().members.len(), MAX_MEMBERS - 1);
}

#[test]
fn names_are_tidied_and_told_apart() {
    let mut sim = Sim::new(SMOKESTACK, &[], 0, 5);
    let long = "🂡".repeat(500);
    for (key, name) in (1..).zip(["<b>\u{202e}x\n", "", "Host", &long, &long]) {
        sim.devices.push(Default::default());
        sim.join_as(key, name, key as u64);
    }
    let names: Vec<_> = sim.devices[0].room().members.iter().map(|m| &m.player.name).collect();
    let cut = ["🂡".repeat(24), "🂡".repeat(21) + " 2"];
    assert_eq!(names, ["Host", "<b>x", "Guest", "Host 2", &cut[0], &cut[1]]);
}

#[test]
fn a_move_with_no_answer_is_taken_back() {
    let mut sim = Sim::new(SMOKESTACK, &[10], 0, 6);
    sim.deal();
    sim.run(3_000);
    sim.devices[1].stalled_until = u64::MAX;
    sim.act(1, smokestack::Action::Sweep).unwrap();
    sim.act(1, smokestack::Action::Sweep).unwrap();
    assert_eq!(sim.devices[1].guest.unjudged().count(), 1, "a double tap is one move");
    sim.run(4_100);
    assert_eq!(sim.devices[1].reasons(), ["The host has not answered your move."]);
}

#[test]
fn a_guest_refuses_another_seats_view_and_a_record_that_it_did_not_see() {
    let mut sim = Sim::new(SMOKESTACK, &[10], 0, 7);
    let deal = sim.deal();
    sim.people_play = true;
    sim.run_until(|sim| sim.devices[1].record().is_some());
    let last = |index: usize, wanted: fn(&ToGuest) -> bool| {
        let mut all = sim.devices[index].received.iter().map(|bytes| ToGuest::read(bytes).unwrap());
        all.rfind(wanted).unwrap()
    };
    let ToGuest::Finish { moves, .. } = last(1, |m| matches!(m, ToGuest::Finish { .. })) else {
        panic!()
    };
    let forgeries = [
        last(0, |message| matches!(message, ToGuest::Update(_))),
        ToGuest::Finish { deal: deal ^ 1, moves },
        ToGuest::Finish { deal, moves: Moves::Smokestack(Vec::new()) },
    ];
    for forgery in forgeries {
        let news = sim.devices[1].guest.receive(&message::write(&forgery), 0);
        assert_eq!(news, Some(News::Refused { play: None, reason: Breach::Malformed.to_string() }));
    }
}

#[test]
fn the_longest_game_fits_in_one_message() {
    let card = CardSet::DECK.first().unwrap();
    let action = smokestack::Action::Grab([card; 4]);
    let longest = smokestack::Move::Act { at: 30 * 24 * 3_600_000, seat: 11, action };
    let moves = Moves::Smokestack(vec![longest; crate::live::wire::MAX_ITEMS]);
    let finish = ToGuest::Finish { deal: 1, moves };
    assert_eq!(ToGuest::read(&message::write(&finish)), Ok(finish));
}
