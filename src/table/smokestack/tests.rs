use super::lessons::LESSONS;
use super::pace::QUICKEST;
use super::{Driver, Happening, Speed, Timing, story};
use crate::bots::smokestack::decide;
use crate::players::{Level, Player};
use crate::record::{About, Record, Series};
use crate::rules::Game;
use crate::rules::smokestack::tests::{game, swap};
use crate::rules::smokestack::{Action, Event, Move, Ms, Options, Stage, State};
use crate::table::{Cast, Table};

const STEADY: Timing = Timing::Person(Speed::Steady);

fn table_of(levels: &[Level], options: Options, deal: u64) -> Table<State> {
    let players =
        levels.iter().enumerate().map(|(seat, &level)| Player::bot(seat, level)).collect();
    Table::deal(options, deal, About { players, ..About::default() })
}

/// A person in seat 0 against an expert, both one card from four 4s or a run.
fn race(options: Options) -> Table<State> {
    let state = game(options, &["4S 4H 4D KC", "5S 6H 7D QC"], "4C AS TH KD", "", true);
    let players = vec![Player::person("Mo"), Player::bot(0, Level::Expert)];
    Table::resume(Record::new(state, About { players, ..About::default() }))
}

#[test]
fn every_game_among_bots_ends() {
    for seats in 2..=12 {
        for variant in 0..16 {
            let options = Options {
                jokers: variant & 1 != 0,
                ranks_only: variant & 2 != 0,
                suits_only: false,
                sudden_grab: false,
                turns: variant & 4 != 0,
                sweep_rest_ms: if variant & 8 != 0 { 5_000 } else { 0 },
            };
            // Each level alone, and all four mixed.
            let level = |seat| Level::ALL[[0, 1, 2, 3, seat % 4][(seats + variant) % 5]];
            let levels: Vec<_> = (0..seats).map(level).collect();
            let mut table = table_of(&levels, options, (seats * 16 + variant) as u64);
            table.play_out(if seats % 2 == 0 { STEADY } else { Timing::Yardstick }, 5_000);
            assert!(table.is_over(), "{levels:?} {options:?}");
        }
    }
}

#[test]
fn the_yardstick_s_games_are_as_long_as_it_is_known_for() {
    let mut lengths: Vec<Ms> = (0..301)
        .map(|deal| {
            let mut table = table_of(&[Level::Yardstick; 4], Options::default(), deal);
            table.play_out(STEADY, 5_000);
            table.record().now().board().now
        })
        .collect();
    lengths.sort_unstable();
    assert!((25_000..29_000).contains(&lengths[150]), "{}", lengths[150]);
}

#[test]
fn a_bot_never_takes_a_card_sooner_than_a_person_could() {
    let mut quickest = Ms::MAX;
    for deal in 0..30 {
        let mut table = table_of(&[Level::Expert; 6], Options::default(), deal);
        table.play_out(Timing::Person(Speed::Frantic), 5_000);
        let mut seen_since = [0; 64];
        for &(index, event) in table.log() {
            let at = table.record().moves()[index].at();
            match event {
                Event::Swapped { give, take, .. } => {
                    quickest = quickest.min(at - seen_since[take.index()]);
                    seen_since[give.index()] = at;
                }
                Event::Replenished { fresh, .. } => {
                    fresh.into_iter().for_each(|card| seen_since[card.index()] = at);
                }
                Event::MadGrab { .. } => seen_since = [at; 64],
                Event::Scored { grabbed: true, set } => {
                    quickest = quickest.min(at - seen_since[set.cards.first().unwrap().index()]);
                }
                _ => {}
            }
        }
    }
    assert!((QUICKEST..1_000).contains(&quickest), "{quickest}");
}

#[test]
fn a_normal_bot_takes_about_five_seconds_a_swap_by_default() {
    let first_swap = |seed| {
        let (mut table, mut driver) =
            (race(Options::default()), Driver::new(Timing::Person(Speed::default()), seed));
        table.about_mut().players[1].bot = Some(Level::Normal);
        while table.record().moves().is_empty() {
            let now = driver.next_wake(&table).unwrap();
            driver.advance(&mut table, now);
        }
        table.record().moves()[0].at()
    };
    let mean = (0..100).map(first_swap).sum::<Ms>() / 100;
    assert!((4_700..5_300).contains(&mean), "{mean}");
}

/// The points of a model of a newcomer against three `normal` bots. It judges like `easy`, takes `swap_ms` from
/// looking to acting, and never sees that its card has gone meanwhile. It calls a set, which the aid names, in 2 s.
fn newcomer_s_points(speed: Speed, swap_ms: Ms, deal: u64) -> u8 {
    let mut table = table_of(&[Level::Normal; 4], Options::default(), deal);
    table.about_mut().players[0] = Player::person("Mo");
    let (mut driver, mut at) = (Driver::new(Timing::Person(speed), deal), 0);
    while !table.is_over() {
        let action = decide(Level::Easy, &table.view(0), at, deal ^ at);
        at += if matches!(action, None | Some(Action::Call)) { 2_000 } else { swap_ms };
        driver.advance(&mut table, at);
        action.map(|action| table.play(Move::Act { at, seat: 0, action }));
    }
    table.record().now().score(0)
}

