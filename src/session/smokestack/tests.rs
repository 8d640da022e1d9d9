use super::pace::QUICKEST;
use crate::bots::smokestack::decide;
use crate::players::{Level, Player, Speed};
use crate::record::{About, Record, Series};
use crate::rules::smokestack::tests::{game, swap};
use crate::rules::smokestack::{Action, Event, Move, Ms, Options, State};
use crate::rules::{Game, Setup};
use crate::session::Activity;
use crate::session::clock::COUNTDOWN;
use crate::session::tests::Driven;
use crate::session::tests::{after, begin, card, deal, median, plain, seated};
use crate::session::{History, Intent, Mood, Preferences, Session};
use crate::words::game::{Names, match_score};
use crate::words::smokestack::too_late;

fn play_out(
    levels: &[Level],
    options: Options,
    number: u64,
    preferences: Preferences,
) -> History<State> {
    let players =
        levels.iter().enumerate().map(|(seat, &level)| Player::bot(seat, level)).collect();
    Session::play_out(
        deal(options, number, About { players, ..About::default() }),
        preferences,
        5_000,
    )
}

/// A person in seat 0 against a bot, both one card from four 4s or a run.
fn race(options: Options, level: Level, id: u64) -> Record<State> {
    let state = game(options, &["4S 4H 4D KC", "5S 6H 7D QC"], "4C AS TH KD", "", true);
    let players = vec![Player::person("Mo"), Player::bot(0, level)];
    Record::new(state, About { id, players, ..About::default() })
}

fn time_of_first_move(record: Record<State>) -> Ms {
    let mut session = begin(record);
    session.wait(20_000);
    session.played().moves()[0].at()
}

/// A live table's referee, with its clock at the game's last move and running.
fn hosted(record: Record<State>) -> Session<State> {
    let mut host = Session::host(record, 0);
    host.set_running(true);
    host.wait(COUNTDOWN);
    host
}

#[test]
fn every_game_among_bots_ends() {
    for seats in 2..=12 {
        for variant in 0..64 {
            let options = Options {
                jokers: variant & 1 != 0,
                ranks_only: variant & 2 != 0,
                turns: variant & 4 != 0,
                sweep_rest_ms: if variant & 8 != 0 { 5_000 } else { 0 },
                suits_only: variant & 16 != 0,
                sudden_grab: variant & 32 != 0,
                head_start: Default::default(),
            };
            if Setup::of::<State>(options).check(seats).is_err() {
                continue;
            }
            // Each level alone, and all four mixed.
            let level = |seat| Level::ALL[[0, 1, 2, 3, seat % 4][(seats + variant) % 5]];
            let levels: Vec<_> = (0..seats).map(level).collect();
            let preferences =
                Preferences { yardstick_speed: seats % 2 == 1, ..Preferences::default() };
            let history = play_out(&levels, options, (seats * 16 + variant) as u64, preferences);
            assert!(history.game().is_over(), "{levels:?} {options:?}");
        }
    }
}

#[test]
fn the_yardstick_s_games_are_as_long_as_it_is_known_for() {
    let length = |number| {
        let history =
            play_out(&[Level::Yardstick; 4], Options::default(), number, Preferences::default());
        history.game().board().now
    };
    let median = median((0..301).map(length).collect());
    assert!((25_000..29_000).contains(&median), "{median}");
}

