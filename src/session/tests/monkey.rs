//! Seeded random play of every mode of both games, with random rules, through intents and time alone.

use super::checks::{check, check_goes_on};
use super::wire::Wire;
use super::{Relay, Tested, deal, default_preferences, puzzles, read_link, reopen, seated};
use crate::cards::Shuffler;
use crate::players::{Level, Player, Speed};
use crate::puzzles::tests::shipped;
use crate::record::{Challenge, Mode, Record, Series};
use crate::rules::playout::{pick, random_game, random_options};
use crate::rules::{GameOptions, Seat, SeatView, Setup, smokestack, stacked};
use crate::session::Activity;
use crate::session::lesson::{Cue, LEARNER};
use crate::session::links::ByLink;
use crate::session::replay::{Playback, Replay, Transport};
use crate::session::tests::Driven;
use crate::session::{Intent, Learning, Overlay, Screen, Session, next_game};

/// Every game ends well within this.
const MAX_STEPS: usize = 200_000;

/// Runs `play` for each of a few seeds, or for as many as `MONKEY_GAMES` says.
fn for_each_seed(play: impl Fn(&mut Shuffler)) {
    let games = std::env::var("MONKEY_GAMES").map_or(8, |games| games.parse().unwrap());
    for seed in 0..games {
        println!("seed {seed}");
        play(&mut Shuffler::new(seed));
    }
}

/// A game with `people` in random seats. With `turns` it takes turns, or is in real time if it can be.
fn random_deal<G: Tested>(people: usize, turns: Option<bool>, dice: &mut Shuffler) -> Record<G> {
    let fewest = people.max(2);
    let seats = fewest + dice.below(G::KIND.max_seats().min(6) - fewest + 1);
    let options = loop {
        let options = random_options::<G>(seats, dice);
        let options = turns.map_or(options, |turns| options.with_turns(turns));
        if Setup::of::<G>(options).check(seats).is_ok() {
            break options;
        }
    };
    let mut about = seated(people, seats - people);
    for player in &mut about.players {
        player.bot =
            player.bot.map(|_| pick(&[Level::Easy, Level::Normal, Level::Yardstick], dice));
        player.auto = player.is_person() && G::FAST_FORWARD.is_some() && dice.below(4) > 0;
    }
    about.players.rotate_left(dice.below(seats));
    deal(options, dice.below(1 << 30) as u64, about)
}

/// One thing that somebody at the screen does: mostly a good move or nothing, and otherwise anything.
fn poke<G: Tested>(table: &mut impl Activity<G>, screen: &Screen<G>, dice: &mut Shuffler) {
    match dice.below(200) {
        0 => table.ask(Intent::Hint),
        1 | 2 => table.ask(Intent::Undo),
        3 => table.ask(Intent::StopFastForward),
        4 => table.ask(Intent::ToggleFastForward),
        5..10 if !table.session().has_fast_forward(table.session().front) => {
            table.ask(Intent::ToggleFastForward)
        }
        10 => table.ask(Intent::Pause),
        11..30 if screen.common.overlay == Overlay::Paused => table.ask(Intent::TogglePause),
        30..40 => table.ask(Intent::CloseRecap),
        40 => table.session_mut().preferences.aid ^= true,
        41 => table.session_mut().preferences.speed = pick(&Speed::ALL[1..], dice),
        42 => table.session_mut().preferences.reduced_motion ^= true,
        43..110 => {
            let input = G::random_input(&screen.table, dice);
            let known = table.session().is_local().then(|| table.session().played().moves().len());
            table.touch(input.clone());
            if let Some(known) = known {
                let made = &table.session().played().moves()[known..];
                G::check_input(&screen.table, &input, made, &table.screen().table);
            }
        }
        110.. => {
            let mut seats = table.session().seats_in_play();
            seats.retain(|&seat| table.session().to_move().is_none_or(|mover| mover == seat));
            if !seats.is_empty() && !table.session().is_over() {
                let (seat, seed) = (pick(&seats, dice), dice.below(1 << 30) as u64);
                let choice = G::choice(
                    Level::Normal,
                    &table.session().referee.view(seat),
                    table.session().time(),
                    seed,
                );
                if let Some(action) = choice {
                    table.perform(seat, action);
                }
            }
        }
        _ => {}
    }
    table.session_mut().take_news();
}

