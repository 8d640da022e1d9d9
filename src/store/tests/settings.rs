use super::*;

#[test]
fn settings_merge_between_tabs_and_keep_what_they_do_not_know() {
    let device = Device::default();
    device.set("settings", r#"{"format":1,"theme":"sepia","tomorrow":3}"#).unwrap();
    let (first, second) = (device.tab(), device.tab());
    assert_eq!(first.store().settings(), Settings::default());
    first.store().change_settings(|settings| settings.sound = false).unwrap();
    second.store().change_settings(|settings| settings.four_colour = true).unwrap();
    let stored = r#"{"format":1,"four_colour":true,"sound":false,"theme":"sepia","tomorrow":3}"#;
    assert_eq!(device.disk().local["settings"], stored);
    assert!(!first.store().settings().sound);
}

#[test]
fn the_table_and_the_card_back_keep_their_stored_names() {
    let device = Device::default();
    device.set("settings", r#"{"format":1,"felt":"claret","card_back":"lattice"}"#).unwrap();
    let settings = device.tab().store().settings();
    assert_eq!((settings.felt, settings.card_back), (Felt::Claret, CardBack::Lattice));
}

#[test]
fn unreadable_settings_are_replaced_only_on_request() {
    let device = Device::default();
    device.set("settings", "rubbish").unwrap();
    let tab = device.tab();
    let mut store = tab.store();
    assert_eq!(store.change_settings(|it| it.theme = Theme::Dark), Err(Error::UnreadableSettings));
    assert_eq!(store.settings().theme, Theme::Dark);
    assert_eq!(device.disk().local["settings"], "rubbish");
    store.replace_settings().unwrap();
    assert_eq!(device.tab().store().settings().theme, Theme::Dark);
}

#[test]
fn a_backups_settings_are_merged_by_key() {
    let rules = |name: &str, rules: &str| NamedRules {
        name: name.into(),
        game: GameKind::Stacked,
        rules: rules.into(),
    };
    let (old, new) = (Device::default().tab(), Device::default().tab());
    let theirs = Settings {
        theme: Theme::Dark,
        name: "Zoë".into(),
        tips_seen: vec!["block".into(), "take".into()],
        custom_rules: vec![rules("Ours", "draw-2"), rules("Short", "goal-5")],
        last_options: [("a".into(), json!(1)), ("b".into(), json!(1))].into(),
        ..Settings::default()
    };
    let ours = Settings {
        theme: Theme::Light,
        sound: false,
        tips_seen: vec!["take".into()],
        custom_rules: vec![rules("Ours", "draw-3")],
        last_options: [("a".into(), json!(2))].into(),
        ..Settings::default()
    };
    old.store().change_settings(|it| *it = theirs).unwrap();
    new.store().change_settings(|it| *it = ours.clone()).unwrap();
    let merged = Settings {
        name: "Zoë".into(),
        tips_seen: vec!["take".into(), "block".into()],
        custom_rules: vec![
            rules("Ours", "draw-3"),
            rules("Ours (2)", "draw-2"),
            rules("Short", "goal-5"),
        ],
        last_options: [("a".into(), json!(2)), ("b".into(), json!(1))].into(),
        ..ours
    };
    for settings_taken in [4, 0] {
        let imported = Imported { settings_taken, settings_declined: 1, ..Imported::default() };
        assert_eq!(new.import(&old.export()), Ok(imported));
        assert_eq!(new.store().settings(), merged);
    }
}
