//! Results, daily attempts and streaks.

use super::*;
use crate::words::{day_text, standing};

fn only_outcome(tab: &Tab) -> Outcome {
    let progress = tab.progress();
    let [outcome] = progress.outcomes()[..] else { panic!("not one outcome: {progress:?}") };
    outcome.clone()
}

#[test]
fn a_finished_game_counts_once() {
    let device = Device::default();
    let (tab, mut game) = (device.tab(), finished(3));
    tab.save(&game, NOW).unwrap();
    tab.tidy();
    game.truncate(20);
    game.about.assisted = true;
    tab.save(&game, NOW + 1).unwrap();
    advance(&mut game, usize::MAX);
    tab.save(&game, NOW + 2).unwrap();
    tab.tidy();
    let outcome = only_outcome(&device.tab());
    assert_eq!(
        (outcome.finished, outcome.level, outcome.assisted),
        (NOW, Some(Level::Normal), false)
    );
    assert_eq!(
        (outcome.won, outcome.score),
        (game.now().winners().contains(0), game.now().score(0))
    );

    block_on(tab.0.clear_statistics()).unwrap();
    game.about.players[0].name = "Zoe".into();
    tab.save(&game, NOW + 3).unwrap();
    assert_eq!((tab.progress(), ids(&tab.list().finished)), (Progress::default(), vec![3]));
}

#[test]
fn a_game_counts_only_if_it_says_whose_result_it_is() {
    let tab = Device::default().tab();
    let friends = |id| with(finished(id), |about| about.players[1] = Player::person("Bo"));
    let uncounted = [
        friends(1),
        with(finished(2), |about| about.deal = None),
        with(finished(3), |about| about.watched = true),
        with(finished(4), |about| about.mode = Mode::Live),
        with(friends(5), |about| (about.mode, about.own_seat) = (Mode::Link, Some(1))),
    ];
    for game in uncounted.iter() {
        tab.save(game, NOW).unwrap();
    }
    let live = with(friends(6), |about| about.mode = Mode::Live);
    tab.save(&live, NOW).and(tab.store().count_seat(&any(&live), 1, NOW)).unwrap();
    let outcome = only_outcome(&tab);
    assert_eq!(outcome.seat, Some(1));
    assert_eq!((outcome.id, outcome.level, outcome.score), (6, None, live.now().score(1)));
}

#[test]
fn a_resigned_game_is_finished_and_lost() {
    let tab = Device::default().tab();
    tab.save(&played(1, 3), NOW).and(tab.save(&resigned(1), NOW)).unwrap();
    assert!(!only_outcome(&tab).won);
    assert_eq!(standing(&tab.list().finished[0].game), "Resigned");
}

#[test]
fn a_result_is_kept_under_its_preset() {
    let sprint = stacked::Options::SPRINT;
    for (options, preset) in [(sprint, "sprint"), (stacked::Options { goal: 6, ..sprint }, CUSTOM)]
    {
        let tab = Device::default().tab();
        tab.save(&finished_with(options, 1), NOW).unwrap();
        assert_eq!(only_outcome(&tab).preset.as_deref(), Some(preset));
    }
}

#[test]
fn assisted_games_set_no_streak_and_no_best() {
    let base = Outcome::of(&any(&finished(1)), 0, NOW).unwrap();
    let mut tally = Tally::default();
    let games = [
        (true, 9, 50, false),
        (true, 13, 1, true),
        (true, 8, 40, false),
        (false, 2, 9, false),
        (true, 7, 60, false),
    ];
    for (won, score, length, assisted) in games {
        tally.add(&Outcome { won, score, length, assisted, ..base.clone() });
    }
    let bests = Tally { best_streak: 2, best_score: Some(9), quickest_win: Some(40), ..tally };
    assert_eq!(tally, Tally { played: 5, won: 4, assisted: 1, streak: 1, ..bests });
}

#[test]
fn only_the_first_attempt_at_a_daily_game_counts() {
    let (tab, classic, today) =
        (Device::default().tab(), daily_named("stacked"), day("2027-01-15"));
    tab.save(&daily(played(1, 0), "2027-01-15"), NOW).unwrap();
    tab.tidy();
    tab.save(&daily(resigned(2), "2027-01-15"), NOW).unwrap();
    assert_eq!(
        (
            tab.progress().attempt(classic, today).map(|it| it.id),
            tab.progress().daily_outcome(classic, today).is_some()
        ),
        (Some(1), false)
    );
    tab.save(&daily(resigned(1), "2027-01-15"), NOW).unwrap();
    tab.tidy();
    assert_eq!(tab.progress().daily_outcome(classic, today).map(|outcome| outcome.id), Some(1));
    assert!(tab.progress().daily_outcome(classic, today).is_some());
    assert!(
        ["sprint", "smokestack"]
            .iter()
            .all(|name| tab.progress().attempt(daily_named(name), today).is_none())
    );
}

#[test]
fn a_deleted_daily_is_dealt_again_once() {
    let tab = Device::default().tab();
    let press = || block_on(tab.0.daily_game(daily_named("stacked"), day("2027-01-15"))).unwrap();
    let save = |game| tab.save(&daily(game, "2027-01-15"), NOW).unwrap();
    assert_eq!(press(), DailyGame::First);
    save(played(1, 0));
    tab.delete(&[1]);
    assert_eq!(press(), DailyGame::Again(1));
    save(played(1, 0));
    assert_eq!(press(), DailyGame::Saved(1));
    save(resigned(1));
    tab.tidy();
    tab.delete(&[1]);
    assert_eq!(press(), DailyGame::Again(2));
    save(resigned(2));
    tab.tidy();
    assert_eq!(press(), DailyGame::Saved(2));
}

