//! Games in local storage.

use super::*;

#[test]
fn a_game_reopens_at_every_move_and_after_any_undo() {
    let device = Device::default();
    let (tab, mut game) = (device.tab(), dealt(7));
    for back_to in [130, 128, 64, 63, 0] {
        while game.moves().len() < 140 {
            advance(&mut game, 1);
            tab.save(&game, NOW).unwrap();
            assert_eq!(device.tab().load(7), Ok(any(&game)));
        }
        game.truncate(back_to);
        tab.save(&game, NOW).unwrap();
        assert_eq!(device.tab().load(7), Ok(any(&game)));
    }
    assert_eq!(device.keys(), ["game/7/head"]);
}

#[test]
fn saving_costs_no_more_late_in_a_long_game() {
    let device = Device::default();
    let (tab, mut game) = (device.tab(), dealt(1));
    let mut cost_after = |moves: usize| {
        while game.moves().len() < moves {
            wait(&mut game);
        }
        tab.save(&game, NOW).unwrap();
        wait(&mut game);
        device.traffic_of(|| tab.save(&game, NOW).unwrap())
    };
    let (early, late) = (cost_after(144), cost_after(10_000));
    assert!(late < early + 50, "{early} bytes early, {late} late");
}

#[test]
fn a_game_past_the_limit_of_a_record_opens_and_goes_through_a_backup() {
    let (device, other, mut game) = (Device::default(), Device::default().tab(), dealt(1));
    for _ in 0..crate::record::MAX_MOVES + 200 {
        wait(&mut game);
    }
    device.tab().save(&game, NOW).unwrap();
    other.import(&device.tab().export()).unwrap();
    assert!(device.tab().load(1) == Ok(any(&game)) && other.load(1) == Ok(any(&game)));
}

#[test]
fn continue_offers_only_what_can_be_played_on() {
    let device = Device::default();
    let tab = device.tab();
    for (id, game) in
        (1..).zip([played(1, 9), played(2, 9), finished(3), resigned(4), played(5, 70)])
    {
        tab.save(&game, NOW + id).unwrap();
    }
    tab.save(&with(played(6, 9), |about| about.watched = true), NOW).unwrap();
    device.cut("game/5/moves/0");
    let games = tab.store().unfinished();
    assert_eq!(Vec::from_iter(games.iter().map(|game| game.about.id)), [2, 1]);
    assert_eq!(
        (&games[1].about, games[1].to_move),
        (&played(1, 9).about, played(1, 9).now().to_move())
    );
}

#[test]
fn a_tab_does_not_overwrite_what_another_has_played() {
    let device = Device::default();
    let (first, second) = (device.tab(), device.tab());
    first.save(&played(1, 5), NOW).unwrap();
    second.load(1).unwrap();
    first.save(&played(1, 6), NOW).unwrap();
    assert_eq!(second.save(&played(1, 6), NOW + 1), Ok(()));
    first.save(&played(1, 9), NOW + 2).unwrap();
    assert_eq!(second.save(&played(1, 7), NOW + 3), Err(Error::ChangedElsewhere));
    assert_eq!(second.load(1), Ok(any(&played(1, 9))));
    second.save(&played(1, 10), NOW + 4).unwrap();
    assert_eq!(first.save(&played(1, 11), NOW + 5), Err(Error::ChangedElsewhere));

    second.save(&finished(1), NOW + 6).unwrap();
    second.tidy();
    assert_eq!(first.save(&played(1, 12), NOW + 7), Err(Error::ChangedElsewhere));
    assert_eq!(first.load(1), Ok(any(&finished(1))));
}

#[test]
fn tabs_that_differ_only_in_a_sealed_move_are_told_apart() {
    let device = Device::default();
    let (first, second, mut ours) = (device.tab(), device.tab(), dealt(1));
    for _ in 0..63 {
        wait(&mut ours);
    }
    first.save(&ours, NOW).unwrap();
    second.load(1).unwrap();
    let mut theirs = ours.clone();
    wait(&mut ours);
    theirs.play(smokestack::Move::Wait { at: 11_111 }, &mut |_| {}).unwrap();
    first.save(&ours, NOW).unwrap();
    assert_eq!(second.save(&theirs, NOW), Err(Error::ChangedElsewhere));
}

