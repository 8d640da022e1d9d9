mod brute_force;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use serde_json::Value;

use super::compose::compose;
use super::*;
use crate::cards::Shuffler;
use crate::record::AnyRecord;
use crate::rules::stacked::Move;
use crate::rules::{Game, GameKind, stacked, with_game};

const TEXT: &str = include_str!("../../../public/puzzles.txt");
pub static PACK: LazyLock<Pack> = LazyLock::new(|| Pack::read(TEXT).unwrap());

/// Every shipped puzzle of a game, with its number.
pub fn shipped<G: PuzzleRules>() -> Vec<(u32, Puzzle<G>)> {
    let listed = PACK.all().filter(|it| it.game() == G::KIND);
    listed.map(|it| (it.number, PACK.puzzle(it.number).unwrap())).collect()
}

fn json(line: &str) -> Value {
    serde_json::from_str(line).unwrap()
}

#[test]
fn each_line_is_a_record_whose_moves_solve_it_and_the_obvious_moves_do_not() {
    assert!(PACK.all().map(|it| it.number).eq(1..=1_200));
    for (line, listed) in TEXT.lines().zip(PACK.all()) {
        with_game!(listed.game(), G => {
            let record = AnyRecord::from_json(&json(line)).unwrap().of_game::<G>().unwrap();
            let puzzle = PACK.puzzle::<G>(listed.number).unwrap();
            let end = record.moves().iter().fold(puzzle, |it, &mv| it.after(mv).unwrap());
            assert_eq!((G::verdict(&puzzle), G::verdict(&end)), (None, Some(true)), "{line}");
            assert!(!puzzle.is_obvious(), "{line}");
        });
    }
}

#[test]
fn the_same_arguments_compose_the_same_puzzles() {
    for (number, line) in (1..).zip(TEXT.lines()).take(PuzzleKind::ALL.len()) {
        assert_eq!(compose(0, number), json(line));
    }
    assert_ne!(compose(1, 1), compose(0, 1));
}

/// Links and the puzzle of the day name a puzzle by its number. A pack may grow, and be graded anew.
#[test]
fn released_puzzles_and_days_never_change() {
    let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    let mut checksum = crc.digest();
    for mut line in TEXT.lines().take(1_200).map(json) {
        line["moves"].take();
        line["puzzle"]["difficulty"].take();
        checksum.update(line.to_string().as_bytes());
    }
    assert_eq!(checksum.finalize(), 2_685_935_188);
    let days = ["2026-12-30", "2027-01-15"].map(|date| daily_number(date.parse().unwrap()));
    assert_eq!(days, [421, 725]);
    let first: chrono::NaiveDate = "2026-12-30".parse().unwrap();
    assert_eq!(BTreeSet::from_iter(first.iter_days().take(1_200).map(daily_number)).len(), 1_200);
}

#[test]
fn every_kind_and_grade_is_well_stocked_and_no_position_comes_twice() {
    let mut counts = BTreeMap::<_, usize>::new();
    for listed in PACK.all() {
        *counts.entry(listed.goal.kind().unwrap().id()).or_default() += 1;
        *counts.entry(Grade::of(listed.difficulty).id()).or_default() += 1;
    }
    assert!(counts.len() == 10 && counts.values().all(|&count| count >= 100), "{counts:?}");
    let positions = BTreeSet::from_iter(TEXT.lines().map(|it| json(it)["position"].to_string()));
    assert_eq!(positions.len(), 1_200);
}

/// Whoever could kill a stack and build it to the goal could also unblock it, so only a height can need a kill.
#[test]
fn some_wins_need_a_take_an_unblock_or_stealth_and_some_heights_a_kill() {
    type Motif = fn(&Puzzle<stacked::State>, Move) -> bool;
    let motifs: [(PuzzleKind, Motif); 4] = [
        (PuzzleKind::Win, |_, mv| matches!(mv, Move::Take | Move::TakeCard(_))),
        (PuzzleKind::Win, |_, mv| matches!(mv, Move::Unblock(..))),
        (
            PuzzleKind::Win,
            |it, mv| matches!(mv, Move::Play(card) if it.game.board().stacks[0].blockers.contains(card)),
        ),
        (PuzzleKind::Height, |_, mv| matches!(mv, Move::Restart(_))),
    ];
    let puzzles = shipped::<stacked::State>();
    let counts = motifs.map(|(kind, is_motif)| {
        let needs = |it: &Puzzle<_>| {
            it.solutions().iter().all(|line| line.iter().any(|&mv| is_motif(it, mv)))
        };
        puzzles.iter().filter(|(_, it)| it.goal.kind() == Some(kind) && needs(it)).count()
    });
    assert!(counts.iter().all(|&count| count >= 5), "{counts:?}");
}

#[test]
fn a_puzzle_depends_on_no_card_that_it_keeps_hidden() {
    let mut dice = Shuffler::new(1);
    for (number, puzzle) in shipped::<stacked::State>() {
        let (revealed, mut position) = (stacked::State::revealed(&puzzle), puzzle.game.position());
        let mut hidden = position.deck.split_off(revealed.deck.len());
        let held = if revealed.rivals_hand.is_empty() { position.hands[1].len() } else { 0 };
        hidden.extend(position.hands[1].drain(..held));
        dice.shuffle(&mut hidden);
        position.hands[1].extend(hidden.drain(..held));
        position.deck.extend(hidden);
        let game = stacked::State::from_position(puzzle.game.options(), &position, 0).unwrap();
        assert_eq!(Puzzle { game, ..puzzle }.solutions(), puzzle.solutions(), "puzzle {number}");
    }
}

#[test]
fn a_pick_is_new_near_the_level_and_of_the_game_that_was_asked_for() {
    for (level, game) in
        [(750, None), (1_000, Some(GameKind::Stacked)), (1_250, Some(GameKind::Smokestack))]
    {
        let mut seen = BTreeSet::new();
        for seed in 0..60 {
            let pick = PACK
                .pick(level, game, |it| seen.contains(&it), Shuffler::new(seed).next_seed())
                .unwrap();
            assert!(seen.insert(pick.number) && game.is_none_or(|game| game == pick.game()));
            assert!(i32::from(pick.difficulty).abs_diff(level) <= 150, "{pick:?} for {level}");
        }
    }
    assert!(PACK.pick(900, None, |_| true, 7).is_some());
    assert!(Pack::read("").is_none() && Pack::read("<html>").is_none());
}

#[test]
fn a_rush_grows_harder_and_ends_with_the_clock_or_the_third_miss() {
    let mut rush = Rush::new(1, None, 1_000);
    let first = rush.difficulty();
    let mut add = |number, is_solved, now| {
        rush.puzzle = number;
        rush.judge(is_solved, now);
        rush.clone()
    };
    add(1, true, 2_000);
    let mut slow = add(2, false, 3_000);
    assert!(slow.difficulty() > first && slow.ms_left() == 178_000);
    // The clock is set back.
    slow.tick(0);
    slow.tick(177_999);
    assert!(!slow.is_over());
    slow.puzzle = 3;
    slow.judge(true, 178_000);
    assert_eq!((slow.is_over(), slow.solved()), (true, 1));
    add(3, false, 4_000);
    let careless = add(4, false, 4_000);
    assert_eq!((careless.is_over(), careless.missed()), (true, Rush::LIVES));
}
