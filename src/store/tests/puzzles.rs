//! Puzzles, ratings and past days.

use super::*;
use crate::ladder;
use crate::puzzles::Mark;
use crate::rating::Ending;

fn count(tab: &Tab, tried: Tried, finished: u64) {
    tab.store().count_puzzle(PuzzleResult { tried, finished }).unwrap();
}

fn puzzle(number: u32, mark: Mark) -> Tried {
    Tried::Puzzle { number, difficulty: 900, mark }
}

/// A finished game of the ladder, which the person has won or lost.
fn against(rival: Level, won: bool, id: u64) -> Stacked {
    let options = ladder::setup(GameKind::Stacked).options_of::<stacked::State>();
    let mut players = vec![Player::person("Mo"), Player::rival(rival)];
    let mut record = Record::new(
        Game::deal(options, 2, id),
        About { id, deal: Some(id), players: players.clone(), ..About::default() },
    );
    advance(&mut record, usize::MAX);
    if record.now().winners().contains(0) != won {
        players.reverse();
    }
    with(record, |about| about.players = players)
}

#[test]
fn only_a_first_try_counts_and_a_hint_leaves_the_rating() {
    let tab = Device::default().tab();
    count(&tab, puzzle(1, Mark::Missed), NOW);
    count(&tab, puzzle(1, Mark::Solved), NOW + 1);
    tab.tidy();
    count(&tab, puzzle(1, Mark::Solved), NOW + 2);
    count(&tab, puzzle(2, Mark::Hinted), NOW + 3);
    assert_eq!(tab.progress().puzzle_marks(), [(900, Mark::Missed), (900, Mark::Hinted)]);
    let ratings = tab.progress().puzzle_ratings();
    assert!(ratings.0.len() == 2 && ratings.change() < Some(0));
}

#[test]
fn only_an_unassisted_game_of_the_ladder_is_rated_and_a_win_brings_the_next_rival() {
    let (tab, game) = (Device::default().tab(), GameKind::Stacked);
    assert_eq!(tab.progress().next_rival(game), Level::Lotte);
    tab.save(&finished(1), NOW).unwrap();
    tab.save(&against(Level::Hugo, true, 2), NOW + 1).unwrap();
    tab.save(&with(against(Level::Lotte, true, 3), |about| about.assisted = true), NOW + 2)
        .unwrap();
    tab.save(&against(Level::Edith, false, 4), NOW + 3).unwrap();
    let progress = tab.progress();
    let rated = Vec::from_iter(progress.outcomes().iter().map(|it| it.rated));
    assert_eq!(rated, [None, Some(Ending::Won), None, Some(Ending::Lost)]);
    let [first, up, down] = progress.ratings(game).0[..] else { panic!("not two rated games") };
    assert!(first < up && down < up);
    assert_eq!((progress.ratings_until(2).unwrap().now(), progress.ratings_until(3)), (up, None));
    assert_eq!(GameKind::ALL.map(|game| progress.next_rival(game)), [Level::Ines, Level::Lotte]);
}

#[test]
fn two_devices_merge_to_the_same_ratings_and_puzzles_either_way_round() {
    let [phone, laptop] = [(); 2].map(|()| Device::default().tab());
    phone.save(&against(Level::Femi, true, 1), NOW).unwrap();
    laptop.save(&against(Level::Jun, false, 2), NOW + 1).unwrap();
    count(&phone, puzzle(1, Mark::Solved), NOW + 5);
    count(&laptop, puzzle(1, Mark::Missed), NOW + 4);
    count(&phone, puzzle(2, Mark::Solved), NOW + 6);
    count(&laptop, Tried::Rush { solved: 9 }, NOW + 7);
    let backups = [laptop.export(), phone.export()];
    for (tab, backup) in [&phone, &laptop].into_iter().zip(backups) {
        tab.import(&backup).unwrap();
        let progress = tab.progress();
        assert_eq!(progress.puzzle_marks(), [(900, Mark::Missed), (900, Mark::Solved)]);
        assert_eq!(
            (progress.best_rush(), progress.ratings(GameKind::Stacked).0.len()),
            (Some(9), 3)
        );
        assert_eq!(tab.import(&backup).unwrap().results, 0);
    }
    assert_eq!(phone.progress(), laptop.progress());
}

#[test]
fn a_past_day_counts_as_played_and_mends_no_streak() {
    let (tab, classic) = (Device::default().tab(), daily_named("stacked"));
    let [first, missed, third] = ["2027-01-13", "2027-01-14", "2027-01-15"].map(day);
    tab.save(&daily(finished(1), "2027-01-13"), NOW).unwrap();
    count(&tab, Tried::Day { date: third, mark: Mark::Missed, late: false }, NOW);
    count(&tab, Tried::Day { date: missed, mark: Mark::Solved, late: true }, NOW);
    tab.store().claim_late(classic, missed, 2);
    tab.save(&daily(finished(2), "2027-01-14"), NOW).unwrap();
    tab.tidy();
    let progress = tab.progress();
    assert!(
        progress.daily_outcome(classic, missed).is_some()
            && progress.daily_puzzle(missed).is_some()
    );
    assert_eq!([first, missed, third].map(|day| progress.keeps_streak(day)), [true, false, true]);
    assert_eq!((progress.overall_streak(third), progress.streak(GameKind::Stacked, third)), (1, 0));

    // Another device did play on that day.
    let other = Device::default().tab();
    other.save(&daily(finished(3), "2027-01-14"), NOW).unwrap();
    tab.import(&other.export()).unwrap();
    assert_eq!(tab.progress().overall_streak(third), 3);
}

#[test]
fn the_first_puzzles_and_ratings_that_were_stored_open() {
    let (stored, imported) = (Device::default(), Device::default());
    let [local, database] =
        serde_json::from_str(include_str!("../../../tests/frozen/database-puzzles-1.json"))
            .unwrap();
    stored.disk().local = local;
    stored.disk().database = database;
    imported.tab().import(include_str!("../../../tests/frozen/backup-puzzles-1.json")).unwrap();
    for tab in [stored.tab(), imported.tab()] {
        let progress = tab.progress();
        assert_eq!(progress.puzzle_marks(), [(900, Mark::Solved)]);
        assert_eq!(progress.daily_puzzle(day("2027-01-14")), Some((Mark::Hinted, true)));
        assert_eq!(progress.best_rush(), Some(9));
        assert_eq!(
            progress.games_against(GameKind::Stacked, Level::Hugo)[0].rated,
            Some(Ending::Won)
        );
        let (sprint, date) = (daily_named("sprint"), day("2027-01-10"));
        assert!(
            progress.daily_outcome(sprint, date).is_some() && !progress.was_played_on(sprint, date)
        );
        assert_eq!(tab.store().settings().puzzle_game, Some(GameKind::Smokestack));
    }
}
