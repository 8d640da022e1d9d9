use super::*;

#[test]
fn a_game_reopens_at_every_move_and_after_any_undo() {
    let device = Device::default();
    let (mut tab, mut game) = (device.tab(), dealt(7));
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
fn saving_and_listing_cost_no_more_late_in_a_long_game() {
    let device = Device::default();
    let (mut tab, mut game) = (device.tab(), dealt(1));
    let mut cost_after = |moves: usize| {
        while game.moves().len() < moves {
            wait(&mut game);
        }
        tab.save(&game, NOW).unwrap();
        wait(&mut game);
        device.traffic_of(|| {
            tab.save(&game, NOW).unwrap();
            tab.list();
        })
    };
    let (early, late) = (cost_after(144), cost_after(10_000));
    assert!(late < early + 50, "{early} bytes early, {late} late");
}

#[test]
fn the_list_has_the_latest_game_first_with_its_turn_and_result() {
    let mut tab = Device::default().tab();
    let (going, over) = (played(1, 10), finished(2));
    tab.save(&going, NOW + 1).unwrap();
    tab.save(&over, NOW).unwrap();
    let games = tab.list().games;
    assert_eq!(
        games.iter().map(|game| &game.about).collect::<Vec<_>>(),
        [&going.about, &over.about]
    );
    assert_eq!((games[0].to_move, games[1].winners), (going.now().to_move(), over.now().winners()));
    assert!(games[0].winners.is_empty() && games[1].scores.contains(&13));
}

#[test]
fn a_tab_does_not_overwrite_what_another_has_played() {
    let device = Device::default();
    let (mut first, mut second) = (device.tab(), device.tab());
    first.save(&played(1, 5), NOW).unwrap();
    second.load(1).unwrap();
    second.save(&played(1, 5), NOW + 1).unwrap();
    first.save(&played(1, 9), NOW + 2).unwrap();
    assert_eq!(second.save(&played(1, 6), NOW + 3), Err(Error::ChangedElsewhere));
    assert_eq!(second.load(1), Ok(any(&played(1, 9))));
    second.save(&played(1, 10), NOW + 4).unwrap();
    assert_eq!(first.save(&played(1, 11), NOW + 5), Err(Error::ChangedElsewhere));
}

#[test]
fn tabs_that_differ_only_in_a_sealed_move_are_told_apart() {
    let device = Device::default();
    let (mut first, mut second, mut ours) = (device.tab(), device.tab(), dealt(1));
    (0..63).for_each(|_| wait(&mut ours));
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
        let (mut tab, early, late) = (device.tab(), played(1, 70), played(1, 500));
        tab.save(&early, NOW).unwrap();
        let before = device.values();
        device.limit(Some(device.used() + room));
        assert_eq!(tab.save(&late, NOW), Err(Error::Full));
        assert_eq!(device.values(), before);
        assert_eq!(tab.load(1), Ok(any(&late)));
        device.limit(None);
        tab.save(&late, NOW).unwrap();
        assert_eq!(device.tab().load(1), Ok(any(&late)));
    }
}

#[test]
fn nothing_unreadable_is_overwritten_and_none_of_it_panics() {
    let good = Device::default();
    good.tab().save(&played(1, 100), NOW).unwrap();
    let head = good.get("game/1/head").unwrap();
    let rubbish = [
        "",
        "null",
        "[]",
        "\u{0}",
        r#"{"format":1}"#,
        r#"{"format":1,"record":7,"chunks":1e99}"#,
        &head[..99],
    ];
    for (key, text) in good.keys().iter().flat_map(|key| rubbish.map(|text| (key, text))) {
        let device = Device::default();
        device.0.borrow_mut().values = good.values();
        device.set(key, text).unwrap();
        let (mut tab, before) = (device.tab(), device.values());
        assert_eq!(tab.load(1), Err(Error::Damaged), "{key}: {text}");
        assert!(
            tab.save(&played(1, 101), NOW).is_err()
                && tab.begin_stretch(&played(1, 101), NOW).is_err()
        );
        assert_eq!(tab.list().games.len() + tab.list().unreadable.len(), 1);
        assert_eq!(tab.export_all()["unreadable"][key], text);
        assert_eq!(device.values(), before);
    }
    good.set("game/1/head", r#"{"format":2}"#).unwrap();
    assert_eq!(good.tab().list().unreadable, [(1, Error::Newer)]);
}

#[test]
fn a_link_game_keeps_its_stretches_and_a_deletion_can_be_undone() {
    let device = Device::default();
    let mut tab = device.tab();
    let first = played(1, 80);
    let second = Record::new(*played(2, 0).start(), first.about.clone());
    tab.save(&played(11, 3), NOW).unwrap();
    for stretch in [&first, &second, &second] {
        tab.begin_stretch(stretch, NOW).unwrap();
    }
    assert_eq!(device.tab().stretches(1), Ok(vec![any(&first), any(&second)]));

    let before = device.values();
    let deleted = tab.delete(&[1]);
    assert_eq!(device.keys(), ["game/11/head"]);
    tab.restore(deleted).unwrap();
    assert_eq!(device.values(), before);
}

#[test]
fn settings_merge_between_tabs_and_keep_what_they_do_not_know() {
    let device = Device::default();
    device.set("settings", r#"{"format":1,"theme":"sepia","tomorrow":3}"#).unwrap();
    let (mut first, mut second) = (device.tab(), device.tab());
    assert_eq!(first.settings(), Settings::default());
    first.change_settings(&mut |settings| settings.sound = false).unwrap();
    second.change_settings(&mut |settings| settings.four_colour = true).unwrap();
    let stored = r#"{"format":1,"four_colour":true,"sound":false,"theme":"sepia","tomorrow":3}"#;
    assert_eq!(device.get("settings").unwrap(), stored);
}

#[test]
fn unreadable_settings_are_replaced_only_on_request() {
    let device = Device::default();
    device.set("settings", "rubbish").unwrap();
    let mut tab = device.tab();
    assert_eq!(
        tab.change_settings(&mut |settings| settings.theme = Theme::Dark),
        Err(Error::UnreadableSettings)
    );
    assert_eq!(
        (tab.settings().theme, device.get("settings").unwrap().as_str()),
        (Theme::Dark, "rubbish")
    );
    tab.replace_settings().unwrap();
    assert_eq!(device.tab().settings().theme, Theme::Dark);
}
