//! Export and import.

use rand::{Rng, SeedableRng};

use super::frozen::STORAGE;
use super::*;

/// Some of everything that can be stored.
fn well_used() -> Device {
    let device = Device::with_local(STORAGE);
    device.tab().tidy();
    device
}

fn counts(added: usize, advanced: usize, known: usize, copied: usize) -> Imported {
    Imported { added, advanced, known, copied, ..Imported::default() }
}

#[test]
fn a_backup_restores_everything_however_it_is_laid_out_and_only_once() {
    let original = well_used();
    let backup = original.tab().backup();
    let windows = format!("\u{feff}{backup:#}\n").replace('\n', "\r\n").replace("  ", "\t");
    for text in [original.tab().export(), backup.to_string(), windows] {
        let device = Device::default();
        assert_eq!(
            device.tab().import(&text),
            Ok(Imported { results: 1, settings_taken: 2, ..counts(3, 0, 0, 0) })
        );
        assert_eq!(device.tab().import(&text), Ok(counts(0, 0, 3, 0)));
        assert_eq!(device.values(), original.values());
    }
}

#[test]
fn names_that_look_like_json_survive_a_backup() {
    let game = with(resigned(1), |about| about.players[0].name = r#""games":[{\"},\"#.into());
    let (old, new) = (Device::default().tab(), Device::default().tab());
    old.save(&game, NOW).unwrap();
    new.import(&old.export()).unwrap();
    assert_eq!(new.load(1), Ok(any(&game)));
}

#[test]
fn of_two_copies_the_one_that_carries_on_is_kept() {
    for later in [played(1, 90), finished(1), with(played(1, 5), |about| about.resigned = true)] {
        let tab = Device::default().tab();
        tab.save(&played(1, 5), NOW).unwrap();
        assert_eq!(tab.import_game(&later), counts(0, 1, 0, 0));
        assert_eq!(tab.import_game(&played(1, 5)), counts(0, 0, 1, 0));
        assert_eq!(tab.load(1), Ok(any(&later)));

        for order in [[&played(1, 5), &later], [&later, &played(1, 5)]] {
            let tab = Device::default().tab();
            tab.import(&order.map(|game| game.to_json().to_string()).join("\n")).unwrap();
            assert_eq!(tab.load(1), Ok(any(&later)));
            assert_eq!(tab.list().finished.len() + tab.list().in_progress.len(), 1);
        }
    }
}

#[test]
fn copies_that_disagree_are_both_kept_and_only_once() {
    let mut other_move = played(1, 0);
    let is_other = |game: &Stacked| game.moves()[1] != played(1, 2).moves()[1];
    advance(&mut other_move, 1);
    let discards = crate::cards::CardSet::DECK.into_iter().filter_map(|card| {
        let mut game = other_move.clone();
        game.extend(&[stacked::Move::Discard(card)]).then_some(game)
    });
    let other_move = discards.into_iter().find(is_other).unwrap();
    for theirs in [other_move, with(played(2, 9), |about| about.id = 1), resigned(1)] {
        let tab = Device::default().tab();
        tab.save(&played(1, 5), NOW).unwrap();
        assert_eq!(
            [(); 2].map(|()| tab.import_game(&theirs)),
            [counts(0, 0, 0, 1), counts(0, 0, 1, 0)]
        );
        assert_eq!(tab.load(1), Ok(any(&played(1, 5))));
        let rows = [tab.list().in_progress, tab.list().finished].concat();
        let [copy] = Vec::from_iter(ids(&rows).into_iter().filter(|&id| id != 1))[..] else {
            panic!("{rows:?}")
        };
        assert_eq!(tab.load(copy), Ok(any(&with(theirs, |it| (it.id, it.copy) = (copy, true)))));
    }
}

#[test]
fn two_devices_stretches_of_a_link_game_are_joined() {
    let whole = with(played(1, 60), |about| about.mode = Mode::Link);
    // A stretch starts with a turn.
    let turns = Vec::from_iter((0..60).filter(|&at| whole.moves()[at] == stacked::Move::Draw));
    let stretch = |from: usize, to: usize| {
        let about = About { skipped: turns[from], ..whole.about.clone() };
        let mut stretch = Record::new(whole.replay(turns[from], &mut |_, _| {}), about);
        assert!(stretch.extend(&whole.moves()[turns[from]..turns[to]]));
        stretch.to_json().to_string()
    };
    let tab = Device::default().tab();
    for (from, to) in [(3, 6), (9, 12), (0, 5)] {
        assert_eq!(tab.import(&stretch(from, to)).unwrap().copied, 0);
    }
    let kept = Vec::from_iter(tab.stretches(1).iter().map(|it| it.to_json().to_string()));
    assert_eq!(kept, [stretch(0, 3), stretch(3, 6), stretch(9, 12)]);
}

#[test]
fn a_finished_daily_beats_one_that_was_only_opened() {
    let (old, new) = (Device::default().tab(), Device::default().tab());
    old.save(&daily(finished(1), "2027-01-14"), NOW).unwrap();
    old.save(&daily(finished(2), "2027-01-15"), NOW).unwrap();
    new.save(&daily(played(3, 0), "2027-01-15"), NOW).unwrap();
    let opened = new.export();
    new.import(&old.export()).unwrap();
    old.import(&opened).unwrap();
    for tab in [old, new] {
        tab.tidy();
        let streak = |date| tab.progress().streak(day(date));
        assert_eq!(["2027-01-15", "2027-01-16"].map(streak), [2, 2]);
        assert!(tab.progress().daily_outcome(daily_named("stacked"), day("2027-01-15")).is_some());
    }
}

#[test]
fn records_without_an_id_are_known_by_their_content() {
    let bare = |id| with(played(id, 5), |about| about.id = 0).to_json();
    let lines = format!("{}\n{}\n\n{:#}\n", bare(1), bare(2), bare(1));
    let tab = Device::default().tab();
    assert_eq!(tab.import(&lines), Ok(counts(2, 0, 1, 0)));
    assert_eq!(tab.import(&lines.replace("Zoë", "Zoe")), Ok(counts(0, 0, 3, 0)));
}

#[test]
fn a_backup_made_when_storage_is_full_fits_in_an_empty_browser() {
    let (old, new) = (Device::default(), Device::default());
    let tab = old.tab();
    for device in [&old, &new].iter() {
        device.leave_room(6000);
    }
    let saved = Vec::from_iter((1..=6).map(|id| tab.save(&played(id, 70), NOW)));
    assert_eq!(saved.last(), Some(&Err(Error::Full)));
    assert_eq!(new.tab().import(&tab.export()), Ok(counts(6, 0, 0, 0)));
    assert!((1..=6).all(|id| new.tab().load(id) == Ok(any(&played(id, 70)))));
}

#[test]
fn an_import_that_runs_out_of_room_says_so_and_can_be_repeated() {
    let (device, backup) = (Device::default(), well_used().tab().export());
    device.disk().database_fault = Some(Error::Full);
    assert_eq!(
        device.tab().import(&backup),
        Ok(Imported { stopped: Some(Error::Full), ..Imported::default() })
    );
    device.disk().database_fault = None;
    device.tab().import(&backup).unwrap();
    assert_eq!(device.values(), well_used().values());
}

#[test]
fn every_damaged_value_is_in_the_backup_and_keeps_nothing_else_out() {
    let keys = [
        "game/2/stretch/0",
        "game/3/moves/0",
        "progress/result/1",
        "progress/daily/stacked/2027-01-15",
        "settings",
    ];
    let device = Device::with_local(STORAGE);
    let damaged = keys.map(|key| device.cut(key));
    device.disk().database.insert("result/8".into(), "{".into());
    let tab = device.tab();
    tab.tidy();
    let backup = tab.backup();
    assert_eq!(keys.map(|key| backup["unreadable"][key].clone()), damaged.map(Value::from));
    assert_eq!(backup["unreadable"]["result/8"], "{");
    assert_eq!(tab.list().unreadable, [(3, Error::Damaged)]);
    assert_eq!(
        Device::default().tab().import(&tab.export()),
        Ok(Imported { unreadable: 7, ..counts(2, 0, 0, 0) })
    );
}

#[test]
fn a_bad_file_is_named_as_such_and_adds_nothing() {
    let backup = well_used().tab().backup();
    let with = |pointer: &str, value| {
        let mut changed = backup.clone();
        *changed.pointer_mut(pointer).unwrap() = value;
        changed.to_string()
    };
    let files = [
        (" \n".to_owned(), "is empty"),
        ("name,score\n".to_owned(), "not a Stackhouse game"),
        (backup.to_string()[..5000].to_owned(), "cut short"),
        (backup.to_string().replace("\"results\":", "results"), "damaged"),
        ("{".to_owned() + &" ".repeat(32 << 20), "32 MB"),
        (with("/format", json!(2)), "newer version"),
        (with("/games/2/format", json!(2)), "newer version"),
        (with("/games/1/moves", json!(["discard 5H"])), "Game 2 in the file"),
        (with("/games/0/position/deck", json!("AS")), "The position has"),
        (with("/games", json!(7)), "\"games\""),
        (with("/results/0/won", json!("yes")), "\"results\""),
        (with("/daily/0/date", json!("2027-02-30")), "\"daily\""),
    ];
    for (text, cause) in files {
        let device = Device::default();
        let message = device.tab().import(&text).unwrap_err().to_string();
        assert!(message.contains(cause), "{cause}: {message}");
        assert_eq!(device.values(), Device::default().values());
    }
}

#[test]
fn whatever_an_altered_backup_imports_can_be_opened() {
    let backup = well_used().tab().export().into_bytes();
    let (mut rng, mut accepted) = (rand_pcg::Pcg32::seed_from_u64(1), 0);
    for _ in 0..300 {
        let mut bytes = backup.clone();
        let [to, from] = [(); 2].map(|()| rng.next_u32() as usize % bytes.len());
        bytes[to] = bytes[from];
        let tab = Device::default().tab();
        accepted += usize::from(tab.import(&String::from_utf8_lossy(&bytes)).is_ok());
        let Listing { in_progress, finished, unreadable, .. } = tab.list();
        assert!(ids(&[in_progress, finished].concat()).into_iter().all(|id| tab.load(id).is_ok()));
        assert_eq!(unreadable, []);
    }
    assert!((1..300).contains(&accepted));
}
