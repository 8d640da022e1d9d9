use super::Arrival;
use super::turn::MAX_TURN_LINK;
use crate::players::{Level, Player};
use crate::record::link::tests::assert_chat_proof;
use crate::record::{About, Challenge, Mode, Record};
use crate::rules::playout::random_game;
use crate::rules::stacked::Options;
use crate::rules::{Game, smokestack, stacked};
use crate::session::tests::{self, Driven, Relay, Tested, begin, median, read_link};
use crate::session::{History, Intent, Session};
use crate::words::game::challenge;

const NAMES: [&str; 4] = ["Alexandra", "Bartholomew", "Chloé-Marie", "Dmitri Petrov"];
const TURNS: smokestack::Options =
    smokestack::Options { jokers: true, turns: true, ..smokestack::Options::ORIGINAL };

fn deal<G: Game>(options: G::Options, number: u64, bots: usize, auto: bool) -> Record<G> {
    let mut players = NAMES.map(|name| Player { auto, ..Player::person(name) }).to_vec();
    players[4 - bots..].fill(Player::bot(0, Level::Normal));
    tests::deal(options, number, About { players, mode: Mode::Link, ..About::default() })
}

/// Plays one turn of the person to move, and whatever then plays itself.
fn take_turn<G: Tested>(session: &mut Session<G>) {
    session.settle();
    session.ask(Intent::LiftCurtain);
    session.take_turn(Level::Normal);
    session.settle();
}

/// Plays a game with a device for each person, and holds it against the same moves on one table.
/// Returns the links that were sent, the last with the result.
fn play_by_links<G: Tested>(record: Record<G>) -> Vec<String> {
    let (mut whole, mut relay) = (History::new(record.clone()), Relay::new(record));
    relay.session.settle();
    loop {
        let played = relay.session.played();
        let known = whole.record().moves_made() - played.about.skipped;
        for &mv in played.moves()[known..].iter() {
            _ = whole.play(mv).unwrap();
        }
        let Some(seat) = relay.send() else { break };
        let history = relay.session.history().unwrap();
        assert_eq!(history.playing(), None);
        let (recap, truth) = (history.recap(seat), whole.recap(seat));
        assert!(if recap.is_cut { !recap.events.is_empty() } else { recap == truth });

        relay.take_up();
        whole.take_up_turn();
        assert_eq!(relay.session.about().sender(), Some(seat));
        relay.session.take_turn(Level::Yardstick);
        relay.session.settle();
    }
    let end = relay.deliver(usize::from(relay.holder == 0));
    assert_eq!(end.now().write_position(), whole.game().write_position());
    assert!(end.now().is_over() && end.now().winners() == whole.game().winners());
    assert!(relay.links.iter().all(|link| link.len() - 1 <= MAX_TURN_LINK));
    relay.links
}

#[test]
fn whole_games_are_played_by_links() {
    for number in 0..6 {
        let (bots, auto) = (number as usize % 3, number < 3);
        play_by_links(deal::<stacked::State>(Options::CLASSIC, number, bots, auto));
        play_by_links(deal::<stacked::State>(Options::BRISK, number, bots, auto));
        play_by_links(deal::<smokestack::State>(TURNS, number, bots, auto));
    }
}

/// The median number of links, and the number that nine games in ten stay within.
fn links_for_four(options: Options, auto: bool, games: usize) -> (usize, usize) {
    let count =
        |number| play_by_links(deal::<stacked::State>(options, number as u64, 0, auto)).len();
    let mut counts: Vec<_> = (0..games).map(count).collect();
    counts.sort_unstable();
    (median(counts.clone()), counts[games * 9 / 10])
}

#[test]
fn skipping_idle_turns_saves_most_links() {
    let [with, without] = [true, false].map(|auto| links_for_four(Options::CLASSIC, auto, 7).0);
    assert!(with * 3 < without, "{with} links against {without}");
}

/// The figures in docs/figures.md: run with `--ignored --nocapture`.
#[test]
#[ignore = "a measurement"]
fn handovers_for_four_people() {
    for (name, options) in
        [("Classic", Options::CLASSIC), ("Brisk", Options::BRISK), ("Sprint", Options::SPRINT)]
    {
        let [with, without] = [true, false].map(|auto| links_for_four(options, auto, 200));
        println!(
            "{name}, the median and nine in ten: {with:?} skipping idle turns, {without:?} not"
        );
        assert!(with.0 <= 50);
    }
}

