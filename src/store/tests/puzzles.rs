//! Puzzles, ratings and past days.

use super::*;
use crate::progress::Fared;
use crate::progress::PuzzleResult;
use crate::progress::ladder;
use crate::puzzles::{Ended, Goal, Listed, Mark, Try};

fn count(tab: &Tab, tried: Tried, finished: u64) {
    tab.store().count_puzzle(PuzzleResult { tried, finished });
    tab.store().flush().unwrap();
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
    assert_eq!(rated, [None, Some(Fared::Won), None, Some(Fared::Lost)]);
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
    let played = Some(Played { first: third, last: third });
    tab.save(&with(daily(finished(2), "2027-01-14"), |about| about.played = played), NOW).unwrap();
    tab.tidy();
    let progress = tab.progress();
    assert!(
        progress.daily_outcome(classic, missed).is_some() && progress.daily_mark(missed).is_some()
    );
    assert_eq!([first, missed, third].map(|day| progress.is_kept(day)), [true, false, true]);
    assert_eq!(progress.streak(third), 1);

    // Another device did play on that day.
    let other = Device::default().tab();
    other.save(&daily(finished(3), "2027-01-14"), NOW).unwrap();
    tab.import(&other.export()).unwrap();
    assert_eq!(tab.progress().streak(third), 3);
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
        assert_eq!(progress.daily_mark(day("2027-01-14")), Some(Mark::Hinted));
        assert!(!progress.is_kept(day("2027-01-14")));
        assert_eq!(progress.best_rush(), Some(9));
        assert_eq!(
            progress.games_against(GameKind::Stacked, Level::Hugo)[0].rated,
            Some(Fared::Won)
        );
        let (sprint, date) = (daily_named("sprint"), day("2027-01-10"));
        assert!(progress.daily_outcome(sprint, date).is_some() && !progress.is_kept(date));
        assert_eq!(tab.store().settings().puzzle_game, Some(GameKind::Smokestack));
    }
}

#[test]
fn a_rated_game_that_is_left_or_helped_is_still_lost() {
    let tab = Device::default().tab();
    let unfinished = |id| {
        let mut record = against(Level::Hugo, true, id);
        record.truncate(4);
        record
    };
    tab.save(&with(unfinished(1), |about| about.assisted = true), NOW).unwrap();
    // These push it out of local storage.
    for id in 2..20 {
        tab.save(&played(id, 1), NOW + id).unwrap();
    }
    tab.tidy();
    let left = block_on(tab.0.rated_games()).unwrap();
    assert_eq!(Vec::from_iter(left.iter().map(|game| game.about.id)), [1]);
    block_on(tab.0.resign(1, NOW + 99)).unwrap();
    assert_eq!(tab.progress().outcome(1).unwrap().rated, Some(Fared::Lost));
    assert_eq!(block_on(tab.0.rated_games()), Ok(Vec::new()));
}

const LISTED: Listed = Listed { number: 5, difficulty: 900, goal: Goal::Win };

#[test]
fn the_day_s_puzzle_keeps_its_day_only_if_it_is_played_out_in_time() {
    let date = day("2027-01-15");
    let is_kept = |mark, was_given_up, begun: &str, today| {
        let ended = Ended { mark, was_given_up, begun: begun.parse().ok() };
        let mut progress = Progress::default();
        for tried in progress.results_of(LISTED, Some(date), ended, day(today)) {
            progress.add_puzzle(PuzzleResult { tried, finished: NOW });
        }
        assert_eq!(progress.daily_mark(date), Some(mark));
        progress.is_kept(date)
    };
    assert!(is_kept(Mark::Missed, false, "2027-01-15", "2027-01-15"));
    assert!(is_kept(Mark::Solved, false, "2027-01-15", "2027-01-16"));
    assert!(!is_kept(Mark::Solved, false, "2027-01-15", "2027-01-17"));
    assert!(!is_kept(Mark::Solved, false, "2027-01-14", "2027-01-14"));
    assert!(!is_kept(Mark::Missed, true, "2027-01-15", "2027-01-15"));
    assert!(!is_kept(Mark::Missed, true, "", "2027-01-15"));
}

#[test]
fn a_puzzle_that_a_rush_has_shown_has_no_first_try() {
    let (tab, date) = (Device::default().tab(), day("2027-01-15"));
    count(&tab, Tried::Rushed { number: LISTED.number }, NOW);
    let ended = |mark| Ended { mark, was_given_up: false, begun: Some(date) };
    assert_eq!(tab.progress().results_of(LISTED, None, ended(Mark::Missed), date), []);
    assert_eq!(
        tab.progress().results_of(LISTED, Some(date), ended(Mark::Solved), date),
        [Tried::Day { date, mark: Mark::Hinted, late: false }]
    );
    assert_eq!(tab.progress().puzzle_ratings().change(), None);
}

#[test]
fn a_rush_s_score_grows_in_storage_and_a_try_goes_in_the_backup() {
    let tab = Device::default().tab();
    for solved in [1, 2, 3, 2] {
        count(&tab, Tried::Rush { solved }, NOW);
        tab.tidy();
    }
    let so_far = Try { moves: vec!["draw".into()], hinted: true, begun: Some(day("2027-01-15")) };
    tab.store().set_try("5", Some(&so_far)).unwrap();
    let other = Device::default().tab();
    other.import(&tab.export()).unwrap();
    assert_eq!((other.progress().best_rush(), other.progress().puzzles().count()), (Some(3), 1));
    let store = other.store();
    assert_eq!((store.open_puzzles(), store.try_at("5")), (vec![5], Some(so_far)));
}

#[test]
fn tries_and_what_keeps_a_day_open_as_they_were_first_stored() {
    let tab = Device::with_local(include_str!("../../../tests/frozen/storage-tries-1.json")).tab();
    let (progress, date) = (tab.progress(), day("2027-01-15"));
    assert!(
        progress.is_kept(date)
            && progress.has_tried(9)
            && progress.outcome(1).unwrap().lost_despite_help
    );
    assert_eq!(
        tab.store().try_at("5"),
        Some(Try { moves: vec!["draw".into()], hinted: true, begun: Some(date) })
    );
    let rush = tab.store().rush().unwrap();
    assert_eq!(
        (rush.ms_left(), rush.solved(), rush.puzzle, rush.best_before),
        (170_000, 1, 9, Some(4))
    );
    assert_eq!(tab.store().stamp(0), NOW + 2);
}