/// Lets some time pass, or none.
fn dawdle<G: Tested>(session: &mut impl Activity<G>, dice: &mut Shuffler) {
    session.wait(pick(&[0, 0, 30, 200, 700, 2_500], dice));
}

/// What a device has saved of its game.
struct Saved<G: Tested> {
    record: Record<G>,
    next_game: Option<Record<G>>,
}

impl<G: Tested> Saved<G> {
    fn of(session: &Session<G>) -> Self {
        Saved { record: session.played().clone(), next_game: None }
    }

    /// Saves as the page does after every call. Nothing may be left unsaved.
    fn follow(&mut self, session: &mut Session<G>) {
        for record in session.saves() {
            if record.about.id == self.record.about.id {
                self.record = record;
            } else {
                assert!(self.next_game.replace(record).is_none());
            }
        }
        assert!(&self.record == session.played(), "a change was not saved");
    }

    fn reload(&mut self, session: &mut Session<G>) {
        session.ask(Intent::Pause);
        self.follow(session);
        let mut again = reopen(&self.record, session.now());
        assert_eq!(again.screen().events, session.screen().events);
        assert!(again.played() == session.played() && again.saves().is_empty());
        if session.about().solo().is_some() {
            let view = |session: &Session<G>| G::shown_view(&session.screen().table);
            assert_eq!(view(&again), view(session));
        }
        *session = again;
    }
}

/// Plays a game on one device to its end.
fn play_here<G: Tested>(record: Record<G>, dice: &mut Shuffler) -> Saved<G> {
    let mut session = Session::local(record, true, 0);
    session.preferences = default_preferences();
    let (mut saved, people) = (Saved::of(&session), session.about().people());
    let is_passed = people.len() > 1 && session.game().to_move().is_some();
    let mut onlookers = if is_passed { Vec::new() } else { people };
    let resigns_at = (dice.below(6) == 0).then(|| dice.below(300));
    for step in 0..MAX_STEPS {
        let mut look = |session: &mut Session<G>| {
            onlookers.retain(|&seat| !is_passed || session.game().to_move() == Some(seat));
            saved.follow(session);
            let screen = check(session, &onlookers);
            check_goes_on(session, &screen);
            screen
        };
        let screen = look(&mut session);
        poke(&mut session, &screen, dice);
        let screen = look(&mut session);
        match screen.common.overlay {
            _ if resigns_at == Some(step) => session.ask(Intent::Resign),
            _ if dice.below(150) == 0 => saved.reload(&mut session),
            Overlay::Result => {
                saved.reload(&mut session);
                return saved;
            }
            Overlay::Curtain(seat) if dice.below(3) > 0 => {
                session.ask(Intent::LiftCurtain);
                onlookers = vec![seat];
            }
            _ => dawdle(&mut session, dice),
        }
    }
    panic!("the game does not end");
}

fn against_bots<G: Tested>() {
    for_each_seed(|dice| _ = play_here(random_deal::<G>(1, None, dice), dice));
}

fn on_a_passed_device<G: Tested>() {
    for_each_seed(|dice| {
        _ = play_here(random_deal::<G>(2 + dice.below(3), Some(true), dice), dice)
    });
}

#[test]
fn round_a_tabletop() {
    for_each_seed(|dice| {
        let mut record = random_deal::<smokestack::State>(2 + dice.below(3), Some(false), dice);
        record.about.mode = Mode::Tabletop;
        play_here(record, dice);
    });
}

