//! Analyses of both games, and moves that are tried in a replay.

use crate::coach::{CLEARLY, hint};
use crate::lab::Series;
use crate::players::{Level, Player};
use crate::progress::ladder;
use crate::puzzles::PuzzleRules;
use crate::session::replay::{Playback, Replay, Sign, Study, Transport};

use crate::record::{About, Record, Written};
use crate::rules::playout::random_game;
use crate::rules::smokestack::tests::game;

use crate::rules::{Game, GameKind, smokestack, stacked};
use crate::session::Activity;
use crate::session::stacked::{MOST_LAPSES, Review};
use crate::session::tests::{Driven, begin, deal, seated, with_auto};
use crate::words::game::Names;
use crate::words::review::StudyWords;

/// A Duel in which a person, in seat 0, has played as `level` does.
fn duel(level: Level, seed: u64) -> Replay<stacked::State> {
    let bots = vec![Some(level), Some(Level::Normal)];
    let series =
        Series { setup: ladder::setup(GameKind::Stacked), bots, seed, yardstick_speed: false };
    let mut record: Record<stacked::State> = series.play(0).of_game().unwrap();
    record.about.players[0] = Player::person("Mo");
    Replay::of(&[record]).unwrap()
}

#[test]
fn the_costliest_lapses_are_marked_and_can_be_tried_again() {
    let replay = duel(Level::Lotte, 3);
    let (review, me) = (replay.study(0), Player::person("Mo"));
    let worst = review.worst_lapses(None);
    assert!((2..=MOST_LAPSES).contains(&worst.len()) && worst.is_sorted());
    let costliest = review.analysis.decisions.iter().max_by(|a, b| a.loss().total_cmp(&b.loss()));
    assert!(worst.contains(&costliest.unwrap().index));
    let timeline = replay.timeline.analysed(0, review.marks(), review.chances());
    assert!(timeline.moments.is_sorted_by_key(|it| it.position));
    for lapse in review.lapses.iter().filter(|it| worst.contains(&it.position)) {
        let (puzzle, _) = replay.second_chance(lapse.position, me.clone()).unwrap();
        let verdict = |mv| PuzzleRules::verdict(&puzzle.after(mv).unwrap());
        assert_eq!(
            [replay.move_at(lapse.position).unwrap(), lapse.better].map(verdict),
            [Some(false), Some(true)]
        );
        assert_eq!(
            timeline.mark_near(timeline.time_of(lapse.position) + 9, 10),
            Some(lapse.position)
        );
        assert_eq!(timeline.moment_after(lapse.position - 1), lapse.position);
    }
    assert_eq!(replay.second_chance(usize::MAX, me), None);
    let kind = Review::costliest_kind([&review].into_iter());
    assert!(kind.is_some() && !review.worst_lapses(kind).is_empty());
}

#[test]
fn the_expert_has_finds_and_no_lapse_and_its_graph_ends_at_the_result() {
    for seed in 0..4 {
        let replay = duel(Level::Edith, seed);
        let (review, end) = (replay.study(0), replay.timeline.last());
        let has_won = replay.game_at(end).winners().contains(0);
        assert!(!review.finds.is_empty() && review.analysis.accuracy() > Some(90));
        assert!(review.lapses.iter().all(|it| replay.move_at(it.position).unwrap().starts_turn()));
        assert_eq!(review.chances().last(), Some(&(end, f32::from(has_won))));
        let [before, after] = review.turn.unwrap().chances;
        let swing = after - before;
        assert!(swing.abs() > CLEARLY && (swing > 0.0) == has_won);
    }
}

#[test]
fn what_fast_forward_played_is_not_held_against_the_player() {
    let mut replay = duel(Level::Normal, 1);
    let by_hand = replay.study(0);
    replay.about.players[0].auto = true;
    let review = replay.study(0);
    assert!((1..by_hand.analysis.decisions.len()).contains(&review.analysis.decisions.len()));
    assert_eq!(review.chances(), by_hand.chances());
}

#[test]
fn following_every_hint_is_no_lapse_though_fast_forward_plays_in_between() {
    for number in 0..6 {
        let mut session =
            begin(deal::<stacked::State>(stacked::Options::DUEL, number, with_auto(seated(1, 1))));
        session.settle();
        while let Some(hint) = hint(&session.game().view(0)) {
            session.try_action(0, hint.mv, &mut |_, _| true);
            session.settle();
        }
        let review = Replay::of(&[session.played().clone()]).unwrap().study(0);
        assert!(
            review.lapses.is_empty() && !review.analysis.decisions.is_empty(),
            "{:?}",
            review.lapses
        );
    }
}

