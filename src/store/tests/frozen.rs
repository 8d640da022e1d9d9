//! What format 1 wrote must open in every later version. The samples are never regenerated.

use super::*;
use crate::record::either;
use crate::words::day_text;

pub const STORAGE: &str = include_str!("../../../tests/frozen/storage-1.json");

pub fn assert_holds_the_sample(tab: &Tab) {
    let moves = |record: &AnyRecord| either!(record, record => record.moves().len());
    let listing = tab.list();
    assert_eq!((ids(&listing.in_progress), ids(&listing.finished)), (vec![3, 2], vec![1]));
    assert_eq!((listing.finished[0].game.updated, listing.unreadable), (NOW, vec![]));
    assert_eq!([1, 3].map(|id| moves(&tab.load(id).unwrap())), [992, 70]);
    assert_eq!(tab.stretches(2).iter().map(moves).collect::<Vec<_>>(), [6, 0]);
    let settings = tab.store().settings();
    assert_eq!((settings.theme, settings.name.as_str()), (Theme::Dark, "Zoë"));
    let outcome = Outcome {
        id: 1,
        kind: GameKind::Stacked,
        preset: Some("classic".into()),
        level: Some(Level::Normal),
        finished: NOW,
        seat: None,
        won: false,
        score: 4,
        length: 155,
        assisted: false,
        rated: None,
        lost_despite_help: false,
        keeps_day: None,
    };
    let (progress, daily, day) = (tab.progress(), daily_named("stacked"), day("2027-01-15"));
    assert_eq!(progress.daily_outcome(daily, day), Some(&outcome));
    assert!(tab.progress().daily_outcome(daily, day).is_some());
    let text = "Stackhouse, 2027-01-15\nSTACKED!: played\nStreak: 1 day";
    assert_eq!(day_text(day, &[(daily, &outcome, None)], None, progress.streak(day)), text);
    let afresh = Outcome::of(&tab.load(1).unwrap(), 0, NOW).unwrap();
    assert_eq!(Outcome { keeps_day: None, ..afresh }, outcome);
}

#[test]
fn local_storage_of_format_1_opens() {
    assert_holds_the_sample(&Device::with_local(STORAGE).tab());
}

#[test]
fn a_backup_of_format_1_imports() {
    let tab = Device::default().tab();
    tab.import(include_str!("../../../tests/frozen/backup-1.json")).unwrap();
    assert_holds_the_sample(&tab);
}

#[test]
fn games_in_progress_are_written_as_the_first_release_wrote_them() {
    let device = Device::default();
    device.tab().import(include_str!("../../../tests/frozen/backup-1.json")).unwrap();
    let [now, then] = [device, Device::with_local(STORAGE)].map(|device| {
        let [mut local, _] = device.values();
        local.retain(|key, _| key.starts_with("game/2/") || key.starts_with("game/3/"));
        local
    });
    assert_eq!((now.len(), now), (4, then));
}

/// It has every field that came with the database.
#[test]
fn a_database_of_format_1_opens() {
    let device = Device::default();
    let [local, database] =
        serde_json::from_str(include_str!("../../../tests/frozen/database-1.json")).unwrap();
    device.disk().local = local;
    device.disk().database = database;
    let tab = device.tab();
    assert_eq!(ids(&tab.list().finished), [3, 2, 1]);
    let about = |id| tab.load(id).unwrap().about().clone();
    assert!(
        about(2).resigned
            && about(2).copy
            && about(2).challenge.unwrap().assisted
            && about(3).watched
    );
    assert_eq!((about(2).own_seat, about(2).speed), (Some(0), Some(crate::players::Speed::Quick)));
    assert_eq!(tab.load(4), Err(Error::Missing));
    let progress = tab.progress();
    let outcome = progress.daily_outcome(daily_named("sprint"), day("2026-06-01")).unwrap();
    assert_eq!((outcome.id, outcome.preset.as_deref()), (1, Some("sprint")));
    let settings = tab.store().settings();
    assert_eq!((settings.auto_play, settings.tips_seen), (false, vec!["block".into()]));
    assert_eq!(
        (settings.custom_rules[0].rules.as_str(), settings.last_options.len()),
        ("draw-3", 1)
    );
}

#[test]
fn daily_deals_never_change() {
    let deals =
        |date| ["stacked", "smokestack", "sprint"].map(|name| daily_named(name).deal(day(date)));
    assert_eq!(
        ["2026-12-25", "2027-01-15"].map(deals),
        [[86_946_281, 30_813_550, 589_573_865], [375_727_690, 295_572_073, 586_121_546]]
    );
}
