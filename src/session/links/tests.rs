use super::ByLink;
use super::turn::MAX_TURN_LINK;
use crate::players::{Level, Player, Reaction};
use crate::record::link::tests::assert_chat_proof;
use crate::record::{About, Arrival, Call, Challenge, Mode, Record};
use crate::rules::playout::random_game;
use crate::rules::stacked::Options;
use crate::rules::{Game, smokestack, stacked};
use crate::session::tests::{self, Driven, Relay, Tested, begin, median, read_link};
use crate::session::{Activity, History, Intent, Overlay};
use crate::words::game::{Names, challenge, headline};

const NAMES: [&str; 4] = ["Alexandra", "Bartholomew", "Chloé-Marie", "Dmitri Petrov"];
const TURNS: smokestack::Options =
    smokestack::Options { jokers: true, turns: true, ..smokestack::Options::ORIGINAL };

fn deal<G: Game>(options: G::Options, number: u64, bots: usize, auto: bool) -> Record<G> {
    let mut players = NAMES.map(|name| Player { auto, ..Player::person(name) }).to_vec();
    players[4 - bots..].fill(Player::bot(0, Level::Normal));
    tests::deal(options, number, About { players, mode: Mode::Link, ..About::default() })
}

/// Plays some turns, and returns each one's record as it was left, with its link.
fn take_turns<G: Tested>(relay: &mut Relay<G>, count: usize) -> Vec<(Record<G>, Record<G>)> {
    let turn = |_| {
        relay.send();
        relay.game.take_turn(Level::Normal, 0);
        (relay.game.record().clone(), read_link(&relay.game.link()))
    };
    (0..count).map(turn).collect()
}

/// Plays a game with a device for each person, and holds it against the same moves on one table.
/// Returns the links that were sent, the last with the result.
fn play_by_links<G: Tested>(record: Record<G>) -> Vec<String> {
    let (mut whole, mut relay) = (History::new(record.clone()), Relay::new(record));
    let mut last_seen = [0; 4];
    loop {
        let played = relay.game.record();
        for &mv in &played.moves()[whole.record().moves_made() - played.about.skipped..] {
            whole.play(mv).unwrap();
        }
        let sender = relay.holder;
        let Some(seat) = relay.send() else { break };
        // The table starts where the person's last turn ended, or as near to that as the link reaches.
        let shown = relay.game.session().played();
        assert!(seat == sender || shown.moves_made() == last_seen[seat].max(shown.about.skipped));
        relay.game.settle();
        assert_eq!(relay.game.session().game().write_position(), whole.game().write_position());
        let turns = relay.game.record().about.turns();
        while relay.game.record().about.turns() == turns {
            relay.game.take_step(Level::Yardstick, 0);
        }
        last_seen[seat] = relay.game.session().played().moves_made();
        assert_eq!(relay.game.record().about.sender(), Some(seat));
    }
    let end = relay.deliver(relay.game.record().about.friends()[0]);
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
            let (seat, made) = (history.game().to_move().unwrap(), history.record().moves_made());
            history.about_mut().players[seat].seen = Some(made);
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
        let mut relay = Relay::new(record);
        take_turns(&mut relay, 20);
        let (sent, text) = (History::new(relay.game.record().clone()), relay.game.link());
        let (received, seat) =
            (History::new(read_link::<stacked::State>(&text)), sent.game().to_move().unwrap());
        assert!(text.len() <= limit);
        assert_eq!(
            received.events_from(received.end_of_last_turn(seat)),
            sent.events_from(sent.end_of_last_turn(seat))
        );
    }
}

#[test]
fn only_the_turns_of_those_who_agreed_play_themselves() {
    let mut record = deal::<stacked::State>(Options::CLASSIC, 2, 0, false);
    record.about.players[1].auto = true;
    let turns = take_turns(&mut Relay::new(record), 120);
    let sender = |record: &Record<_>| record.about.players[record.about.owner()].name.clone();
    let asked = NAMES.map(|name| turns.iter().filter(|(record, _)| sender(record) == name).count());
    assert!(
        asked[0] > 30 && asked[2] > 30 && asked[3] > 30 && (1..15).contains(&asked[1]),
        "{asked:?}"
    );
}