#[test]
fn a_move_that_is_tried_is_answered_and_one_step_leads_back() {
    let replay = duel(Level::Lotte, 3);
    let lapse = replay.study(0).lapses[0];
    let mut playback = Playback::new(replay.clone(), Some(0), 0);
    let on_table =
        |playback: &Playback<stacked::State>| *playback.session().history().unwrap().game();
    playback.transport(Transport::GoTo(lapse.position), 0);
    playback.try_move(lapse.better, 0);
    while let Some(view) = playback.chooser() {
        playback.try_move(*view.legal().moves().last().unwrap(), 0);
    }
    assert_eq!((on_table(&playback).to_move(), playback.played()), (Some(1), None));
    while let Some(due) = playback.next_wake() {
        playback.advance(due);
    }
    assert!(playback.playhead().is_trying && playback.chooser().is_some_and(|it| it.seat == 0));
    playback.transport(Transport::Back, 0);
    assert_eq!(on_table(&playback), replay.game_at(lapse.position));
    playback.try_move(playback.played().unwrap(), 0);
    assert_eq!(
        (playback.playhead().position, playback.playhead().is_trying),
        (lapse.position + 1, false)
    );
    playback.transport(Transport::ShowOnly(Some(1 - on_table(&playback).board().turn)), 0);
    assert_eq!(playback.chooser(), None);
}

#[test]
fn any_game_can_be_analysed() {
    for seed in 0..4 {
        let mut record = random_game::<stacked::State>(seed);
        record.truncate(150);
        record.about.resigned = true;
        let review = Replay::of(&[record]).unwrap().study(0);
        assert!(
            review.chances().iter().all(|it| (0.0..=1.0).contains(&it.1))
                && review.chances().is_sorted_by_key(|it| it.0)
        );
        let review = Replay::of(&[random_game::<smokestack::State>(seed)]).unwrap().study(0);
        assert_eq!(review.missed.len(), review.own.missed as usize);
    }
}

#[test]
fn smokestack_s_facts_are_exact() {
    let start = game(
        smokestack::Options::ORIGINAL,
        &["5H 6H 7H KC", "AC 4D 9S QS"],
        "JH 8D 2D QC",
        "3C 6S 9D KH",
        true,
    );
    let players = vec![Player::person("Mo"), Player::person("Jo")];
    let facts = |moves: &[&str]| {
        let mut record = Record::new(
            start,
            About { players: players.clone(), resigned: true, ..About::default() },
        );
        assert!(record.extend(&Vec::from_iter(
            moves.iter().map(|it| smokestack::State::read_move(it).unwrap())
        )));
        Replay::of(&[record]).unwrap().study(0)
    };
    let comment = |review, at| smokestack::State::comment(review, at, &Names::default()).unwrap();

    let slow = facts(&["1000 1 swap AC 8D", "4500 1 swap 9S JH"]);
    assert_eq!(slow.marks(), [(0, Sign::Missed)]);
    assert_eq!(comment(&slow, 0), "This set was one swap away for 4.5 s.");
    assert_eq!(facts(&["1000 1 swap AC 8D", "1500 1 swap 9S JH", "1900 1 sweep"]).marks(), []);

    let hasty = facts(&["3000 0 swap KC JH", "3500 1 swap AC 8D", "4000 0 call"]);
    assert_eq!((hasty.marks(), hasty.turn()), (vec![(0, Sign::Lapse)], Some(3)));
    assert_eq!((hasty.own.made, hasty.own.time_per_swap()), (1, Some(4_000)));
    assert_eq!(facts(&["3000 0 swap KC 8D", "4000 0 call"]).marks(), []);
}

#[test]
fn the_mad_grab_s_points_are_those_of_its_sets() {
    let bots = vec![Some(Level::Normal); 4];
    let series = Series {
        setup: ladder::setup(GameKind::Smokestack),
        bots,
        seed: 1,
        yardstick_speed: false,
    };
    let replays = (0..20)
        .filter_map(|index| Replay::<smokestack::State>::of(&[series.play(index).of_game()?]));
    let (grab, replay) = replays
        .filter_map(|it| Some((it.study(0).grab?, it)))
        .max_by_key(|it| it.0.own_points)
        .unwrap();
    assert!(grab.own_points > 0);
    let [before, end] = [grab.position, replay.timeline.last()].map(|at| replay.game_at(at));
    assert_eq!(grab.cards, before.board().pile.len());
    assert_eq!(grab.own_points, end.score(0) - before.score(0));
    assert_eq!(grab.points, (0..4).map(|seat| end.score(seat) - before.score(seat)).sum::<u8>());
}
