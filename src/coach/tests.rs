use std::collections::HashSet;

use super::{Copies, Decision, Reason, Tracker, hint};
use crate::bots::stacked::tests::sample_states;
use crate::cards::{Card, CardSet, Shuffler};
use crate::players::Player;
use crate::record::Written;
use crate::rules::playout::{Explored, pick};
use crate::rules::stacked::set_up::set_up;
use crate::rules::stacked::{Move, Options, State};
use crate::rules::{Game, Seat};
use crate::words::coach as words;
use crate::words::game::Names;

/// Counted from the whole position, hidden cards included.
fn true_copies(game: &State, seat: Seat, card: Card) -> Copies {
    let position = game.position();
    let count = |cards: &[Card]| cards.iter().filter(|&&other| other == card).count();
    let stacked: Vec<_> = position.stacks.concat().iter().flat_map(|stack| stack.cards()).collect();
    let held = count(&position.hands[seat]);
    Copies {
        held,
        stacked: count(&stacked),
        discarded: count(&position.discard),
        out: count(&position.out),
        unseen: count(&position.deck) + count(&position.hands.concat()) - held,
    }
}

fn after(game: &State, mv: Move) -> State {
    let mut game = *game;
    game.play(mv, &mut |_| {}).unwrap();
    game
}

#[test]
fn hidden_cards_change_no_figure_and_no_hint() {
    let (dice, mut kinds) = (&mut Shuffler::new(2), HashSet::new());
    for game in sample_states() {
        let seat = game.board().turn;
        let (view, other) =
            (game.view(seat), game.with_hidden_cards_shuffled(seat, dice).view(seat));
        let (played, advice) = (pick(&game.legal().moves(), dice), hint(&view).unwrap());
        assert_eq!(hint(&other), Some(advice));
        assert_eq!(Tracker::of(&other), Tracker::of(&view));
        assert_eq!(Decision::of(0, &other, played), Decision::of(0, &view, played));
        assert!(Decision::of(0, &view, advice.mv).is_none_or(|it| !it.is_lapse(&view)));
        kinds.extend(advice.reason.map(Reason::id));
    }
    assert_eq!(kinds.len(), Reason::IDS.len(), "{kinds:?}");
}

#[test]
fn the_tracker_counts_every_copy_and_names_every_stalled_stack() {
    for game in sample_states().into_iter().step_by(5) {
        let (board, tracker) = (game.board(), Tracker::of(&game.view(0)));
        let copies = |card| true_copies(&game, 0, card);
        for card in CardSet::DECK.iter() {
            assert_eq!(tracker.copies(card), copies(card));
        }
        for (seat, stack) in (0..board.seats)
            .flat_map(|seat| board.stacks[seat].iter().map(move |stack| (seat, stack)))
        {
            let scarce = |&card: &Card| {
                card > stack.top
                    && card.rank() <= board.options.goal
                    && copies(card).unseen == 0
                    && !board.within_reach().any(|other| other == card)
            };
            let scarce: Vec<_> = CardSet::of_suit(stack.top.suit()).iter().filter(scarce).collect();
            let gone =
                scarce.iter().find(|&&card| copies(card).held == 0).map(|&card| (card, false));
            let expected = gone.or(scarce.first().filter(|_| seat != 0).map(|&card| (card, true)));
            let mut stalled = tracker.stalled().into_iter();
            let found = stalled
                .find(|stalled| stalled.seat == seat && stalled.card.suit() == stack.top.suit());
            assert_eq!(found.map(|stalled| (stalled.card, stalled.held_back)), expected);
        }
    }
}

#[test]
fn each_reason_names_what_the_worse_move_does() {
    let names = Names::new(&[Player::person("Me"), Player::person("Jo")], Some(0));
    let view = |hand| after(&set_up(Options::DUEL, hand, &["", "4C"], "9D"), Move::Draw).view(0);
    let why = |hand, moves: [&str; 2]| {
        let [better, worse] = moves.map(|it| State::read_move(it).unwrap());
        Reason::between(&view(hand), better, worse).map(|it| words::reason(it, &names))
    };
    let hand = "AH 2H 3H 3H 6H 5C 9S";
    for (moves, start) in [
        (["discard 3H", "discard AH"], "Keep the ace of hearts: the best suit needs it"),
        (["discard 3H", "play AH"], "Hold the hearts back"),
        (["discard 3H", "block 1 5C"], "Do not block: that frees Jo"),
        (["discard 3H", "discard 5C"], "Keep the 5 of clubs: a discard would hand it to Jo."),
    ] {
        assert!(why(hand, moves).unwrap().starts_with(start), "{moves:?}");
    }
    for moves in
        [["discard 3H", "discard 9S"], ["discard 2H", "discard AH"], ["play AH", "discard 6H"]]
    {
        assert_eq!(why(hand, moves), None);
    }
}

#[test]
fn a_stack_that_only_one_s_own_card_can_finish_is_named() {
    let names = Names::new(&["Me", "Ada", "Bo", "Cy"].map(Player::person), Some(0));
    let game = set_up(Options::CLASSIC, "TH 5C 5C 6C 7C 8C 9C", &["3C", "9H!", "9H!", ""], "9D");
    assert_eq!(
        words::stalled(Tracker::of(&game.view(0)).stalled()[0], &names),
        "Ada’s hearts need the 10, and none but yours can come before a reshuffle."
    );
}

#[test]
fn a_missed_win_is_a_lapse_and_a_seat_out_of_turn_gets_no_hint() {
    let game = after(&set_up(Options::BRISK, "KH 5C 6C 7C 8C", &["QH", "JD"], "9D"), Move::Draw);
    let (view, advice) = (game.view(0), hint(&game.view(0)).unwrap());
    assert!(
        Decision::of(0, &view, State::read_move("discard KH").unwrap()).unwrap().is_lapse(&view)
    );
    assert_eq!((advice.reason, advice.chance), (Some(Reason::Wins), 1.0));
    assert_eq!(hint(&game.view(1)), None);
}
