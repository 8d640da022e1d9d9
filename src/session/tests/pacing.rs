//! How long a game against bots keeps a person waiting, and what it tells them on the way.

use super::{Tested, begin, deal, median, seated, with_auto};
use crate::players::Level;
use crate::rules::smokestack::Action;
use crate::rules::stacked::{Event, Options, State};
use crate::rules::{Game, GameOptions, smokestack};
use crate::session::Activity;
use crate::session::stacked::log;
use crate::session::tests::Driven;
use crate::session::{Intent, Ms, News, Session, Tip};
use crate::words::{stacked as words, t};

/// A person's time for a turn in which they have something to decide.
const DECISION: Ms = 5_000;

#[derive(Default)]
struct Sitting {
    length: Ms,
    rounds: usize,
    decisions: usize,
    /// The moves that the person made in those turns.
    moves: usize,
    longest_wait: Ms,
    /// The rivals' turns with a build or a block, and how many of them the table paused on.
    plays: usize,
    plays_paused_on: usize,
}

/// A game at the default settings against `normal` bots, for a person who plays like one.
fn sit_through(options: Options, number: u64) -> Sitting {
    let bots = if options == Options::DUEL { 1 } else { 3 };
    let mut session = begin(deal::<State>(options, number, with_auto(seated(1, bots))));
    let mut sitting = Sitting::default();
    while !session.is_over() {
        let (since, known) = (session.now(), session.referee.events().len());
        // How many events there had been at each pause.
        let mut pauses = Vec::new();
        while let Some(wake) = session.next_wake() {
            pauses.extend((wake > session.now()).then(|| session.referee.events().len()));
            session.advance(wake);
        }
        let (news, events) = (session.take_news(), &session.referee.events()[known..]);
        assert_eq!(Vec::from_iter(news.iter().flat_map(News::events).copied()), events);
        sitting.longest_wait = sitting.longest_wait.max(session.now() - since);
        pauses.push(known + events.len());

        let mut start = known;
        for turn in log::turns(events) {
            if turn.iter().any(|event| matches!(event, Event::Built { .. } | Event::Blocked { .. }))
            {
                let is_within = |&pause: &usize| start < pause && pause <= start + turn.len();
                sitting.plays += 1;
                sitting.plays_paused_on += usize::from(pauses.iter().any(is_within));
            }
            start += turn.len();
        }
        if !session.is_over() {
            assert!(news.contains(&News::YourTurn));
            check_meanwhile(&session, events);
            sitting.decisions += 1;
            session.wait(DECISION);
            sitting.moves += session.take_turn(Level::Normal);
            session.take_news();
        }
    }
    let draws = |event: &&Event| matches!(event, Event::TurnEnded { seat: 0 });
    Sitting {
        length: session.now(),
        rounds: session.referee.events().iter().filter(draws).count(),
        ..sitting
    }
}

/// After a round or more, a line counts the turns and ends with the last play.
fn check_meanwhile(session: &Session<State>, events: &[Event]) {
    let is_whole = |turn: &&[Event]| matches!(turn, [.., Event::TurnEnded { .. }]);
    let turns: Vec<_> = log::turns(events).filter(is_whole).collect();
    let wanted = (turns.len() >= session.game().seats()).then(|| turns.concat());
    assert_eq!(session.screen().meanwhile, wanted);
    if let Some(events) = wanted {
        let line = words::meanwhile(&events, &session.names());
        assert!(line.starts_with(&format!("{} turns went by", turns.len())), "{line}");
        let is_play = |event: &Event| matches!(event, Event::Built { .. } | Event::Blocked { .. });
        assert_eq!(line.contains("nothing played"), !events.iter().any(is_play), "{line}");
    }
}

fn sittings(options: Options, games: u64) -> Vec<Sitting> {
    (0..games).map(|number| sit_through(options, number)).collect()
}

