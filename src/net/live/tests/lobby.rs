//! Who is seated, who watches, and what the host's decisions do.

use super::sim::{Sim, smokestack, stacked};
use crate::net::live::{Presence, TableNews};
use crate::players::Level;
use crate::players::Reaction;
use crate::rules::{SeatView, smokestack, stacked};

fn play_out(sim: &mut Sim) {
    sim.people_play = true;
    sim.run_until(|sim| sim.devices[0].record().is_some());
    sim.run(500);
}

fn names(sim: &Sim) -> Vec<&str> {
    sim.devices[0].room().members.iter().map(|member| &member.name[..]).collect()
}

#[test]
fn those_beyond_the_seats_watch_with_no_hand_and_see_the_result() {
    let mut sim = Sim::new(stacked("sprint"), &[10; 4], 0, 6);
    sim.deal();
    assert_eq!((sim.devices[3].stacked().seat, sim.devices[4].room().own_seat()), (3, None));
    play_out(&mut sim);
    let updates = sim.devices[4].updates::<stacked::State>();
    assert!(updates.len() > 20 && updates.iter().all(|it| it.view.hand.len() == 0));
    let about = sim.devices[4].record().unwrap().about();
    assert_eq!((about.watched, about.own_seat), (true, None));
}

#[test]
fn somebody_who_comes_in_mid_race_watches_it() {
    let mut sim = Sim::new(smokestack("original"), &[10], 0, 6);
    sim.deal();
    let late = sim.add_guest(10, 0);
    play_out(&mut sim);
    let updates = sim.devices[late].updates::<smokestack::State>();
    assert!(updates.len() > 20 && updates.iter().all(|it| it.view.hand.is_empty()));
    assert!(sim.devices[late].record().is_some());
    sim.deal();
    assert_eq!(sim.devices[late].smokestack().seats(), 3);
}

#[test]
fn start_never_wipes_a_running_game_and_ending_it_tells_the_guests() {
    let mut sim = Sim::new(stacked("brisk"), &[10], 0, 1);
    sim.deal();
    let game = sim.devices[1].room().game;
    sim.deal();
    assert_eq!(sim.devices[1].room().game, game);
    sim.host.clear_table();
    sim.run(100);
    assert_eq!(sim.devices[1].news.last(), Some(&TableNews::Abandoned));
}

#[test]
fn somebody_who_leaves_is_not_called_dropped_or_dealt_in_again() {
    let mut sim = Sim::new(stacked("sprint"), &[10, 10], 0, 2);
    sim.deal();
    sim.devices[1].guest.leave();
    sim.run(100);
    sim.devices[1].is_asleep = true;
    assert_eq!(sim.devices[2].room().members[1].presence, Presence::Left);
    play_out(&mut sim);
    sim.deal();
    assert_eq!(names(&sim), ["Host", "Guest 2"]);
}

#[test]
fn a_seat_given_to_a_newcomer_takes_their_name() {
    let mut sim = Sim::new(stacked("sprint"), &[10], 0, 3);
    sim.deal();
    sim.host.disconnect(sim.devices[1].line);
    sim.join_as(1, "Zoë", 99);
    sim.host.give_seat(1, 2);
    play_out(&mut sim);
    assert_eq!(names(&sim), ["Host", "Zoë"]);
    assert_eq!(sim.devices[1].record().unwrap().about().players[1].name, "Zoë");
}

#[test]
fn a_match_keeps_its_score_and_the_evening_counts_each_win_once() {
    let mut sim = Sim::online(smokestack("original"), &[20, 20], 4);
    sim.host.add_bot(Level::Easy);
    sim.host.lobby.match_length = 3;
    let mut wins = [0; 3];
    for played in 0..3 {
        sim.deal();
        assert_eq!(sim.devices[1].room().series.as_ref().unwrap().played, played);
        play_out(&mut sim);
        let winners = sim.devices[1].smokestack().winners();
        for (seat, wins) in wins.iter_mut().enumerate() {
            *wins += u16::from(winners.contains(seat));
        }
        sim.reload_host();
        sim.run(3_000);
    }
    let counted: Vec<_> = sim.devices[1].room().members.iter().map(|it| it.wins).collect();
    assert_eq!(counted, wins);
}

#[test]
fn a_locked_table_admits_only_its_members_and_a_removal_lasts() {
    let mut sim = Sim::online(stacked("brisk"), &[20, 20, 20], 5);
    sim.host.lobby.is_locked = true;
    sim.host.remove(2);
    sim.run(500);
    assert_eq!(sim.devices[2].reasons, ["The host has taken you off the table."]);
    for index in 1..=3 {
        sim.join_online(index);
    }
    sim.run(3_000);
    assert_eq!(sim.devices[1].room().you, 1);
    assert_eq!(sim.devices[2].reasons, ["The host has taken you off the table."]);
    assert_eq!(sim.devices[3].reasons, ["The host has locked the table."]);
    assert_eq!(names(&sim), ["Host", "Guest 1"]);
}

#[test]
fn a_reaction_reaches_everybody_at_most_once_a_second() {
    let mut sim = Sim::new(stacked("brisk"), &[10, 10], 0, 6);
    for it in [Reaction::Wow, Reaction::Oops] {
        sim.devices[2].guest.react(it);
    }
    sim.run(200);
    for device in &sim.devices {
        let reactions: Vec<_> =
            device.news.iter().filter(|it| matches!(it, TableNews::Reacted(..))).collect();
        assert_eq!(reactions, [&TableNews::Reacted(2, Reaction::Wow)]);
    }
}
