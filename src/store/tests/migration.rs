//! Moving released saves to the database. A tab that never tidies writes what the released version wrote.

use super::frozen::{STORAGE, assert_holds_the_sample};
use super::*;

#[test]
fn a_migration_that_is_cut_off_at_any_step_loses_nothing_and_finishes_later() {
    let whole = Device::with_local(STORAGE);
    whole.disk().writes_left = Some(1000);
    whole.tab().tidy();
    let steps = 1000 - whole.disk().writes_left.unwrap();
    assert!(steps > 16 && !whole.keys().iter().any(|key| key.starts_with("game/1/")));
    for step in 0..=steps {
        let device = Device::with_local(STORAGE);
        device.disk().writes_left = Some(step);
        device.tab().tidy();
        device.disk().writes_left = None;
        assert_holds_the_sample(&device.tab());
        device.tab().tidy();
        assert!(device.values() == whole.values(), "cut off after {step} writes");
    }
}

#[test]
fn with_no_database_or_a_full_one_everything_stays_where_it_was() {
    for fault in [Error::Blocked, Error::Full] {
        let device = Device::with_local(STORAGE);
        device.disk().database_fault = Some(fault.clone());
        assert_eq!(block_on(device.tab().0.tidy(NOW)), Err(fault));
        assert_eq!(device.values(), Device::with_local(STORAGE).values());
        assert_holds_the_sample(&device.tab());
    }
}

#[test]
fn a_move_that_an_old_tab_makes_during_the_migration_is_kept() {
    let device = Device::default();
    let old = device.tab();
    old.save(&finished(1), NOW).unwrap();
    device.disk().meanwhile = Some(Box::new(move || old.save(&played(1, 500), NOW + 1).unwrap()));
    device.tab().tidy();
    assert_eq!(device.tab().load(1), Ok(any(&played(1, 500))));
    assert_eq!(
        (ids(&device.tab().list().in_progress), device.tab().list().finished),
        (vec![1], vec![])
    );
}

#[test]
fn an_old_tab_that_ends_a_migrated_game_another_way_leaves_both() {
    let device = Device::default();
    for game in [finished(1), resigned(1)] {
        device.tab().save(&game, NOW).unwrap();
        device.tab().tidy();
    }
    let (tab, rows) = (device.tab(), device.tab().list().finished);
    let copy = rows.iter().find(|row| row.game.about.copy).unwrap().game.about.id;
    assert_eq!((rows.len(), tab.load(1)), (2, Ok(any(&resigned(1)))));
    assert_eq!(tab.load(copy), Ok(any(&with(finished(1), |it| (it.id, it.copy) = (copy, true)))));
}

#[test]
fn a_released_result_whose_game_is_gone_has_no_preset() {
    let device = Device::with_local(STORAGE);
    device.disk().local.retain(|key, _| !key.starts_with("game/1/"));
    device.tab().tidy();
    assert_eq!(device.tab().progress().outcomes()[0].preset, None);
}
