//! Whose game it is: looking changes nothing, and a device, a match and a challenge keep to their players.

use super::{Relay, Tested, begin, deal, read_link, reopen, seated, with_auto};
use crate::cards::Shuffler;
use crate::players::{Level, Player, Speed};
use crate::progress::Outcome;
use crate::record::{About, AnyRecord, Arrival, Challenge, Mode, Record, Series};
use crate::rules::{Game, smokestack, stacked};
use crate::session::Activity;
use crate::session::links::ByLink;
use crate::session::replay::{Playback, Replay, Whereabouts};
use crate::session::tests::Driven;
use crate::session::{Intent, Overlay, Session, next_game};
use crate::words::game::{challenge, note};

const SPRINT: stacked::Options = stacked::Options::SPRINT;
const REAL_TIME: smokestack::Options = smokestack::Options::ORIGINAL;
const TURNS: smokestack::Options = smokestack::Options { turns: true, ..REAL_TIME };

fn by_link(people: usize) -> About {
    About { mode: Mode::Link, ..with_auto(seated(people, 0)) }
}

fn play_by_links<G: Tested>(record: Record<G>) -> Relay<G> {
    let mut relay = Relay::new(record);
    while relay.send().is_some() {
        relay.game.take_turn(Level::Normal, 0);
    }
    relay
}

/// What each of two people's devices holds once the result has been sent.
fn results<G: Tested>(mut relay: Relay<G>) -> Vec<Record<G>> {
    let last = relay.holder;
    let on_device = |seat| {
        relay.holder = last;
        if seat == last { relay.game.record().clone() } else { relay.deliver(seat) }
    };
    (0..2).map(on_device).collect()
}

fn won_in(length: u32) -> Challenge {
    Challenge { name: "Ann".into(), won: true, score: 7, length, assisted: false }
}

fn looking_changes_nothing<G: Tested>(record: &Record<G>) {
    let (mut session, dice) = (reopen(record, 0), &mut Shuffler::new(0));
    let result = session.screen();
    assert_eq!(result.common.overlay, Overlay::Result);
    let intents = [
        Intent::Hint,
        Intent::Undo,
        Intent::ToggleFastForward,
        Intent::StopFastForward,
        Intent::SetAuto(0, false),
        Intent::TogglePause,
        Intent::LiftCurtain,
        Intent::Resign,
        Intent::Pause,
    ];
    for intent in intents {
        session.ask(intent);
        session.touch(G::random_input(&result.table, dice));
        session.wait(20_000);
        assert_eq!((session.saves(), session.screen()), (Vec::new(), result.clone()));
    }
}

#[test]
fn opening_a_finished_game_changes_nothing() {
    let mut session = begin(deal::<stacked::State>(SPRINT, 1, with_auto(seated(1, 3))));
    session.play_to_end();
    looking_changes_nothing(session.played());

    let about = About { series: Some(Series::new(3, 4)), ..seated(1, 3) };
    let mut session = begin(deal::<smokestack::State>(REAL_TIME, 1, about));
    session.wait(3_600_000);
    looking_changes_nothing(session.played());
}

#[test]
fn a_resigned_game_gets_no_more_moves() {
    let hands = ["AS AH 5D 5C", "AD AC 9S 9H"];
    let state = smokestack::tests::game(REAL_TIME, &hands, "5S 5H 9D 9C", "", false);
    let mut session = begin(super::after(state, seated(1, 1), &["3000 0 madgrab"]));
    session.ask(Intent::Resign);
    let resigned = session.played().clone();
    session.wait(20_000);
    session.ask(Intent::Pause);
    assert!(resigned.about.resigned && session.played() == &resigned);
    looking_changes_nothing(&resigned);
}

#[test]
fn playing_again_by_link_keeps_each_device_its_owner_s_and_deals_one_game() {
    for number in 0..6 {
        let results = results(play_by_links(deal::<stacked::State>(SPRINT, number, by_link(2))));
        let again: Vec<_> = results.iter().map(|record| next_game(record).unwrap()).collect();
        assert_eq!((again[0].about.id, again[0].start()), (again[1].about.id, again[1].start()));
        assert_ne!(
            (again[0].about.id, again[0].start()),
            (results[0].about.id, results[0].start())
        );
        for (seat, record) in again.into_iter().enumerate() {
            let game = ByLink::opened(record, 0);
            let (screen, is_first) = (game.screen(), game.record().to_move() == Some(seat));
            assert_eq!(
                (screen.common.you, screen.common.awaited.is_none()),
                (Some(seat), is_first)
            );
            let has_won = results[seat].winners().contains(seat);
            assert_eq!(screen.common.about.players[seat].post.wins, u16::from(has_won));
        }
    }
}

#[test]
fn two_people_in_a_match_by_link_start_the_same_next_game() {
    let about = About { series: Some(Series::new(3, 2)), ..by_link(2) };
    let results = results(play_by_links(deal::<smokestack::State>(TURNS, 1, about)));
    let [one, mut other] = [0, 1].map(|seat| next_game(&results[seat]).unwrap());
    assert_eq!((one.about.own_seat, other.about.own_seat.replace(0)), (Some(0), Some(1)));
    assert_eq!(one, other);
    assert_eq!(one.about.series, Some(Series::new(3, 2).after(results[0].now())));
}

