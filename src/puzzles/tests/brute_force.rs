//! A second solver. It uses no move generator and nothing of the first: it offers the referee every move that can
//! be written down, and reads each goal off the cards.

use std::collections::HashMap;

use rayon::prelude::*;

use super::shipped;
use crate::cards::{Card, CardSet};
use crate::puzzles::{Goal, Puzzle, PuzzleRules};
use crate::rules::smokestack::Action;
use crate::rules::stacked::Move;
use crate::rules::{Game, Seat, smokestack, stacked};

fn after<G: Game>(mut game: G, mv: G::Move) -> Option<G> {
    game.play(mv, &mut |_| {}).ok().map(|()| game)
}

/// Every way to play out the turn, with the game after it.
fn turns(game: stacked::State) -> Vec<(Vec<Move>, stacked::State)> {
    let seat = game.to_move().unwrap();
    let hand = game.view(seat).hand.faces();
    let mut moves = vec![Move::Draw, Move::Take];
    moves.extend(CardSet::DECK.iter().map(Move::TakeCard));
    for card in hand {
        moves.extend(
            [Move::Play, Move::Restart, Move::UnblockOne, Move::Discard].map(|it| it(card)),
        );
        moves.extend([Move::Block(0, card), Move::Block(1, card)]);
        moves.extend(hand.iter().map(|second| Move::Unblock(card, second)));
    }
    let mut found = Vec::new();
    for (mv, next) in moves.into_iter().filter_map(|mv| Some((mv, after(game, mv)?))) {
        let rest = if next.to_move() == Some(seat) { turns(next) } else { vec![(vec![], next)] };
        found.extend(rest.into_iter().map(|(line, end)| ([vec![mv], line].concat(), end)));
    }
    found
}

fn reaches(goal: Goal, end: stacked::State) -> bool {
    let position = end.position();
    match goal {
        _ if end.is_over() => end.winners().contains(0),
        Goal::Height { height } => position.stacks[0].iter().any(|it| it.top.rank() >= height),
        Goal::Stop => turns(end).iter().all(|(_, end)| !end.winners().contains(1)),
        Goal::Starve { suit } => {
            let stack = position.stacks[1].iter().find(|it| it.top.suit() == suit).unwrap();
            let free =
                [&position.hands[1][..], &position.deck, &position.discard, &position.out].concat();
            (stack.top.rank() + 1..=end.options().goal)
                .any(|rank| !free.contains(&Card::new(rank, suit)))
        }
        _ => false,
    }
}

/// What the page would say of the turn.
fn verdict(mut puzzle: Puzzle<stacked::State>, line: &[Move]) -> bool {
    let mut line = line.iter().copied();
    loop {
        if let Some(verdict) = PuzzleRules::verdict(&puzzle) {
            return verdict;
        }
        puzzle =
            puzzle.after(line.next().or_else(|| PuzzleRules::reply(&puzzle)).unwrap()).unwrap();
    }
}

#[test]
fn it_agrees_on_every_turn_of_every_puzzle_of_stacked() {
    shipped::<stacked::State>().into_par_iter().for_each(|(number, puzzle)| {
        let turns = turns(puzzle.game);
        let mut solving = 0;
        for (line, end) in &turns {
            assert_eq!(
                verdict(puzzle, line),
                reaches(puzzle.goal, *end),
                "puzzle {number}: {line:?}"
            );
            solving += usize::from(reaches(puzzle.goal, *end));
        }
        assert!(0 < solving && solving < turns.len(), "puzzle {number}");
        if let Goal::Height { height } = puzzle.goal {
            assert_eq!(
                turns.iter().map(|(_, end)| end.score(0)).max(),
                Some(height),
                "puzzle {number}"
            );
        }
    });
}

fn act(seat: Seat, action: Action) -> smokestack::Move {
    smokestack::Move::Act { at: 0, seat, action }
}

/// Each swap while any are left, and each call or grab that scores, with the game and the swaps after it.
fn steps(game: smokestack::State, swaps: u8) -> Vec<(Action, smokestack::State, u8)> {
    let position = game.position();
    let mut actions = vec![Action::Call];
    for &give in position.hands[0].iter().filter(|_| swaps > 0) {
        actions.extend(position.square.iter().map(|&take| Action::Swap { give, take }));
    }
    for picks in (0_u32..1 << position.pile.len()).filter(|picks| picks.count_ones() == 4) {
        let picked = position.pile.iter().enumerate().filter(|(at, _)| picks >> at & 1 == 1);
        actions.extend(Action::grab(picked.map(|(_, &card)| card).collect()));
    }
    let step = |action| {
        let (next, is_swap) = (after(game, act(0, action))?, matches!(action, Action::Swap { .. }));
        let next =
            if next.to_move() == Some(1) { after(next, act(1, Action::Pass))? } else { next };
        (is_swap || next.score(0) > game.score(0))
            .then(|| (action, next, swaps - u8::from(is_swap)))
    };
    actions.into_iter().filter_map(step).collect()
}

/// The most points that can still be won, by the cards in hand, in the square and in the pile, and the swaps left.
type Known = HashMap<(Vec<usize>, u8), u8>;

fn most_to_gain(game: smokestack::State, swaps: u8, known: &mut Known) -> u8 {
    let position = game.position();
    let cards = [&position.hands[0][..], &position.square, &position.pile, &position.deck].concat();
    let key = (cards.iter().map(|card| card.index()).collect(), swaps);
    if let Some(&most) = known.get(&key) {
        return most;
    }
    let gain = |(_, next, swaps): (_, smokestack::State, _)| {
        next.score(0) - game.score(0) + most_to_gain(next, swaps, known)
    };
    let most = steps(game, swaps).into_iter().map(gain).max().unwrap_or(0);
    known.insert(key, most);
    most
}

#[test]
fn it_agrees_on_the_most_points_and_on_every_first_move_of_every_puzzle_of_smokestack() {
    shipped::<smokestack::State>().into_par_iter().for_each(|(number, puzzle)| {
        let (points, swaps) = match puzzle.goal {
            Goal::Grab { points } => (points, 0),
            Goal::Swaps { points, swaps } => (points, swaps),
            goal => panic!("{goal:?}"),
        };
        let known = &mut Known::new();
        let mut most =
            |game: smokestack::State, swaps| game.score(0) + most_to_gain(game, swaps, known);
        assert_eq!(most(puzzle.game, swaps), points, "puzzle {number}");
        for (action, next, swaps) in steps(puzzle.game, swaps) {
            let solves = puzzle.after(act(0, action)).unwrap().solution().is_some();
            assert_eq!(solves, most(next, swaps) == points, "puzzle {number}: {action:?}");
        }
    });
}