fn median_of<T: Ord>(sittings: &[Sitting], measure: fn(&Sitting) -> T) -> T {
    median(sittings.iter().map(measure).collect())
}

#[test]
fn the_next_decision_comes_within_three_seconds_and_most_plays_are_paused_on() {
    for &(id, options) in Options::PRESETS {
        let sittings = sittings(options, 30);
        assert!(sittings.iter().all(|sitting| sitting.longest_wait <= 3_000), "{id}");
        let sum = |measure: fn(&Sitting) -> usize| sittings.iter().map(measure).sum::<usize>();
        assert!(sum(|it| it.plays_paused_on) * 10 >= sum(|it| it.plays) * 9, "{id}");
    }
}

#[test]
fn a_classic_game_takes_two_minutes_and_a_sprint_three_at_most() {
    for (options, limit) in [(Options::CLASSIC, 120_000), (Options::SPRINT, 180_000)] {
        let sittings = sittings(options, 101);
        let length = median_of(&sittings, |it| it.length);
        assert!(length <= limit && median_of(&sittings, |it| it.decisions) <= 30, "{length} ms");
    }
}

/// The figures in docs/figures.md: run with `--ignored --nocapture`.
#[test]
#[ignore = "a measurement"]
fn lengths_against_bots() {
    for &(id, options) in Options::PRESETS {
        let sittings = sittings(options, 1_000);
        let sum = |measure: fn(&Sitting) -> usize| sittings.iter().map(measure).sum::<usize>();
        let longest_wait = sittings.iter().map(|it| it.longest_wait).max().unwrap();
        println!(
            "{id}: medians of {} s, {} rounds and {} decisions of {} moves in all; longest wait {longest_wait} ms; paused on {} of {} plays",
            median_of(&sittings, |it| it.length / 1_000),
            median_of(&sittings, |it| it.rounds),
            median_of(&sittings, |it| it.decisions),
            median_of(&sittings, |it| it.moves),
            sum(|it| it.plays_paused_on),
            sum(|it| it.plays),
        );
        assert!(longest_wait <= 3_000);
    }
}

#[test]
fn with_auto_play_off_every_turn_is_the_player_s() {
    let mut session = begin(deal::<State>(Options::CLASSIC, 0, with_auto(seated(1, 3))));
    session.ask(Intent::ToggleFastForward);
    for _ in 0..20 {
        session.settle();
        assert!(session.hand().can_draw && session.screen().meanwhile.is_none());
        assert_eq!(
            session.since_turn_of(0).iter().find(|&&event| log::mover(event) == Some(0)),
            None
        );
        session.take_turn(Level::Normal);
    }
}

/// The ids of the tips so far, in order.
fn tips<G: Tested>(mut session: Session<G>) -> Vec<&'static str> {
    let tip = |news| if let News::Tip(Tip(id)) = news { Some(id) } else { None };
    let mut tips: Vec<_> = session.take_news().into_iter().filter_map(tip).collect();
    tips.sort_unstable();
    assert!(tips.iter().all(|&id| t!(id).ends_with('.')));
    tips
}

#[test]
fn each_tip_comes_up_once_in_a_game() {
    let mut session = begin(deal::<State>(Options::LIVELY, 1, with_auto(seated(1, 3))));
    session.play_to_end();
    let is_block = |event: &&Event| matches!(event, Event::Blocked { .. });
    assert!(session.referee.events().iter().filter(is_block).count() > 1);
    assert_eq!(tips(session), ["tip-block", "tip-fast-forward", "tip-take"]);

    let mut session = begin(deal::<smokestack::State>(Default::default(), 1, seated(1, 3)));
    for action in [Action::Sweep, Action::Replenish, Action::Sweep, Action::Replenish] {
        session.perform(0, action);
    }
    assert_eq!(session.played().moves().len(), 4);
    session.wait(3_600_000);
    assert_eq!(tips(session), ["tip-mad-grab", "tip-replenish", "tip-sweep"]);
}
