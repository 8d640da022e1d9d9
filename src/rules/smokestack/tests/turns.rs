//! A test for each sentence of the turn-based variant.

use super::{cards, game, play, swap};
use crate::rules::smokestack::Action::{self, Call, Pass, Sweep};
use crate::rules::smokestack::{Event, Move, Options, Refusal, Stage, State};
use crate::rules::{Game, Seats};

const TURNS: Options = Options { turns: true, ..Options::ORIGINAL };
const JUNK: [&str; 3] = ["AS 5H 9D KC", "AH 5D 9C KS", "AD 5C 9S KH"];
const JUNK_SQUARE: &str = "AC 5S 9H KD";

/// Three hands with no set, and a full deck.
fn early() -> State {
    game(TURNS, &JUNK, JUNK_SQUARE, "", true)
}

/// These hands, made of Aces, 5s, 9s and Kings, and no deck.
fn late(hands: &[&str], square: &str) -> State {
    game(TURNS, hands, square, "", false)
}

/// Makes each move for the seat whose turn it is, and returns what the last one caused.
fn go(state: &mut State, actions: &[Action]) -> Vec<Event> {
    let mut events = Vec::new();
    for &action in actions {
        events = play(state, state.to_move().unwrap(), action).unwrap();
    }
    events
}

fn grab(text: &str) -> Action {
    Action::Grab(cards(text).try_into().unwrap())
}

fn replenished(events: &[Event]) -> bool {
    events.iter().any(|event| matches!(event, Event::Replenished { .. }))
}

#[test]
fn a_random_seat_starts() {
    let mut starts = [0; 5];
    for deal in 0..500 {
        starts[State::deal(TURNS, 5, deal).to_move().unwrap()] += 1;
    }
    assert!(starts.iter().all(|count| (70..130).contains(count)), "{starts:?}");
}

#[test]
fn the_turn_goes_clockwise_among_the_holders() {
    let mut state = late(&[JUNK[0], "", JUNK[1], JUNK[2]], JUNK_SQUARE);
    assert_eq!(play(&mut state, 2, Pass), Err(Refusal::NotYourTurn));
    let order = [Sweep; 4].map(|action| {
        go(&mut state, &[action]);
        state.to_move().unwrap()
    });
    assert_eq!(order, [2, 3, 0, 2]);
}

#[test]
fn there_are_no_clocks_lockouts_or_sweep_rests() {
    let mut state = game(Options { sweep_rest_ms: 9_000, ..TURNS }, &JUNK, JUNK_SQUARE, "", true);
    let timed = Move::Act { at: 1, seat: 0, action: Pass };
    assert_eq!(state.play(timed, &mut |_| {}), Err(Refusal::NoClock));
    assert_eq!(play(&mut state, 0, Call), Err(Refusal::NoSet));
    go(&mut state, &[Sweep, Pass, Pass]);
    assert_eq!(go(&mut state, &[Sweep])[0], Event::Swept { seat: 0 });
}

#[test]
fn votes_mad_grab_calls_waits_and_false_claims_are_refused() {
    let mut state = late(&JUNK, JUNK_SQUARE);
    let before = state;
    assert_eq!(play(&mut early(), 0, Action::Replenish), Err(Refusal::Automatic));
    assert_eq!(play(&mut state, 0, Action::MadGrab), Err(Refusal::Automatic));
    assert_eq!(state.play(Move::Wait { at: 0 }, &mut |_| {}), Err(Refusal::NoClock));
    assert_eq!(play(&mut state, 0, Call), Err(Refusal::NoSet));
    assert_eq!(state, before);
    go(&mut state, &[Pass; 3]);
    assert_eq!(play(&mut state, 0, grab(JUNK[0])), Err(Refusal::NoSet));
}

#[test]
fn a_turn_is_any_number_of_calls_and_one_swap_or_sweep() {
    let deck = "2S 2H 2D 7C 3S 3H 3D 3C";
    let mut state = game(TURNS, &["4S 4H 4D 4C", JUNK[1]], "2C 5S 9H KD", deck, true);
    go(&mut state, &[Call, swap("7C 2C")]);
    assert_eq!(play(&mut state, 0, swap("2C 7C")), Err(Refusal::TradedAlready));
    assert_eq!(play(&mut state, 0, Sweep), Err(Refusal::TradedAlready));
    go(&mut state, &[Call, Call]);
    assert_eq!((state.score(0), state.to_move()), (6, Some(1)));
}

#[test]
fn a_pass_ends_the_turn_even_with_a_set_in_hand() {
    let mut state = game(TURNS, &["4S 4H 4D 4C", JUNK[1]], JUNK_SQUARE, "", true);
    assert_eq!(go(&mut state, &[Pass]), [Event::Passed { seat: 0 }, Event::TurnEnded { seat: 0 }]);
    assert_eq!((state.score(0), state.to_move()), (0, Some(1)));
}