#[test]
fn a_newcomer_scores_at_the_default_speed() {
    let scoring = |speed, swap_ms| {
        let games = (0..500).filter(|&deal| newcomer_s_points(speed, swap_ms, deal) > 0).count();
        println!("{speed:?}, at {swap_ms} ms a swap: scores in {games} of 500 games");
        games
    };
    assert!(scoring(Speed::default(), 6_000) >= 475);
    assert!(scoring(Speed::default(), 8_000) >= 425);
    assert!(scoring(Speed::Frantic, 8_000) < 250);
}

#[test]
fn a_bot_whose_card_goes_while_it_reaches_is_too_late() {
    let (mut table, mut driver) = (race(Options::default()), Driver::new(STEADY, 3));
    // It sits down, looks, and glances again as it starts to reach.
    let mut now = 0;
    for _ in 0..3 {
        now = driver.next_wake(&table).unwrap();
        assert_eq!(driver.advance(&mut table, now), []);
    }
    table.play(Move::Act { at: now, seat: 0, action: swap("KC 4C") }).unwrap();
    let lands = driver.next_wake(&table).unwrap();
    let late = Happening::TooLate { seat: 1, action: swap("QC 4C") };
    assert_eq!(driver.advance(&mut table, lands), [late]);
    let cast = Cast { players: &table.about().players, you: Some(0) };
    assert_eq!(story::tell(late, cast).unwrap(), "Ada reached for the 4 of clubs too late.");
}

#[test]
fn a_seat_changes_hands_in_mid_game() {
    let (mut table, mut driver) = (race(Options::default()), Driver::new(STEADY, 3));
    driver.advance(&mut table, 0);
    table.about_mut().players[1].bot = None;
    assert_eq!(driver.advance(&mut table, 60_000), []);
    assert_eq!(driver.next_wake(&table), None);
    table.about_mut().players[0].bot = Some(Level::Expert);
    assert_eq!(driver.advance(&mut table, 60_000), []);
    driver.advance(&mut table, 66_000);
    let first = table.record().moves()[0];
    assert!(matches!(first, Move::Act { at: 60_250.., seat: 0, .. }), "{first:?}");
}

#[test]
fn a_mad_grab_that_runs_out_is_ended_once() {
    let state = game(Options::default(), &["AS AH 5D 5C", "AD AC 9S 9H"], "5S 5H 9D 9C", "", false);
    let players = vec![Player::person("Mo"), Player::person("Jo")];
    let mut table = Table::resume(Record::new(state, About { players, ..About::default() }));
    table.play(Move::Act { at: 3_000, seat: 0, action: Action::MadGrab }).unwrap();
    let mut driver = Driver::new(STEADY, 0);
    assert_eq!(driver.next_wake(&table), Some(18_000));
    assert_eq!(driver.due(&table, 17_999), None);
    assert_eq!(
        driver.clone().advance(&mut table.clone(), 18_000),
        [Happening::Event(Event::Ended)]
    );
    assert_eq!(driver.due(&table, 19_000), Some(Move::Wait { at: 18_000 }));
    assert_eq!(driver.due(&table, 19_000), None);
    assert_eq!(table.record().now().board().stage, Stage::MadGrab);
}

#[test]
fn only_a_swap_of_the_turn_under_way_can_be_undone() {
    let mut table = race(Options { turns: true, ..Options::default() });
    assert!(!table.can_undo_swap());
    table.play(Move::Act { at: 0, seat: 0, action: swap("KC 4C") }).unwrap();
    assert!(table.can_undo_swap());
    table.play(Move::Act { at: 0, seat: 0, action: Action::Call }).unwrap();
    assert!(!table.can_undo_swap());
    assert_eq!(table.record().now().score(0), 2);
}

#[test]
fn every_lesson_can_be_played_as_it_asks_and_explains_other_moves() {
    for lesson in &LESSONS {
        let mut table = Table::resume(Record::new(lesson.start().unwrap(), About::default()));
        for step in lesson.steps {
            step.before().into_iter().for_each(|mv| _ = table.play(mv).unwrap());
            let (view, action) = (table.view(0), step.wanted().unwrap());
            assert_eq!(step.fault(&view, action), None, "{}", step.ask);
            assert!(step.fault(&view, Action::Pass).is_some());
            step.ahead().into_iter().for_each(|mv| _ = table.play(mv).unwrap());
            let played = table.play(Move::Act { at: view.board.now, seat: 0, action });
            assert_eq!(played.is_ok(), step.ahead().is_empty(), "{}", step.ask);
        }
        assert!(table.log().iter().all(|(_, event)| !matches!(event, Event::LockedOut { .. })));
    }
}

#[test]
fn a_match_adds_up_its_games_and_then_starts_afresh() {
    let mut table = table_of(&[Level::Normal; 2], Options::default(), 5);
    table.play_out(STEADY, 5_000);
    let game = table.record().now();
    let first = Series::new(2, 2).after(game).go_on();
    let last = first.after(game);
    assert_eq!(last.points, [0, 1].map(|seat| u16::from(game.score(seat)) * 2));
    assert_eq!((first.is_over(), last.is_over()), (false, true));
    assert_eq!(last.go_on(), Series::new(2, 2));

    let cast = Cast { players: &table.about().players, you: Some(0) };
    let told = |played| {
        let series = Series { games: 3, played, points: vec![4, 9] };
        story::standing(&series, cast).replace(['\u{2068}', '\u{2069}'], "")
    };
    assert_eq!(told(2), "After game 2 of 3: Basil 9, You 4.");
    assert_eq!(told(3), "The match goes to Basil: Basil 9, You 4.");
}
