//! What format 1 wrote must open in every later version. The samples are never regenerated.

use super::*;
use crate::record::either;

fn assert_holds_the_sample(mut tab: Store) {
    let moves = |record: &AnyRecord| either!(record, record => record.moves().len());
    assert_eq!(tab.list().games.iter().map(|game| game.about.id).collect::<Vec<_>>(), [3, 2, 1]);
    assert_eq!([1, 3].map(|id| moves(&tab.load(id).unwrap())), [992, 70]);
    assert_eq!(tab.stretches(2).unwrap().iter().map(moves).collect::<Vec<_>>(), [6, 0]);
    assert_eq!((tab.settings().theme, tab.settings().name.as_str()), (Theme::Dark, "Zoë"));
    let (kind, level) = (GameKind::Stacked, Some(Level::Normal));
    let outcome = Outcome {
        id: 1,
        kind,
        level,
        finished: NOW,
        won: false,
        score: 4,
        length: 155,
        assisted: false,
    };
    assert_eq!(tab.daily_outcome(kind, Day::parse("2027-01-15").unwrap()), Some(outcome));
    let boast = "Daily STACKED! 2027-01-15\n🟧🟧🟧🟧⬜⬜⬜⬜⬜⬜⬜⬜⬜\nReached 4 of 13 in 155 turns\nStreak: 1 day";
    assert_eq!(tab.daily_boast(kind, Day::parse("2027-01-15").unwrap()).unwrap(), boast);
    assert_eq!(Outcome::of(&tab.load(1).unwrap(), 0, NOW), Some(outcome));
}

#[test]
fn storage_of_format_1_opens() {
    let device = Device::default();
    device.0.borrow_mut().values =
        serde_json::from_str(include_str!("../../../tests/frozen/storage-1.json")).unwrap();
    assert_holds_the_sample(device.tab());
}

#[test]
fn a_backup_of_format_1_imports() {
    let mut tab = Device::default().tab();
    tab.import(include_str!("../../../tests/frozen/backup-1.json"), NOW + 9).unwrap();
    assert_holds_the_sample(tab);
}

#[test]
fn daily_deals_never_change() {
    let deals = |date| GameKind::ALL.map(|kind| Day::parse(date).unwrap().deal(kind));
    assert_eq!(
        ["2026-12-25", "2027-01-15"].map(deals),
        [[86_946_281, 30_813_550], [375_727_690, 295_572_073]]
    );
}
