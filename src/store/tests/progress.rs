use super::*;

fn day(text: &str) -> Day {
    Day::parse(text).unwrap()
}

pub(super) fn daily(mut record: Stacked, date: &str) -> Stacked {
    record.about.daily = Some(date.into());
    record
}

#[test]
fn a_finished_game_counts_once() {
    let device = Device::default();
    let (mut tab, mut game) = (device.tab(), finished(3));
    tab.save(&game, NOW).unwrap();
    game.truncate(20);
    game.about.assisted = true;
    tab.save(&game, NOW + 1).unwrap();
    advance(&mut game, usize::MAX);
    tab.save(&game, NOW + 2).unwrap();
    let [outcome] = device.tab().outcomes()[..] else { panic!("one outcome") };
    assert_eq!(
        (outcome.finished, outcome.level, outcome.assisted),
        (NOW, Some(Level::Normal), false)
    );
    assert_eq!(
        (outcome.won, outcome.score),
        (game.now().winners().contains(0), game.now().score(0))
    );

    tab.clear_statistics();
    tab.save(&game, NOW + 3).unwrap();
    assert_eq!((tab.outcomes(), tab.list().games.len()), (vec![], 1));
}

#[test]
fn games_between_people_and_from_set_positions_count_only_when_asked() {
    let mut tab = Device::default().tab();
    let (mut friends, mut set) = (finished(1), finished(2));
    friends.about.players[1] = Player::person("Bo");
    set.about.deal = None;
    tab.save(&friends, NOW).and(tab.save(&set, NOW)).unwrap();
    assert_eq!(tab.outcomes(), []);
    tab.count_seat(&any(&friends), 1, NOW).unwrap();
    let [outcome] = tab.outcomes()[..] else { panic!("one outcome") };
    assert_eq!((outcome.level, outcome.score), (None, friends.now().score(1)));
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
        tally.add(&Outcome { won, score, length, assisted, ..base });
    }
    let bests = Tally { best_streak: 2, best_score: Some(9), quickest_win: Some(40), ..tally };
    assert_eq!(tally, Tally { played: 5, won: 4, assisted: 1, streak: 1, ..bests });
}

#[test]
fn only_the_first_attempt_at_a_daily_game_counts() {
    let (mut tab, today) = (Device::default().tab(), day("2027-01-01"));
    tab.save(&daily(played(1, 0), "2027-01-01"), NOW).unwrap();
    tab.save(&daily(finished(2), "2027-01-01"), NOW).unwrap();
    assert_eq!(
        (tab.daily_attempt(GameKind::Stacked, today), tab.daily_outcome(GameKind::Stacked, today)),
        (Some(1), None)
    );
    tab.save(&daily(finished(1), "2027-01-01"), NOW).unwrap();
    assert_eq!(tab.daily_outcome(GameKind::Stacked, today).map(|outcome| outcome.id), Some(1));
    assert_eq!(tab.daily_attempt(GameKind::Smokestack, today), None);
}

#[test]
fn a_streak_crosses_months_and_ends_with_a_missed_day() {
    let mut tab = Device::default().tab();
    for (id, date) in (1..).zip(["2028-02-26", "2028-02-28", "2028-02-29", "2028-03-01"]) {
        tab.save(&daily(finished(id), date), NOW).unwrap();
    }
    let streak = |date| tab.daily_streak(GameKind::Stacked, day(date));
    assert_eq!(["2028-03-01", "2028-03-02", "2028-03-03"].map(streak), [3, 3, 0]);
}

#[test]
fn the_calendar_is_gregorian() {
    let days = std::iter::successors(Some(day("2400-01-01")), |day| Some(day.previous()));
    assert_eq!(days.take_while(|&date| date != day("2000-01-01")).count(), 146_097);
    for text in
        ["2100-02-29", "2027-13-01", "2027-1-1", "2027-01-00", "2027-01-01-", "+027-01-01", ""]
    {
        assert_eq!(Day::parse(text), None, "{text}");
    }
}
