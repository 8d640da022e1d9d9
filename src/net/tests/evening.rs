//! Who plays, who scores, and what becomes of people who come and go.

use super::family::{Family, NAMES};
use super::world::World;
use crate::net::live::tests::sim::{smokestack, stacked};
use crate::net::live::{Farewell, Host, Presence};
use crate::net::tables::{Ending, Silence, Tables, Visit};
use crate::rules::{GameKind, stacked::State};
use crate::session::Activity;

/// After one game.
fn family(people: usize) -> Family {
    let mut family = Family::gather(World::new(2, 1), people, 1);
    family.deal(stacked("sprint"));
    family.finish();
    family
}

fn lose_host(family: &mut Family) {
    family.world.close(family.host);
    family.until(60_000, |it| it.present().iter().all(|&phone| it.table(phone).can_take_over()));
}

fn follow(family: &mut Family, phone: usize, name: &str) {
    family.until(40_000, |it| it.table(phone).offer().is_some_and(|offer| offer.name == name));
    family.act(phone, Tables::follow_offer);
}

#[test]
fn the_invitation_shows_who_invites_to_what_and_who_is_there_with_their_faces() {
    let mut family = Family::gather(World::new(1, 1), 2, 1);
    family.act(1, |tables, device| {
        device.store.change_settings(|settings| settings.face = Some(9)).unwrap();
        tables.introduce(device.store);
    });
    let phone = family.add_phone();
    family.look(phone);
    family.run(5_000);
    let room = family.client(phone).tables.invited.as_ref().unwrap().guest.preview().unwrap();
    assert_eq!(
        (&room.members[room.host].name[..], room.setup, room.portraits()[1]),
        ("Mum", stacked("sprint"), 9)
    );
    assert_eq!((room.members.len(), family.room(0).members.len()), (2, 2));
}

#[test]
fn a_guest_takes_the_evening_over_and_the_others_and_the_old_host_follow() {
    let mut family = family(4);
    let scores = family.scores(0);
    family.deal(stacked("sprint"));
    lose_host(&mut family);
    assert_eq!(family.table(1).silence, Some(Silence::HostMayHaveGone));
    family.act(2, Tables::take_over);
    family.host = 2;
    for phone in [1, 3] {
        follow(&mut family, phone, NAMES[2]);
    }
    family.reload(3);
    family.until(10_000, Family::is_whole);
    assert_eq!((family.scores(1), family.room(1).game), (scores.clone(), None));

    family.reload(0);
    follow(&mut family, 0, NAMES[2]);
    family.until(10_000, Family::is_whole);
    assert_eq!(family.scores(0), scores);
    assert!(family.phones[0].tab.store().live_tables().is_empty());
    family.deal(smokestack("original"));
    family.finish();
    assert_eq!((family.room(0).games, family.room(0).seated), (2, 4));
}

#[test]
fn of_two_who_take_over_at_once_the_earlier_seat_is_followed() {
    let mut family = family(4);
    lose_host(&mut family);
    let (early, late) = if family.seat_of(1) < family.seat_of(2) { (1, 2) } else { (2, 1) };
    family.act(late, Tables::take_over);
    family.act(early, Tables::take_over);
    family.host = early;
    family.run(10_000);
    assert_eq!(family.table(early).offer(), None);
    for phone in [late, 3] {
        follow(&mut family, phone, NAMES[early]);
    }
    family.until(10_000, Family::is_whole);
}

#[test]
fn somebody_who_was_removed_stays_out_and_cannot_offer_a_table() {
    let mut family = family(3);
    let (seat, visit) = (family.seat_of(2), family.phones[2].tab.store().visit::<Visit>());
    family.decide(|host| {
        host.clear_table();
        host.remove(seat);
    });
    family.run(3_000);
    family.open(2);
    family.join(2);
    family.run(5_000);
    assert_eq!(family.table(2).ending(), Some(Ending::Farewell(Farewell::Removed)));

    family.phones[2].tab.store().set_visit(visit.as_ref()).unwrap();
    family.close(0);
    family.reload(2);
    lose_host(&mut family);
    family.act(2, Tables::take_over);
    family.run(20_000);
    assert_eq!((family.table(2).hosting().is_some(), family.table(1).offer()), (true, None));
}

#[test]
fn somebody_who_leaves_and_returns_keeps_their_name_and_points() {
    let mut family = family(3);
    let scores = family.scores(0);
    family.decide(Host::clear_table);
    family.act(1, Tables::leave);
    family.until(5_000, |it| it.room(0).members.len() == 2);
    family.open(1);
    family.join(1);
    family.until(10_000, Family::is_whole);
    assert_eq!(family.scores(1), scores);
}

#[test]
fn members_who_have_dropped_hold_no_seat() {
    let mut family = Family::gather(World::new(1, 1), 12, 1);
    family.close(1);
    family.until(40_000, |it| it.room(0).members.iter().any(|it| it.presence == Presence::Dropped));
    assert_eq!(family.room(0).next.len(), 4);
    assert!(
        family
            .room(0)
            .next
            .iter()
            .all(|seat| family.room(0).members[seat].presence == Presence::Here)
    );
    let phone = family.add_phone();
    family.join(phone);
    family.until(10_000, Family::is_whole);
    assert_eq!(family.present().len(), 12);
}