fn in_a_challenge<G: Tested>() {
    for_each_seed(|dice| {
        let mut theirs = random_deal::<G>(1, None, dice);
        theirs.about.speed = theirs.setup().has_clock().then_some(Speed::Quick);
        let result =
            Challenge { name: "Ann".into(), won: true, score: 5, length: 9, assisted: false };
        let link = read_link::<G>(&theirs.challenge_link(result.clone()));
        let mine = play_here(link.accept_challenge(Player::person("Ada")), dice).record;
        assert_eq!(mine.start(), theirs.start());
        assert_eq!((mine.about.speed, mine.about.challenge), (theirs.about.speed, Some(result)));
    });
}

#[test]
fn in_a_match() {
    for_each_seed(|dice| {
        let mut record = random_deal::<smokestack::State>(1 + dice.below(2), None, dice);
        let mut series = Series::new(3, record.about.players.len());
        record.about.series = Some(series.clone());
        let mut next = Some(record);
        while let Some(record) = next {
            assert_eq!(record.about.series.as_ref(), Some(&series));
            let saved = play_here(record, dice);
            assert_eq!(saved.next_game, next_game(&saved.record));
            (series, next) = (series.after(saved.record.now()), saved.next_game);
        }
        assert_eq!(series.played, 3);
    });
}

fn by_link<G: Tested>() {
    for_each_seed(|dice| {
        let mut record = random_deal::<G>(2 + dice.below(3), Some(true), dice);
        record.about.mode = Mode::Link;
        let mut relay = Relay::new(record);
        let mut saved = relay.game.record().clone();
        let is_over = |_: usize| {
            if relay.game.screen().common.awaited.is_some() {
                relay.send();
                saved = relay.game.record().clone();
            }
            let game = &mut relay.game;
            let screen = check(game, &[relay.holder]);
            if game.is_catching_up() {
                let before = game.record().clone();
                game.touch(G::random_input(&screen.table, dice));
                assert!(game.record() == &before && game.next_wake().is_some());
            } else {
                check_goes_on(game.session(), &screen);
                poke(game, &screen, dice);
            }
            check(game, &[relay.holder]);
            dawdle(game, dice);
            game.save(&mut |record| saved = record.clone());
            assert!(&saved == game.record(), "a change was not saved");
            if dice.below(150) == 0 {
                *game = ByLink::opened(reopen(&saved, 0).played().clone(), game.session().now());
            }
            game.session().is_over()
        };
        assert!((0..MAX_STEPS).any(is_over), "the game does not end");
    });
}

fn at_a_live_table<G: Tested>() {
    for_each_seed(|dice| {
        let mut record = random_deal::<G>(1 + dice.below(3), None, dice);
        record.about.mode = Mode::Live;
        let mut wire = Wire::new(record);
        let is_over = |_: usize| {
            for guest in &mut wire.guests {
                let screen = check(&guest.session, &[guest.seat]);
                poke(&mut guest.session, &screen, dice);
                check(&guest.session, &[guest.seat]);
                guest.lag = if dice.below(300) == 0 { 5_000 } else { dice.below(200) as u64 };
            }
            wire.wait(pick(&[20, 150, 400, 1_000], dice), dice.below(200) > 0);
            wire.host.is_over()
        };
        assert!((0..MAX_STEPS).any(is_over), "the game does not end");
        for _ in 0..4 {
            wire.wait(5_000, true);
        }
        for guest in &mut wire.guests {
            guest.session.finish(wire.host.played().clone());
            let screen = check(&guest.session, &[guest.seat]);
            assert_eq!(G::shown_view(&screen.table), wire.host.game().view(guest.seat));
            assert_eq!(&screen.events[..], wire.host.history().unwrap().events());
            assert_eq!((screen.common.overlay, guest.session.next_wake()), (Overlay::Result, None));
        }
    });
}