fn positions_go_to_turn_links_and_back<G: Tested>(games: usize) {
    let by_turns = (0..).map(random_game::<G>).filter(|game| game.start().to_move().is_some());
    for game in by_turns.take(games) {
        let mut about = deal::<G>(Default::default(), 0, 0, true).about;
        about.players.resize(game.start().seats(), Player::bot(0, Level::Easy));
        let mut history = History::new(Record::new(*game.start(), about));
        for &mv in game.moves() {
            if history.playing().is_none() {
                history.take_up_turn();
            }
            history.play(mv).unwrap();
            let text = history.turn_link();
            assert_chat_proof(&text);
            assert!(text.len() - 1 <= MAX_TURN_LINK);
            let (sent, received) = (history.record(), read_link::<G>(&text));
            assert_eq!(received.now().write_position(), sent.now().write_position());
            assert_eq!(received.now().seed(), sent.now().seed());
            assert_eq!(received.moves_made(), sent.moves_made());
            assert_eq!(received.about.players, sent.about.players);
        }
    }
}

#[test]
fn every_position_of_random_games_goes_to_a_turn_link_and_back() {
    positions_go_to_turn_links_and_back::<stacked::State>(3);
    positions_go_to_turn_links_and_back::<smokestack::State>(20);
}

#[test]
fn the_longest_names_still_leave_room_for_a_recap() {
    for (name, limit) in [("W", MAX_TURN_LINK), ("🎲", 1000)] {
        let mut record = deal::<stacked::State>(Options::BRISK, 5, 0, false);
        record.about.players.fill(Player::person(&name.repeat(99)));
        let mut session = begin(record);
        for _ in 0..20 {
            take_turn(&mut session);
        }
        let (sent, seat) = (session.history().unwrap(), session.to_move().unwrap());
        let text = sent.turn_link();
        assert!(text.len() <= limit);
        assert_eq!(History::new(read_link(&text)).recap(seat), sent.recap(seat));
    }
}

#[test]
fn only_the_turns_of_those_who_agreed_play_themselves() {
    let mut session = begin(deal::<stacked::State>(Options::CLASSIC, 2, 0, false));
    session.ask(Intent::SetAuto(1, true));
    session.settle();
    let mut asked = [0; 4];
    for _ in 0..120 {
        asked[session.to_move().unwrap()] += 1;
        take_turn(&mut session);
    }
    assert!(asked[0] > 30 && asked[2] > 30 && asked[3] > 30 && asked[1] < 15, "{asked:?}");
}

#[test]
fn a_link_is_placed_against_what_the_device_has_seen() {
    let mut session = begin(deal::<stacked::State>(Options::BRISK, 9, 0, false));
    let mut turns = Vec::new();
    for _ in 0..12 {
        take_turn(&mut session);
        let link = read_link::<stacked::State>(&session.history().unwrap().turn_link());
        turns.push((session.played().clone(), link));
    }
    let (saved, link) = (|turn: usize| &turns[turn].0, |turn: usize| &turns[turn].1);
    let joins_as = |link: &Record<_>, saved: &Record<_>, arrival, wanted: &Record<_>| {
        let (mut record, mut wanted) = (link.clone(), wanted.clone());
        // The device stays its owner's.
        wanted.about.own_seat = saved.about.own_seat;
        assert_eq!((record.join(saved.clone()), record), (arrival, wanted));
    };
    joins_as(link(8), saved(5), Arrival::Joins, saved(8));
    joins_as(link(8), saved(8), Arrival::Joins, saved(8));
    joins_as(link(11), saved(1), Arrival::Begins, link(11));
    joins_as(link(7), saved(8), Arrival::Old, link(7));

    let mut other = saved(7).clone();
    while other.now().to_move() == saved(7).now().to_move() {
        other.extend(&other.now().legal().moves().split_off(other.now().legal().moves().len() - 1));
    }
    joins_as(link(10), &other, Arrival::Forked, link(10));
}

#[test]
fn a_challenge_is_the_same_deal_and_bots_with_a_result_to_beat() {
    let mut session = begin(tests::deal::<stacked::State>(Options::BRISK, 4, tests::seated(1, 3)));
    take_turn(&mut session);
    let of =
        |won, score, length| Challenge { name: "Ann".into(), won, score, length, assisted: false };
    let friend = read_link::<stacked::State>(&session.played().challenge_link(of(true, 13, 39)));
    assert_eq!(friend.now(), session.played().start());
    assert_eq!(friend.about.players[1..], session.about().players[1..]);
    assert_eq!((friend.about.id, friend.about.challenge), (0, Some(of(true, 13, 39))));

    let ranked = [of(false, 5, 10), of(false, 12, 90), of(true, 13, 40), of(true, 13, 39)];
    for pair in ranked.windows(2) {
        assert!(pair[1].compare::<stacked::State>(&pair[0]).is_gt());
        assert!(pair[0].compare::<stacked::State>(&pair[1]).is_lt());
    }
    assert_eq!(challenge::<stacked::State>(&ranked[3]), "Ann won in 39 turns.");
}
