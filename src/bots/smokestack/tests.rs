use super::hint::Reason;
use super::{choose, completing_swaps, decide, hint};
use crate::cards::{CardSet, Shuffler};
use crate::players::Level;
use crate::rules::Game;
use crate::rules::smokestack::tests::{game, swap};
use crate::rules::smokestack::{Action, Move, Options, Stage, State, View};

/// The positions of a few games of turns among `normal` bots.
fn positions() -> Vec<State> {
    let mut positions = Vec::new();
    for deal in 0..24 {
        let options = Options {
            jokers: deal % 2 == 0,
            ranks_only: deal % 12 == 0,
            turns: true,
            ..Options::default()
        };
        let mut state = State::deal(options, 2 + deal as usize % 5, deal);
        while let Some(seat) = state.to_move() {
            positions.push(state);
            let action = choose(Level::Normal, &state.view(seat), positions.len() as u64);
            state.play(Move::Act { at: 0, seat, action }, &mut |_| {}).unwrap();
        }
    }
    positions
}

fn view_to_move(state: &State) -> View {
    state.view(state.to_move().unwrap())
}

#[test]
fn shuffling_the_hidden_cards_changes_no_move_and_no_hint() {
    for state in positions().into_iter().filter(|state| state.board().stage == Stage::Trading) {
        let (seat, mut position) = (state.to_move().unwrap(), state.position());
        let rivals = position.hands.iter_mut().enumerate().filter(|&(other, _)| other != seat);
        let places: Vec<_> = rivals.flat_map(|(_, hand)| hand).chain(&mut position.deck).collect();
        let mut hidden: Vec<_> = places.iter().map(|card| **card).collect();
        Shuffler::new(state.seed()).shuffle(&mut hidden);
        for (place, card) in places.into_iter().zip(hidden) {
            *place = card;
        }
        position.turns = state.board().turns;
        let other = State::from_position(state.options(), &position, 99).unwrap();
        let mut seen = other.view(seat);
        // A written position keeps the cards of the square, but not their places.
        seen.board.square = state.board().square;
        for level in Level::ALL {
            assert_eq!(choose(level, &state.view(seat), 7), choose(level, &seen, 7));
        }
        assert_eq!(hint(&state.view(seat), 0), hint(&seen, 0));
    }
}

#[test]
fn every_hint_is_legal_and_its_reason_true() {
    for state in positions() {
        let (view, options) = (view_to_move(&state), state.options());
        let hint = hint(&view, 0).unwrap();
        assert_eq!(view.check(0, hint.action), Ok(()));
        let after = match hint.action {
            Action::Swap { give, take } => view.hand.without(give).with(take),
            Action::Grab(cards) => cards.into_iter().collect(),
            _ => view.hand,
        };
        let completes = |hand: CardSet, card| {
            hand.iter().any(|give| options.set_of(hand.without(give).with(card)).is_some())
        };
        let won: CardSet = state.position().won.concat().into_iter().collect();
        let outs = |hand| {
            (options.cards() - won - hand).iter().filter(|&card| completes(hand, card)).count()
        };
        match hint.reason {
            Reason::Makes(kind) => assert_eq!(options.set_of(after), Some(kind)),
            Reason::SetsUp(card) => {
                assert!((view.board.square_cards() - after).contains(card));
                assert!(completes(after, card));
            }
            Reason::Outs { before, after: more } => {
                assert_eq!((before, more), (outs(view.hand), outs(after)));
            }
            Reason::Closer => assert_eq!(options.set_of(after), None),
            Reason::NoSwapMakesASet => assert_eq!(completing_swaps(&view), []),
        }
    }
}

#[test]
fn the_expert_waits_for_two_points_and_the_others_take_one() {
    let view = game(Options::default(), &["4S 5S 6S KS", "AH 5D 9C KD"], "7H AC TD QH", "", true);
    let first = |level| decide(level, &view.view(0), 0, 1).unwrap();
    assert_eq!(first(Level::Expert), swap("KS 7H"));
    assert_eq!([Level::Easy, Level::Normal, Level::Yardstick].map(first), [Action::Call; 3]);
}

#[test]
fn the_expert_sweeps_a_hopeless_hand_away_but_not_just_after_a_sweep() {
    let hands = ["AS 5H 9D KC", "AH 5D 9C KS", "2S 6H TD QC", "3S 7H JD 8C"];
    let mut state = game(Options::default(), &hands, "AC 5S 9H KD", "", true);
    let sweeps = |state: &State, at| {
        let sweep = |&seed: &u64| decide(Level::Expert, &state.view(0), at, seed);
        (0..40).filter(|seed| sweep(seed) == Some(Action::Sweep)).count()
    };
    assert!(sweeps(&state, 0) > 10);
    state.play(Move::Act { at: 900, seat: 2, action: Action::Sweep }, &mut |_| {}).unwrap();
    assert_eq!(sweeps(&state, 5_000), 0);
    assert!(sweeps(&state, 16_000) > 10);
}