fn in_the_tutorial<G: Tested>() {
    for_each_seed(|dice| {
        for index in 0..G::LESSONS.len() {
            let mut session = Learning::<G>::new(index, 0);
            session.preferences = default_preferences();
            let mut step = |session: &mut Learning<G>| {
                let screen = check(session, &[LEARNER]);
                poke(session, &screen, dice);
                match session.cue().filter(|_| dice.below(4) == 0) {
                    Some(Cue::Idle) if session.has_fast_forward(LEARNER) => session.settle(),
                    Some(_) => session.follow_cue(),
                    None => dawdle(session, dice),
                }
                assert!(session.saves().is_empty());
                session.cue().is_none()
            };
            assert!((0..500).any(|_| step(&mut session)), "lesson {index} is stuck");
            for _ in 0..30 {
                _ = step(&mut session);
            }
        }
    });
}

fn in_a_puzzle<G: Tested>() {
    let puzzles = shipped::<G>();
    for_each_seed(|dice| {
        let mut session = puzzles::open(pick(&puzzles, dice).1, true);
        for _ in 0..400 {
            let (screen, before) = (check(&session, &[0]), session.state());
            match dice.below(60) {
                0 => session.restart(true, 0),
                1..4 => session.restart(false, 0),
                _ => poke(&mut session, &screen, dice),
            }
            dawdle(&mut session, dice);
            let after = session.state();
            assert!(before.ended.is_none() || before.ended == after.ended);
            assert!(after.verdict.is_none() || after.ended.is_some());
            assert!(session.saves().is_empty());
        }
    });
}

fn in_a_replay<G: Tested>() {
    for_each_seed(|dice| {
        let record = random_game::<G>(dice.below(1 << 30) as u64);
        let (seats, last) = (record.start().seats(), record.moves().len());
        let replay = Replay::of(std::slice::from_ref(&record)).unwrap();
        let length = replay.timeline.length();
        let mut session = Playback::new(replay, (dice.below(2) == 0).then(|| dice.below(seats)), 0);
        let mut onlookers: Vec<Seat> = (0..seats).collect();
        for _ in 0..150 {
            let only = (dice.below(2) == 0).then(|| dice.below(seats));
            let transports = [
                Transport::GoTo(dice.below(last + 5)),
                Transport::GoToTime(dice.below(length as usize + 5) as u64),
                Transport::Back,
                Transport::Forward,
                Transport::PreviousMoment,
                Transport::NextMoment,
                Transport::Faster,
                Transport::ShowOnly(only),
            ];
            let transport = pick(&transports, dice);
            if transport == Transport::ShowOnly(only) {
                onlookers = only.map_or((0..seats).collect(), |seat| vec![seat]);
            }
            session.transport(transport, 0);
            if dice.below(3) == 0 {
                session.ask(Intent::TogglePause);
            }
            let screen = check(&session, &onlookers);
            poke(&mut session, &screen, dice);
            dawdle(&mut session, dice);
            let screen = check(&session, &onlookers);
            let mut events = Vec::new();
            let game =
                record.replay(session.playhead().position, &mut |_, event| events.push(event));
            assert_eq!((session.game(), &screen.events[..]), (game, &events[..]));
            let holds_cards = |seat: &&Seat| !game.view(**seat).held().is_empty();
            let shown = G::shown_hands(&screen.table);
            assert!(
                onlookers
                    .iter()
                    .filter(holds_cards)
                    .all(|&seat| shown.iter().any(|it| it.0 == seat))
            );
            assert!(session.saves().is_empty());
        }
        session.transport(Transport::GoTo(last.saturating_sub(20)), 0);
        session.ask(Intent::TogglePause);
        session.settle();
        assert_eq!(session.game(), *record.now());
    });
}

macro_rules! for_both_games {
    ($($mode:ident),* $(,)?) => {
        mod in_stacked {
            $(#[test] fn $mode() { super::$mode::<super::stacked::State>() })*
        }
        mod in_smokestack {
            $(#[test] fn $mode() { super::$mode::<super::smokestack::State>() })*
        }
    };
}

for_both_games!(
    against_bots,
    on_a_passed_device,
    in_a_challenge,
    by_link,
    at_a_live_table,
    in_the_tutorial,
    in_a_puzzle,
    in_a_replay,
);