#[test]
fn a_bot_never_takes_a_card_sooner_than_a_person_could() {
    let mut quickest = Ms::MAX;
    for number in 0..30 {
        let preferences = Preferences { speed: Speed::Frantic, ..Preferences::default() };
        let history = play_out(&[Level::Expert; 6], Options::default(), number, preferences);
        let mut seen_since = [0; 64];
        for (index, &event) in history.events().iter().enumerate() {
            let at = history.record().moves()[history.cause_of(index)].at();
            match event {
                Event::Swapped { give, take, .. } => {
                    quickest = quickest.min(at - seen_since[take.index()]);
                    seen_since[give.index()] = at;
                }
                Event::Replenished { fresh, .. } => {
                    for card in fresh {
                        seen_since[card.index()] = at;
                    }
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
    let first_swap = |id| time_of_first_move(race(Options::default(), Level::Normal, id));
    let mean = (0..100).map(first_swap).sum::<Ms>() / 100;
    assert!((4_700..5_300).contains(&mean), "{mean}");
}

/// The end of a game by a model of a newcomer. It judges like `easy`, takes `swap_ms` from
/// looking to acting, and never sees that its card has gone meanwhile. It calls a set, which the aid names, in 2 s.
/// With a `head_start`, the bots first look at the table when it makes its first move.
fn newcomer_s_game(
    about: About,
    speed: Speed,
    swap_ms: Ms,
    head_start: bool,
    number: u64,
) -> State {
    let mut session = Session::local(deal::<State>(Options::default(), number, about), true, 0);
    session.preferences.speed = speed;
    if head_start {
        session.now = COUNTDOWN;
    } else {
        session.wait(COUNTDOWN);
    }
    while !session.is_over() {
        let at = session.time();
        let action = decide(Level::Easy, &session.game().view(0), at, number ^ at);
        let takes = if matches!(action, None | Some(Action::Call)) { 2_000 } else { swap_ms };
        session.advance(session.now() + takes);
        if let Some(action) = action {
            session.try_action(0, action, &mut |_, _| true);
        }
    }
    session.game()
}

#[test]
fn a_newcomer_wins_most_first_games() {
    let about = About {
        players: vec![Player::person("Mo"), Player::rival(Level::RIVALS[0])],
        ..About::default()
    };
    let end = |deal| newcomer_s_game(about.clone(), Speed::default(), 6_000, false, deal);
    let wins = (0..500).map(end).filter(|end| end.score(0) > end.score(1)).count();
    println!("Smokestack: {wins} of 500 games");
    assert!(wins >= 300);
}

#[test]
fn a_newcomer_scores_at_the_default_speed() {
    let scoring = |speed, swap_ms, head_start| {
        let scores = |&deal: &u64| {
            newcomer_s_game(seated(1, 3), speed, swap_ms, head_start, deal).score(0) > 0
        };
        let games = (0..500).filter(scores).count();
        println!("{speed:?}, {swap_ms} ms a swap, head start {head_start}: {games} of 500 games");
        games
    };
    assert!(scoring(Speed::default(), 6_000, true) >= 475);
    assert!(scoring(Speed::default(), 8_000, true) >= 425);
    assert!(scoring(Speed::Frantic, 8_000, true) < 250);
    assert!(scoring(Speed::default(), 6_000, false) >= 450);
    assert!(scoring(Speed::default(), 8_000, false) >= 375);
}

#[test]
fn a_bot_whose_card_goes_while_it_reaches_is_too_late() {
    let record = race(Options::default(), Level::Expert, 3);
    let mut session = begin(record.clone());
    session.wait(time_of_first_move(record) - QUICKEST / 2);
    session.perform(0, swap("KC 4C"));
    session.wait(QUICKEST);
    assert_eq!(session.played().moves().len(), 1);
    let told = too_late(session.screen().too_late.unwrap(), &session.names());
    assert_eq!(told, "Edith reached for the 4 of clubs too late.");
}

#[test]
fn a_seat_changes_hands_in_mid_game() {
    let mut host = hosted(race(Options::default(), Level::Expert, 3));
    host.set_bot(1, None);
    host.wait(60_000);
    assert_eq!((host.played().moves(), host.next_wake()), (&[][..], None));
    host.set_bot(0, Some(Level::Expert));
    host.wait(6_000);
    let first = host.played().moves()[0];
    assert!(matches!(first, Move::Act { at: 60_250.., seat: 0, .. }), "{first:?}");
}

#[test]
fn a_mad_grab_that_runs_out_is_ended_once() {
    let state = game(Options::default(), &["AS AH 5D 5C", "AD AC 9S 9H"], "5S 5H 9D 9C", "", false);
    let mut host = hosted(after(state, seated(2, 0), &["3000 0 madgrab"]));
    host.set_window(500);
    host.wait(15_000 + 499);
    // The end waits for a grab from further away, and is not asked for again meanwhile.
    assert_eq!((host.is_over(), host.next_wake()), (false, Some(host.now() + 1)));
    host.wait(1);
    assert_eq!((host.is_over(), host.moves_after(1)), (true, vec!["18000 wait".into()]));
}

#[test]
fn a_swap_in_turns_is_free_to_undo_and_a_call_is_not() {
    let mut session = begin(race(Options { turns: true, ..Options::default() }, Level::Expert, 0));
    assert_eq!(session.screen().common.tools.undo, Some(false));
    session.perform(0, swap("KC 4C"));
    session.ask(Intent::Undo);
    assert_eq!((session.played().moves().len(), session.about().assisted), (0, false));
    session.perform(0, swap("KC 4C"));
    session.perform(0, Action::Call);
    assert_eq!(session.game().score(0), 2);
    session.ask(Intent::Undo);
    assert_eq!((session.game().score(0), session.about().assisted), (0, true));
}

#[test]
fn a_match_adds_up_its_games_and_then_starts_afresh() {
    let history = play_out(&[Level::Normal; 2], Options::default(), 5, Preferences::default());
    let game = history.game();
    let first = Series::new(2, 2).after(game);
    let last = first.after(game);
    assert_eq!(last.points, [0, 1].map(|seat| u16::from(game.score(seat)) * 2));
    assert_eq!((first.is_over(), last.is_over()), (false, true));
    let mut record = history.record().clone();
    record.about.series = Some(first);
    assert_eq!(
        crate::session::next_game::sequel(&record, 1, 1).about.series,
        Some(Series::new(2, 2))
    );

    let names = Names::new(&history.about().players, Some(0));
    let told =
        |played| plain(&match_score(&Series { games: 3, played, points: vec![4, 9] }, &names));
    assert_eq!(told(2), "After game 2 of 3: Greta 9, You 4.");
    assert_eq!(told(3), "The match goes to Greta: Greta 9, You 4.");
}

#[test]
fn a_plate_shows_the_card_taken_until_the_set_is_called() {
    let mut session = begin(race(Options::default(), Level::Easy, 1));
    let plate = |session: &Session<State>| {
        let plate = session.screen().table.plates[0];
        (plate.took, plate.mood)
    };
    session.perform(0, Action::Swap { give: card("KC"), take: card("4C") });
    assert_eq!(plate(&session), (Some(card("4C")), Mood::Calm));
    session.perform(0, Action::Call);
    assert_eq!(plate(&session), (None, Mood::Glad));
}
