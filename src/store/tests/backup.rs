use rand::{Rng, SeedableRng};
use serde_json::json;

use super::progress::daily;
use super::*;
use crate::store::backup::Imported;

/// Some of everything that can be stored.
fn well_used() -> Device {
    let device = Device::default();
    let (mut tab, mut smokestack, mut linked) = (device.tab(), dealt(3), played(2, 6));
    tab.save(&daily(finished(1), "2027-01-15"), NOW).unwrap();
    linked.about.mode = crate::record::Mode::Link;
    tab.begin_stretch(&linked, NOW + 1).unwrap();
    tab.begin_stretch(&Record::new(*played(9, 0).start(), linked.about.clone()), NOW + 2).unwrap();
    (0..70).for_each(|_| wait(&mut smokestack));
    tab.save(&smokestack, NOW + 3).unwrap();
    tab.change_settings(&mut |settings| {
        (settings.theme, settings.name) = (Theme::Dark, "Zoë".into())
    })
    .unwrap();
    device
}

#[test]
fn a_backup_restores_everything_however_it_is_laid_out_and_only_once() {
    let original = well_used();
    let backup = original.tab().export_all();
    let windows = format!("\u{feff}{backup:#}\n").replace('\n', "\r\n").replace("  ", "\t");
    for text in [backup.to_string(), windows] {
        let device = Device::default();
        assert_eq!(
            device.tab().import(&text, NOW + 9),
            Ok(Imported { added: 3, results: 1, ..Imported::default() })
        );
        assert_eq!(
            device.tab().import(&text, NOW + 9),
            Ok(Imported { same: 3, ..Imported::default() })
        );
        assert_eq!(device.values(), original.values());
    }
}

#[test]
fn importing_never_overwrites_a_game() {
    let mut tab = Device::default().tab();
    tab.save(&played(1, 5), NOW).unwrap();
    let file = played(1, 9).to_json().to_string();
    assert_eq!(tab.import(&file, NOW), Ok(Imported { different: 1, ..Imported::default() }));
    assert_eq!(tab.load(1), Ok(any(&played(1, 5))));
}

#[test]
fn records_without_an_id_are_known_by_their_content() {
    let bare = |id| {
        let mut record = played(id, 5);
        record.about.id = 0;
        record.to_json()
    };
    let lines = format!("{}\n{}\n\n{:#}\n", bare(1), bare(2), bare(1));
    let mut tab = Device::default().tab();
    assert_eq!(tab.import(&lines, NOW), Ok(Imported { added: 2, same: 1, ..Imported::default() }));
    assert_eq!(tab.import(&lines, NOW), Ok(Imported { same: 3, ..Imported::default() }));
    assert_eq!(tab.import(&lines.replace("Zoë", "Zoe"), NOW).map(|imported| imported.added), Ok(0));
}

#[test]
fn a_bad_file_is_named_as_such_and_adds_nothing() {
    let backup = well_used().tab().export_all();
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
        (" ".repeat(MAX_FILE_BYTES + 1), "32 MB"),
        (with("/format", json!(2)), "newer version"),
        (with("/games/2/format", json!(2)), "newer version"),
        (with("/games/1/moves", json!(["discard 5H"])), "Game 2 in the file"),
        (with("/games/0/position/deck", json!("AS")), "The position has"),
        (with("/results/0/won", json!("yes")), "\"results\""),
        (with("/daily/0/date", json!("2027-02-30")), "\"daily\""),
    ];
    for (text, cause) in files {
        let device = Device::default();
        let message = device.tab().import(&text, NOW).unwrap_err().to_string();
        assert!(message.contains(cause) && device.keys().is_empty(), "{cause}: {message}");
    }
}

#[test]
fn an_import_that_does_not_fit_adds_nothing() {
    let device = Device::default();
    device.limit(Some(3000));
    let refusal =
        device.tab().import(&well_used().tab().export_all().to_string(), NOW).unwrap_err();
    assert!(refusal.to_string().contains("full") && device.keys().is_empty());
}

#[test]
fn whatever_an_altered_backup_imports_can_be_opened() {
    let backup = well_used().tab().export_all().to_string().into_bytes();
    let (mut rng, mut accepted) = (rand_pcg::Pcg32::seed_from_u64(1), 0);
    for _ in 0..300 {
        let mut bytes = backup.clone();
        let [to, from] = [(); 2].map(|()| rng.next_u32() as usize % bytes.len());
        bytes[to] = bytes[from];
        let mut tab = Device::default().tab();
        accepted += usize::from(tab.import(&String::from_utf8_lossy(&bytes), NOW).is_ok());
        assert!(
            tab.game_ids().into_iter().all(|id| tab.load(id).is_ok())
                && tab.list().unreadable.is_empty()
        );
    }
    assert!((1..300).contains(&accepted));
}
