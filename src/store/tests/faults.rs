//! A database that fails, and a secret that must not leak.

use super::*;
use crate::record::Secret;

#[test]
fn a_database_that_fails_is_an_error_on_every_path_until_it_is_back() {
    for (fault, is_new_visit) in
        [(Error::Blocked, false), (Error::Blocked, true), (Error::Database, true)]
    {
        let device = Device::default();
        let mut tab = device.tab();
        tab.save(&daily(finished(1), "2027-01-01"), NOW).unwrap();
        tab.tidy();
        let backup = tab.export();
        device.disk().database_fault = Some(fault);
        if is_new_visit {
            tab = device.tab();
        }
        let library = &tab.0;
        tab.save(&resigned(2), NOW).unwrap();
        let reads = [
            block_on(library.export_all(drop, |_, _| {})),
            block_on(library.export_game(1)).map(drop),
            block_on(library.progress()).map(drop),
            block_on(library.list(20)).map(drop),
            block_on(library.load(1)).map(drop),
            block_on(library.stretches(1)).map(drop),
            block_on(library.live_seat(1)).map(drop),
            block_on(library.rated_games()).map(drop),
            block_on(library.daily_game(daily_named("stacked"), day("2027-01-01"))).map(drop),
            block_on(library.delete(&[1], |_| {})).map(drop),
            block_on(library.clear_statistics()),
            block_on(library.tidy(NOW)),
        ];
        assert_eq!(reads.to_vec(), vec![Err(Error::Database); 12]);
        assert_eq!(tab.import(&backup).unwrap().stopped, Some(Error::Database));

        device.disk().database_fault = None;
        tab.tidy();
        assert_eq!(
            (tab.list().finished.len(), tab.list().is_partial, tab.progress().outcomes().len()),
            (2, false, 2)
        );
        assert!(device.disk().database.contains_key("game/2"));
    }
}

#[test]
fn a_database_that_was_forbidden_is_used_once_it_is_allowed() {
    let device = Device::default();
    device.disk().database_fault = Some(Error::Blocked);
    let tab = device.tab();
    tab.save(&resigned(1), NOW).unwrap();
    assert_eq!((block_on(tab.0.tidy(NOW)), tab.list().is_partial), (Err(Error::Blocked), true));
    device.disk().database_fault = None;
    tab.tidy();
    assert!(device.disk().database.contains_key("game/1") && !tab.list().is_partial);
}

#[test]
fn only_a_whole_backup_holds_a_mailbox_s_secret() {
    let secret = Secret(0x5ec2e7 << 100);
    let by_link = |moves| {
        with(played(1, moves), |about| (about.mode, about.mailbox) = (Mode::Link, Some(secret)))
    };
    let tab = Device::default().tab();
    tab.save(&by_link(2), NOW).unwrap();
    let turn =
        (3..).map(by_link).find(|it| it.now().board().phase == stacked::Phase::Draw).unwrap();
    let mut later =
        Record::new(*turn.now(), About { skipped: turn.moves().len(), ..turn.about.clone() });
    tab.store().begin_stretch(&later, NOW).unwrap();

    let file = block_on(tab.0.export_game(1)).unwrap();
    let report = tab.store().reported_record(1).unwrap().to_string();
    for text in [&file, &report, &later.to_json().to_string(), &format!("{later:?}")] {
        assert!(
            !text.contains(&String::from(secret)) && !text.contains(&secret.0.to_string()),
            "{text}"
        );
    }
    assert_eq!(tab.export().matches(&String::from(secret)).count(), 2);

    // A file that is further on takes nothing away.
    advance(&mut later, 2);
    assert_eq!(tab.import_game(&later).advanced, 1);
    assert_eq!(tab.load(1).unwrap().about().mailbox, Some(secret));
}