#[test]
fn a_player_with_a_bot_s_name_is_the_only_one_of_it_in_a_challenge() {
    let link = deal::<stacked::State>(SPRINT, 1, seated(1, 3)).challenge_link(won_in(9));
    let players =
        read_link::<stacked::State>(&link).accept_challenge(Player::person("Cleo")).about.players;
    let cleos: Vec<_> = players.iter().filter(|player| player.name == "Cleo").collect();
    assert_eq!(cleos, [&Player::person("Cleo")]);
}

#[test]
fn a_challenge_s_bots_keep_the_challenger_s_speed() {
    let watch = |record, speed| {
        let mut session = Session::<smokestack::State>::local(record, true, 0);
        session.preferences.speed = speed;
        session.wait(60_000);
        session.played().clone()
    };
    let theirs = watch(deal(REAL_TIME, 1, seated(1, 3)), Speed::Quick);
    let mine = read_link(&theirs.challenge_link(won_in(9))).accept_challenge(Player::person("Jo"));
    assert!(theirs.moves().len() > 10);
    for speed in Speed::ALL {
        assert_eq!(watch(mine.clone(), speed).moves(), theirs.moves());
    }
}

#[test]
fn a_challenge_that_was_played_with_a_hint_is_marked() {
    let link = deal::<stacked::State>(SPRINT, 1, seated(1, 3)).challenge_link(won_in(9));
    let mut session =
        begin(read_link::<stacked::State>(&link).accept_challenge(Player::person("Jo")));
    session.settle();
    session.ask(Intent::Hint);
    session.play_to_end();
    assert!(note(&session.screen().common).ends_with("assisted"));
    let Outcome { assisted, .. } =
        Outcome::of(&AnyRecord::from(session.played().clone()), 0, 0).unwrap();
    let back = session.played().challenge_link(Challenge { assisted, ..won_in(9) });
    let told = |link| {
        challenge::<stacked::State>(&read_link::<stacked::State>(link).about.challenge.unwrap())
    };
    assert!(told(&back).len() > told(&link).len(), "{}", told(&back));
}

#[test]
fn a_challenge_that_is_opened_again_is_the_same_game() {
    let id = |length, name| {
        let link = deal::<stacked::State>(SPRINT, 1, seated(1, 3)).challenge_link(won_in(length));
        read_link::<stacked::State>(&link).accept_challenge(Player::person(name)).about.id
    };
    assert_eq!(id(9, "Jo"), id(9, "Joanna"));
    assert_ne!(id(9, "Jo"), id(10, "Jo"));
}

#[test]
fn the_shared_replay_of_a_game_by_link_says_where_it_starts() {
    let relay = play_by_links(deal::<stacked::State>(stacked::Options::CLASSIC, 1, by_link(4)));
    let (made, result) = (relay.game.record().moves_made(), relay.game.link());
    let link = AnyRecord::from(read_link::<stacked::State>(&result)).to_link();
    let shared = read_link::<stacked::State>(&link);
    assert!(shared.about.skipped > 0);
    let start = Whereabouts::Move { at: made - shared.moves().len(), of: made };
    assert_eq!(Playback::new(Replay::of(&[shared]).unwrap(), None, 0).playhead().place, start);
}

#[test]
fn one_s_own_link_changes_nothing_after_a_draw_and_is_old_after_the_turn() {
    let about = About { mode: Mode::Link, ..seated(2, 0) };
    let mut relay = Relay::new(deal::<stacked::State>(SPRINT, 1, about));
    for _ in 0..3 {
        relay.send();
        relay.game.take_turn(Level::Normal, 0);
    }
    let seat = relay.send().unwrap();
    let link = read_link::<stacked::State>(relay.links.last().unwrap());
    relay.game.skip();
    relay.game.perform(seat, stacked::Move::Draw);
    let mut saved = relay.game.record().clone();
    assert_eq!((saved.take_up(&link), &saved), (Arrival::Same, relay.game.record()));
    assert!(!ByLink::opened(saved, 0).is_catching_up());
    relay.game.take_turn(Level::Normal, 0);
    assert_eq!(relay.game.record().clone().take_up(&link), Arrival::Old);
}

#[test]
fn a_copy_stays_marked_whichever_way_its_next_link_arrives() {
    let dealt = deal::<stacked::State>(stacked::Options::CLASSIC, 1, by_link(4));
    let (mut copy, links) =
        (Relay::new(dealt.clone()).game.record().clone(), play_by_links(dealt).links);
    copy.about.copy = true;
    for (text, arrival) in [(&links[0], Arrival::Later), (&links[links.len() - 1], Arrival::Begins)]
    {
        let mut saved = copy.clone();
        assert_eq!((saved.take_up(&read_link(text)), saved.about.copy), (arrival, true));
    }
}