#[test]
fn a_link_is_placed_against_what_the_device_has_seen() {
    let turns =
        take_turns(&mut Relay::new(deal::<stacked::State>(Options::BRISK, 9, 0, false)), 12);
    let (saved, link) = (|turn: usize| &turns[turn].0, |turn: usize| &turns[turn].1);
    let joins_as = |link: &Record<_>,
                    saved: &Record<stacked::State>,
                    arrival,
                    wanted: &Record<stacked::State>| {
        let mut record = saved.clone();
        assert_eq!((record.take_up(link), record.stage()), (arrival, wanted.stage()));
        // The device stays its owner's, and keeps what it had seen.
        assert_eq!(record.about.own_seat, saved.about.own_seat);
        assert_eq!(record.about.skipped == saved.about.skipped, arrival != Arrival::Begins);
    };
    joins_as(link(8), saved(5), Arrival::Later, saved(8));
    joins_as(link(8), saved(8), Arrival::Same, saved(8));
    joins_as(link(11), saved(1), Arrival::Begins, link(11));
    joins_as(link(7), saved(8), Arrival::Old, saved(8));

    let mut other = saved(7).clone();
    while other.now().to_move() == saved(7).now().to_move() {
        other.extend(&other.now().legal().moves().split_off(other.now().legal().moves().len() - 1));
    }
    joins_as(link(10), &other, Arrival::Forked, link(10));
}

#[test]
fn the_sender_plays_first_and_by_hand_and_so_does_the_friend() {
    for number in 0..40 {
        let mut relay = Relay::new(deal::<stacked::State>(Options::CLASSIC, number, 2, true));
        for name in [NAMES[0], NAMES[1]] {
            let seat = relay.send().unwrap();
            let made = relay.game.record().moves_made();
            relay.game.settle();
            let record = relay.game.record();
            assert_eq!((&record.about.players[seat].name[..], record.moves_made()), (name, made));
            assert_eq!(record.about.call(record.to_move()), Some(Call::Turn));
            relay.game.take_turn(Level::Normal, 0);
        }
    }
}

#[test]
fn a_turn_that_has_ended_is_saved_with_all_that_plays_itself_and_cannot_be_undone() {
    let mut relay = Relay::new(deal::<stacked::State>(Options::BRISK, 3, 2, false));
    for _ in 0..12 {
        relay.send();
        let turns = relay.game.record().about.turns();
        while relay.game.record().about.turns() == turns {
            relay.game.take_step(Level::Normal, 0);
        }
        let mut saved = None;
        relay.game.save(&mut |record| saved = Some(record.clone()));
        assert!(!saved.as_ref().unwrap().awaits_nobody());
        relay.game.settle();
        relay.game.ask(Intent::Undo);
        assert_eq!(
            (Some(relay.game.record()), relay.game.screen().common.tools.undo),
            (saved.as_ref(), Some(false))
        );
    }
}

#[test]
fn a_reaction_goes_with_one_turn() {
    let mut relay = Relay::new(deal::<stacked::State>(Options::BRISK, 3, 2, false));
    take_turns(&mut relay, 1);
    let sender = relay.holder;
    relay.game.react(Reaction::Oops);
    relay.send();
    assert_eq!(relay.game.reactions(), [(sender, Reaction::Oops)]);
    take_turns(&mut relay, 2);
    relay.send();
    assert_eq!(relay.game.reactions(), []);
}

#[test]
fn of_two_the_other_wins_a_resigned_game_and_among_more_a_bot_plays_on() {
    let mut relay = Relay::new(deal::<stacked::State>(Options::BRISK, 3, 1, false));
    take_turns(&mut relay, 3);
    let first = relay.send().unwrap();
    relay.game.ask(Intent::Resign);
    assert!(!relay.game.record().is_finished() && !relay.game.screen().common.tools.resign);
    for _ in 0..4 {
        assert_ne!(relay.send(), Some(first));
        relay.game.take_turn(Level::Normal, 0);
    }

    let (last, link) = (relay.game.record().to_move().unwrap(), relay.game.link());
    relay.game.ask(Intent::Resign);
    assert_eq!(relay.game.screen().common.overlay, Overlay::Result);
    let mut theirs = read_link::<stacked::State>(&link);
    theirs.about.sit_down(last);
    theirs.take_up(&read_link(&relay.game.link()));
    assert_eq!(
        (Vec::from_iter(theirs.winners().iter()), theirs.about.call(None)),
        (vec![last], Some(Call::Result))
    );
    assert!(
        headline(&theirs, &Names::new(&theirs.about.players, Some(last))).starts_with("You win")
    );
    let mut game = ByLink::opened(theirs, 0);
    game.settle();
    assert_eq!(game.record().about.call(None), None);
}

#[test]
fn a_challenge_is_the_same_deal_and_bots_with_a_result_to_beat() {
    let mut session = begin(tests::deal::<stacked::State>(Options::BRISK, 4, tests::seated(1, 3)));
    session.settle();
    session.take_turn(Level::Normal);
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
