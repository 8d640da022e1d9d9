//! Games in the database.

use super::*;
use crate::store::tidy::GAMES_AT_HAND;
use crate::words::standing;

/// Finished daily games on as many days, long past.
fn with_history(games: u64) -> Device {
    let device = Device::default();
    let tab = device.tab();
    for (id, date) in (1..=games).zip(day("2020-01-01").iter_days()) {
        tab.save(&daily(resigned(id), &date.to_string()), id).unwrap();
        tab.tidy();
    }
    device
}

#[test]
fn history_costs_nothing_at_start_up_or_in_a_move_and_the_first_page_does_not_grow_with_it() {
    let [none, some, many] = [0, 300, 900].map(|games| {
        let device = with_history(games);
        assert!(device.disk().local.keys().all(|key| ["clock", "has-database"].contains(&&**key)));
        let tab = device.tab();
        let playing = device.traffic_of(|| {
            tab.tidy();
            tab.store().unfinished();
            tab.save(&played(5000, 9), NOW).unwrap();
        });
        let page = device.traffic_of(|| _ = block_on(tab.0.list(20)));
        let latest = block_on(tab.0.list(250)).unwrap().finished;
        assert!(ids(&latest).into_iter().take(251).eq((1..=games).rev().take(251)));
        (playing, page)
    });
    assert_eq!([some.0, many.0], [none.0; 2]);
    assert!(many.1 < some.1 * 11 / 10, "{} and {} bytes", some.1, many.1);
}

#[test]
fn games_left_unfinished_do_not_fill_local_storage_and_can_be_played_on() {
    let (device, count) = (Device::default(), GAMES_AT_HAND as u64 + 5);
    for id in 1..=count {
        device.tab().save(&played(id, 70), NOW + id).unwrap();
    }
    let tab = device.tab();
    tab.tidy();
    assert_eq!(tab.store().unfinished().len(), GAMES_AT_HAND);
    assert_eq!(tab.load(1), Ok(any(&played(1, 70))));
    tab.save(&played(1, 71), NOW + 99).unwrap();
    assert_eq!(device.tab().load(1), Ok(any(&played(1, 71))));
    assert!(ids(&tab.list().in_progress).into_iter().eq([1].into_iter().chain((2..=count).rev())));
    tab.save(&finished(1), NOW + 100).unwrap();
    tab.tidy();
    assert_eq!(
        (ids(&tab.list().finished), tab.list().in_progress.len() as u64),
        (vec![1], count - 1)
    );
}

#[test]
fn a_deletion_can_be_undone_until_its_room_is_freed() {
    let device = with_history(3);
    let tab = device.tab();
    tab.save(&played(9, 70), NOW).unwrap();
    let before = device.values();
    let deleted = tab.delete(&[1, 2, 9]);
    assert_eq!([1, 9].map(|id| tab.load(id)), [Err(Error::Missing), Err(Error::Missing)]);
    assert_eq!(
        (ids(&tab.list().finished), tab.backup()["games"].as_array().unwrap().len()),
        (vec![3], 1)
    );
    block_on(tab.0.restore(deleted, |_| {})).unwrap();
    assert_eq!(device.values(), before);

    tab.delete(&[1, 2]);
    block_on(tab.0.purge()).unwrap();
    device.disk().database_fault = Some(Error::Full);
    tab.delete(&[3]);
    assert!(
        device
            .disk()
            .database
            .keys()
            .all(|key| key.starts_with("result/") || key.starts_with("daily/"))
    );
}

#[test]
fn looking_at_a_game_changes_nothing() {
    for game in [finished(1), played(1, 70)] {
        let device = Device::default();
        device.tab().save(&game, NOW).unwrap();
        device.tab().tidy();
        block_on(device.tab().0.clear_statistics()).unwrap();
        let (tab, before) = (device.tab(), device.values());
        tab.load(1).unwrap();
        tab.save(&game, NOW + 1).unwrap();
        assert_eq!(block_on(tab.0.keep(any(&game), NOW + 2)), Ok(false));
        tab.tidy();
        assert_eq!((device.values(), tab.progress()), (before, Progress::default()));
    }
}

#[test]
fn a_friends_game_is_never_yours_and_never_counted() {
    let won = (1..).map(finished).find(|game| game.now().winners().contains(0)).unwrap();
    let (own, friend, game) =
        (Device::default().tab(), Device::default().tab(), daily(won, "2027-01-15"));
    own.save(&game, NOW).unwrap();
    assert_eq!(standing(&own.list().finished[0].game), "You won");

    assert_eq!([(); 2].map(|()| block_on(friend.0.keep(any(&game), NOW))), [Ok(true), Ok(false)]);
    let kept: Stacked = friend.load(game.about.id).unwrap().of_game().unwrap();
    friend.save(&kept, NOW + 1).unwrap();
    assert_eq!(standing(&friend.list().finished[0].game), "Zoë <b> won");
    assert_eq!(friend.progress(), Progress::default());
}

#[test]
fn a_match_is_one_row_that_names_its_game_and_in_the_end_its_winner() {
    let (tab, mut series) = (Device::default().tab(), Series::new(3, 3));
    // With this lead Greta wins the match, whoever wins its last game.
    series.points[2] = 100;
    let other = with(finished(9), |about| about.series = Some(Series::new(3, 3)));
    tab.save(&other, NOW - 1).unwrap();
    for id in 1..=3 {
        let in_match = |game| with(game, |about| about.series = Some(series.clone()));
        tab.save(&in_match(played(id, 0)), NOW + id - 1).unwrap();
        let listing = block_on(tab.0.list(1)).unwrap();
        assert!(listing.in_progress[0].ids().eq((1..=id).rev()) && ids(&listing.finished) == [9]);
        assert!(standing(&listing.in_progress[0].game).starts_with(&format!("Game {id} of 3 · ")));
        tab.save(&in_match(finished(id)), NOW + id).unwrap();
        tab.tidy();
        series = series.after(finished(id).now());
    }
    let rows = tab.list().finished;
    assert_eq!((ids(&rows), Vec::from_iter(rows[0].ids())), (vec![3, 9], vec![3, 2, 1]));
    assert!(!rows[0].game.winners.contains(2));
    assert_eq!(standing(&rows[0].game), "Greta won the match");
}