#[test]
fn a_turn_ends_by_itself_with_no_hand_or_after_a_trade_with_no_set() {
    for action in [swap("AS AC"), Sweep] {
        let mut state = early();
        go(&mut state, &[action]);
        assert_eq!(state.to_move(), Some(1));
    }
    let mut state = game(TURNS, &[JUNK[0], "4S 4H 4D 4C"], JUNK_SQUARE, "", true);
    go(&mut state, &[Sweep]);
    assert_eq!(state.to_move(), Some(0), "the sweep brought a set");
    let mut state = late(&["AS AH AD AC", "5S 5H 9S 9H"], "5D 5C 9D 9C");
    go(&mut state, &[Call]);
    assert_eq!(state.to_move(), Some(1));
}

#[test]
fn a_round_of_idle_turns_replenishes_and_the_count_starts_again() {
    let mut state = early();
    for _ in 0..2 {
        assert!(!replenished(&go(&mut state, &[Pass])));
        assert!(!replenished(&go(&mut state, &[Pass])));
        assert!(replenished(&go(&mut state, &[Pass])));
    }
}

#[test]
fn a_turn_with_anything_but_a_pass_is_not_idle() {
    let hands = [JUNK[0], "4S 4H 4D 4C", JUNK[2]];
    for turn in [&[Call, Pass][..], &[swap("4S AC")]] {
        let mut state = game(TURNS, &hands, JUNK_SQUARE, JUNK[1], true);
        go(&mut state, &[Pass]);
        go(&mut state, turn);
        assert!(!replenished(&go(&mut state, &[Pass])));
        assert!(!replenished(&go(&mut state, &[Pass])));
        assert!(replenished(&go(&mut state, &[Pass])));
    }
}

#[test]
fn a_round_of_idle_turns_starts_the_mad_grab_once_the_deck_is_spent() {
    let mut state = late(&JUNK, JUNK_SQUARE);
    go(&mut state, &[Pass; 2]);
    assert_eq!(state.board().stage, Stage::Trading);
    assert!(go(&mut state, &[Pass]).contains(&Event::MadGrab { caller: None }));
    let mut four_left = game(TURNS, &JUNK, JUNK_SQUARE, "2S 2H 2D 2C", false);
    assert!(replenished(&go(&mut four_left, &[Pass; 3])));
}

#[test]
fn a_call_that_leaves_no_holder_starts_the_mad_grab() {
    let mut state = late(&["AS AH AD AC", "", ""], "5S 5H 5D 5C");
    assert!(go(&mut state, &[Call]).contains(&Event::MadGrab { caller: None }));
    assert_eq!(state.to_move(), Some(1));
}

#[test]
fn three_scoreless_turns_per_holder_start_the_mad_grab_once_the_deck_is_spent() {
    let mut state = late(&JUNK, JUNK_SQUARE);
    go(&mut state, &[Sweep; 8]);
    assert_eq!(state.board().stage, Stage::Trading);
    go(&mut state, &[Sweep]);
    assert_eq!(state.board().stage, Stage::MadGrab);
    let mut state = early();
    go(&mut state, &[Sweep; 30]);
    assert_eq!(state.board().stage, Stage::Trading);
}

#[test]
fn a_score_starts_the_scoreless_count_again() {
    let mut state = late(&["AS AH AD 5C", "5S 9S KS 5H", "5D 9H KH 9D"], "AC 9C KD KC");
    go(&mut state, &[Sweep; 6]);
    go(&mut state, &[swap("5C AC"), Call]);
    go(&mut state, &[Sweep; 5]);
    assert_eq!(state.board().stage, Stage::Trading);
    go(&mut state, &[Sweep]);
    assert_eq!(state.board().stage, Stage::MadGrab);
}

#[test]
fn every_seat_takes_part_in_the_mad_grab_from_the_one_after_the_last_to_move() {
    let mut state = late(&[JUNK[0], JUNK[1], JUNK[2], ""], JUNK_SQUARE);
    go(&mut state, &[Pass; 3]);
    assert_eq!(state.to_move(), Some(3));
    go(&mut state, &[grab("AS AH AD AC")]);
    assert_eq!((state.score(3), state.to_move()), (2, Some(0)));
}

#[test]
fn the_mad_grab_ends_when_no_set_is_left() {
    let mut state = late(&JUNK, JUNK_SQUARE);
    go(&mut state, &[Pass; 3]);
    go(&mut state, &[grab("AS 5S 9S KS")]);
    go(&mut state, &[grab("AH 5H 9H KH"), grab("AD 5D 9D KD")]);
    assert!(!state.is_over());
    assert!(go(&mut state, &[grab("AC 5C 9C KC")]).contains(&Event::Ended));
}

#[test]
fn the_mad_grab_ends_when_all_have_passed_in_a_row() {
    let mut state = late(&JUNK, JUNK_SQUARE);
    go(&mut state, &[Pass; 5]);
    go(&mut state, &[grab("AS AH AD AC"), Pass, Pass]);
    assert!(!state.is_over());
    go(&mut state, &[Pass]);
    assert_eq!(state.winners(), Seats::NONE.with(0));
}