#[test]
fn full_storage_keeps_the_last_whole_save_and_the_tab_keeps_the_rest() {
    for room in (0..3000).step_by(150) {
        let device = Device::default();
        let (tab, early, late) = (device.tab(), played(1, 70), played(1, 500));
        tab.save(&early, NOW).unwrap();
        let before = device.values();
        device.leave_room(room);
        assert_eq!(tab.save(&late, NOW), Err(Error::Full));
        assert_eq!(device.values(), before);
        assert_eq!(tab.load(1), Ok(any(&late)));
        device.disk().quota = None;
        tab.save(&late, NOW).unwrap();
        assert_eq!(device.tab().load(1), Ok(any(&late)));
    }
}

#[test]
fn the_warning_lasts_until_room_is_made_and_then_all_that_waited_is_saved() {
    let device = Device::default();
    let (tab, game) =
        (device.tab(), daily(finished_with(stacked::Options::SPRINT, 2), "2027-01-15"));
    device.disk().database_fault = Some(Error::Blocked);
    tab.save(&played(1, 500), NOW).unwrap();
    device.leave_room(50);
    assert_eq!(tab.save(&game, NOW), Err(Error::Full));
    assert_eq!(tab.store().change_settings(|it| it.theme = Theme::Dark), Err(Error::Full));
    tab.delete(&[1]);
    assert_eq!(tab.store().flush(), Ok(()));
    assert_eq!(device.tab().load(2), Ok(any(&game)));
    assert_eq!(device.tab().progress().streak(day("2027-01-15")), 1);
}

#[test]
fn a_game_that_ends_with_local_storage_full_is_kept_in_the_database() {
    let device = Device::default();
    let (tab, game) = (device.tab(), daily(finished(1), "2027-01-15"));
    device.leave_room(0);
    assert_eq!(tab.save(&game, NOW), Err(Error::Full));
    tab.tidy();
    assert_eq!(tab.store().flush(), Ok(()));
    assert_eq!(device.tab().load(1), Ok(any(&game)));
    assert_eq!(device.tab().progress().streak(day("2027-01-15")), 1);
}

#[test]
fn nothing_unreadable_is_overwritten_or_listed_as_sound() {
    let good = Device::default();
    good.tab().save(&played(1, 100), NOW).unwrap();
    let [sound, _] = good.values();
    let rubbish = [
        "",
        "null",
        "[]",
        "\u{0}",
        r#"{"format":1}"#,
        r#"{"format":1,"record":7,"chunks":1e99}"#,
        &sound["game/1/head"][..99],
        &sound["game/1/moves/0"][..99],
    ];
    for (key, text) in sound.keys().flat_map(|key| rubbish.map(|text| (key, text))) {
        let device = Device::default();
        device.disk().local = sound.clone();
        device.set(key, text).unwrap();
        let (tab, before) = (device.tab(), device.values());
        assert_eq!(tab.load(1), Err(Error::Damaged), "{key}: {text}");
        assert!(tab.save(&played(1, 101), NOW).is_err());
        assert!(tab.store().begin_stretch(&played(1, 101), NOW).is_err());
        tab.tidy();
        assert_eq!(
            tab.list(),
            Listing { unreadable: vec![(1, Error::Damaged)], ..Listing::default() }
        );
        assert_eq!(tab.backup()["unreadable"][key], text);
        assert_eq!(device.values(), before);
    }
    good.set("game/1/head", r#"{"format":2}"#).unwrap();
    assert_eq!(good.tab().list().unreadable, [(1, Error::Newer)]);
}

#[test]
fn a_link_game_keeps_its_stretches() {
    let device = Device::default();
    let (tab, first) = (device.tab(), played(1, 80));
    let second = Record::new(*played(2, 0).start(), first.about.clone());
    for stretch in [&first, &second, &second] {
        tab.store().begin_stretch(stretch, NOW).unwrap();
    }
    assert_eq!(device.tab().stretches(1), [any(&first), any(&second)]);
}