#[test]
fn a_streak_crosses_months_is_kept_by_a_sprint_and_ends_with_a_missed_day() {
    let tab = Device::default().tab();
    for (id, date) in (1..).zip(["2028-02-26", "2028-02-28", "2028-03-01"]) {
        tab.save(&daily(finished(id), date), NOW).unwrap();
    }
    tab.save(&daily(finished_with(stacked::Options::SPRINT, 9), "2028-02-29"), NOW).unwrap();
    tab.tidy();
    let streak = |date| tab.progress().streak(day(date));
    assert_eq!(["2028-03-01", "2028-03-02", "2028-03-03"].map(streak), [3, 3, 0]);
}

#[test]
fn the_shared_text_has_the_par_and_owns_up_to_help() {
    let outcome = Outcome {
        won: false,
        score: 5,
        length: 8,
        assisted: true,
        ..Outcome::of(&any(&resigned(1)), 0, NOW).unwrap()
    };
    assert_eq!(
        day_text(day("2027-01-15"), &[(daily_named("sprint"), &outcome, Some(3))], None, 2),
        "Stackhouse, 2027-01-15\nSprint: played, assisted\n🟧🟧🟧⬜⬜⬜⬜⬜ Outdid 3 of 8 rivals\nStreak: 2 days"
    );
}

#[test]
fn a_result_is_a_best_only_among_like_games_without_help() {
    let base = Outcome::of(&any(&resigned(1)), 0, NOW).unwrap();
    let win = |length| Outcome { won: true, score: 13, length, ..base.clone() };
    let games = [
        (Outcome { score: 5, ..base.clone() }, None),
        (Outcome { score: 6, ..base.clone() }, Some(Best::Score)),
        (Outcome { assisted: true, ..win(10) }, None),
        (win(40), Some(Best::FirstWin)),
        (win(30), Some(Best::QuickestWin)),
        (win(30), Some(Best::Streak(3))),
        (Outcome { level: Some(Level::Expert), ..win(90) }, Some(Best::FirstWin)),
        (base.clone(), None),
        (win(50), None),
    ];
    let mut progress = Progress::default();
    for ((game, _), id) in games.iter().zip(1..) {
        progress.add_outcome(Outcome { id, finished: NOW + id, ..game.clone() });
    }
    for ((_, best), id) in games.iter().zip(1..) {
        assert_eq!(progress.best(id).map(|it| it.0), *best, "game {id}");
    }
}

#[test]
fn help_voids_a_win_in_a_row_and_never_a_loss() {
    let game = |id, won: bool| {
        let record = with(finished(id), |about| (about.assisted, about.resigned) = (true, !won));
        Outcome::of(&any(&record), record.now().winners().iter().next().unwrap(), NOW).unwrap()
    };
    let run_after = |outcome: Outcome| {
        let mut tally = Tally { streak: 2, ..Tally::default() };
        tally.add(&outcome);
        tally.streak
    };
    let released = Outcome { lost_despite_help: false, ..game(1, false) };
    assert_eq!([game(1, true), game(1, false), released].map(run_after), [2, 0, 2]);
}

#[test]
fn a_day_is_kept_by_a_game_begun_on_it_and_played_out_by_the_next() {
    let is_kept = |record: Stacked, played: Option<[&str; 2]>| -> bool {
        let played = played.map(|[first, last]| Played { first: day(first), last: day(last) });
        let tab = Device::default().tab();
        tab.save(&with(daily(record, "2027-01-15"), |about| about.played = played), NOW).unwrap();
        tab.tidy();
        assert!(tab.progress().daily_outcome(daily_named("stacked"), day("2027-01-15")).is_some());
        tab.progress().is_kept(day("2027-01-15"))
    };
    assert!(is_kept(finished(1), Some(["2027-01-15", "2027-01-15"])));
    assert!(is_kept(finished(1), Some(["2027-01-15", "2027-01-16"])));
    assert!(!is_kept(finished(1), Some(["2027-01-15", "2027-01-17"])));
    assert!(!is_kept(finished(1), Some(["2027-01-16", "2027-01-16"])));
    assert!(!is_kept(finished(1), None));
    assert!(!is_kept(resigned(1), Some(["2027-01-15", "2027-01-15"])));
}

#[test]
fn a_clock_that_is_set_back_changes_neither_a_streak_nor_the_order_of_results() {
    let tab = Device::default().tab();
    let dates = ["2027-01-01", "2027-01-02", "2027-01-03", "2027-01-14", "2027-01-15"];
    for (id, date) in (1..).zip(dates) {
        tab.save(&daily(finished(10 - id), date), NOW - id).unwrap();
        tab.tidy();
    }
    let progress = tab.progress();
    assert_eq!(Vec::from_iter(progress.outcomes().iter().map(|it| it.id)), [9, 8, 7, 6, 5]);
    let todays = ["2027-01-03", "2027-01-14", "2027-01-16", "2027-01-17"];
    assert_eq!(todays.map(|today| progress.streak(day(today))), [2, 2, 2, 0]);
}