#[test]
fn watchers_know_that_they_play_next_and_nobody_watches_twice_running() {
    for people in [5, 6] {
        let (mut family, mut played) = (family(people), vec![0; people]);
        for _ in 0..people {
            let watchers = Vec::from_iter(
                (0..people).filter(|&phone| family.room(phone).own_seat().is_none()),
            );
            assert_eq!(watchers.len(), people - 4);
            assert!(
                watchers
                    .iter()
                    .all(|&phone| family.room(phone).next.contains(family.seat_of(phone)))
            );
            family.deal(stacked("sprint"));
            assert!(watchers.iter().all(|&phone| family.room(phone).own_seat().is_some()));
            for (phone, games) in played.iter_mut().enumerate() {
                *games += usize::from(family.room(phone).own_seat().is_some());
            }
            family.finish();
        }
        assert_eq!(played, vec![4; people]);
    }
}

#[test]
fn only_the_seat_that_is_given_hints_has_them_and_everybody_knows() {
    let mut family = Family::gather(World::new(1, 1), 3, 1);
    let seat = family.seat_of(1);
    family.decide(|host| host.set_hints(seat, true));
    family.deal(stacked("sprint"));
    let has_hints = |phone| {
        family
            .table(phone)
            .guest
            .session::<State>()
            .unwrap()
            .borrow()
            .screen()
            .common
            .tools
            .hint
            .is_some()
    };
    assert_eq!([0, 1, 2].map(has_hints), [false, true, false]);
    assert!(family.room(2).members[seat].has_hints);
}

#[test]
fn the_countdown_waits_for_a_newcomer_but_not_for_long() {
    for is_ready in [true, false] {
        let mut family = Family::gather(World::new(1, 1), 2, 1);
        family.act(1, |tables, device| {
            device.store.change_settings(|settings| *settings = Default::default()).unwrap();
            tables.introduce(device.store);
        });
        family.run(1_000);
        family.deal(smokestack("original"));
        family.run(8_000);
        assert!(family.is_held_up(0) && family.room(0).members[1].is_reading);
        family.act(1, |tables, device| {
            let game = if is_ready { GameKind::Smokestack } else { GameKind::Stacked };
            device.store.change_settings(|settings| settings.note_shown(game)).unwrap();
            tables.introduce(device.store);
        });
        family.run(2_000);
        assert_eq!(family.is_held_up(0), !is_ready);
        family.run(6_000);
        assert!(!family.is_held_up(0));
    }
}

#[test]
fn places_give_points_and_the_podium_ranks_them() {
    let mut family = family(3);
    let winner = family.room(0).members.iter().position(|it| it.wins == 1).unwrap();
    let points = Vec::from_iter(family.room(0).members.iter().map(|it| it.points));
    assert!((0..3).all(|seat| if seat == winner {
        points[seat] == 3
    } else {
        (1..3).contains(&points[seat])
    }));
    family.decide(Host::end_evening);
    family.reload(0);
    family.until(10_000, Family::is_whole);
    assert_eq!((family.room(2).is_ended, family.room(2).podium()[0]), (true, (winner, 1)));
    family.deal(stacked("sprint"));
    assert_eq!((family.room(2).is_ended, family.room(2).podium()), (false, Vec::new()));
}

#[test]
fn the_frozen_evening_goes_on_with_its_guest_and_with_one_who_had_left() {
    let mut family = Family::gather(World::new(1, 1), 1, 1);
    family.act(0, Tables::leave);
    let [guest, returner] = [(); 2].map(|()| family.add_phone());
    let table = include_str!("../../../tests/frozen/live-evening-2.json").trim();
    let visit: Visit =
        serde_json::from_str(include_str!("../../../tests/frozen/live-visit-1.json")).unwrap();
    family.phones[0]
        .tab
        .store()
        .keep_live_table(1926146899, &mut None, Some(table.into()))
        .unwrap();
    family.phones[guest].tab.store().set_visit(Some(&visit)).unwrap();
    family.reload(0);
    family.reload(guest);
    family.until(10_000, Family::is_whole);
    assert_eq!(family.scores(guest), [("Dad".into(), 0, 2), ("Mum".into(), 0, 1)]);
    assert!(
        family.room(guest).games == 1
            && visit.roster.as_ref().is_some_and(|it| it.is_sound() && it.games == 1)
    );

    let key = serde_json::from_str::<serde_json::Value>(table).unwrap()["lobby"]["away"][0]["key"]
        .as_u64()
        .unwrap();
    let visit = Visit { name: "Ann".into(), key, roster: None, ..visit };
    family.phones[returner].tab.store().set_visit(Some(&visit)).unwrap();
    family.reload(returner);
    family.until(10_000, Family::is_whole);
    assert_eq!(family.scores(returner)[0], ("Ann".into(), 1, 3));
}
