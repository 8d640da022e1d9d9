use std::collections::HashSet;
use std::mem::discriminant;

use super::{Copies, Decision, Reason, Tracker, hint, review};
use crate::bots::stacked::tests::sample_states;
use crate::cards::{Card, CardSet, Shuffler};
use crate::players::{Level, Player};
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

fn can_win_this_turn(game: &State) -> bool {
    game.is_over() || game.legal().builds().any(|mv| can_win_this_turn(&after(game, mv)))
}

fn after(game: &State, mv: Move) -> State {
    let mut game = *game;
    game.play(mv, &mut |_| {}).unwrap();
    game
}

fn holds(reason: Reason, game: &State, mv: Move) -> bool {
    let (board, seat) = (game.board(), game.board().turn);
    let copies = |card| true_copies(game, seat, card);
    let needs = |seat: Seat, card: Card| card.rank() > board.stacks[seat].height(card.suit());
    let lacks = |card: Card| needs(seat, card) && copies(card).held == 0;
    let lacking = |card: Card| {
        CardSet::of_suit(card.suit())
            .iter()
            .filter(|&other| other.rank() <= board.options.goal && lacks(other))
    };
    let cannot_come =
        |card| copies(card).unseen == 0 && !board.within_reach().any(|other| other == card);
    let active = board.stacks[seat].active().map(|stack| stack.top.suit());
    match (reason, mv) {
        (Reason::Wins, _) => can_win_this_turn(&after(game, mv)),
        (Reason::NothingToTake, Move::Draw) => !game.legal().can_take(),
        (Reason::BetterThanTaking { cards }, Move::Draw) => {
            game.legal().can_take() && cards == board.draw_size()
        }
        (_, Move::Take | Move::TakeCard(_)) => {
            let taken = after(game, mv);
            taken.legal().moves().into_iter().any(|next| holds(reason, &taken, next))
        }
        (
            Reason::Builds { reach, safe },
            Move::Play(_) | Move::Restart(_) | Move::Unblock(..) | Move::UnblockOne(_),
        ) => {
            let mut game = after(game, mv);
            while let Some(next) = game.board().stacks[seat].wanted.first()
                && game.to_move() == Some(seat)
                && crate::bots::stacked::choose(crate::players::Level::Expert, &game.view(seat), 0)
                    == Move::Play(next)
            {
                game = after(&game, Move::Play(next));
            }
            game.board().stacks[seat].height(reach.suit()) == reach.rank()
                && reach.rank() < board.options.goal
                && !(safe
                    && (copies(reach.above()).unseen > 0
                        || board.within_reach().any(|it| it == reach.above())))
                && (safe || copies(reach.above()).unseen + copies(reach.above()).discarded > 0)
        }
        (Reason::Blocks { rival, card }, _) => mv == Move::Block(rival, card),
        (Reason::Duplicate, Move::Discard(card)) => copies(card).held > 1,
        (Reason::AlreadyBuilt(suit), Move::Discard(card)) => {
            card.suit() == suit && !needs(seat, card)
        }
        (Reason::SuitLacks(gone), Move::Discard(card)) => {
            gone.suit() == card.suit() && lacks(gone) && cannot_come(gone)
        }
        (Reason::OtherSuit(suit), Move::Discard(card)) => {
            active == Some(suit) && card.suit() != suit
        }
        (Reason::Gaps(gaps), Move::Discard(card)) => {
            lacking(card).filter(|&gap| gap < card).count() == gaps
        }
        (Reason::SuitIsShort(missing), Move::Discard(card)) => lacking(card).count() == missing,
        (Reason::Denies { rival, card, for_good }, _) => {
            let Copies { held, discarded, out, .. } = copies(card);
            rival != seat
                && needs(rival, card)
                && held > 0
                && cannot_come(card)
                && for_good == (discarded + out == 0)
        }
        (Reason::WouldFeed { rival, card }, _) => {
            rival == (seat + 1) % board.seats
                && board.stacks[rival].wanted.contains(card)
                && copies(card).held > 0
        }
        (Reason::HoldsBuild(card), _) => {
            game.lists(Move::Play(card))
                || game.lists(Move::Unblock(card, card.above()))
                || game.lists(Move::UnblockOne(card))
        }
        (Reason::HoldsBlock { rival, card }, _) => game.lists(Move::Block(rival, card)),
        _ => false,
    }
}

#[test]
fn every_stated_fact_holds_and_hidden_cards_change_nothing() {
    let (dice, mut kinds) = (&mut Shuffler::new(2), HashSet::new());
    for game in sample_states() {
        let seat = game.board().turn;
        let (view, other) =
            (game.view(seat), game.with_hidden_cards_shuffled(seat, dice).view(seat));
        let played = pick(&game.legal().moves(), dice);
        let (advice, lapse) = (hint(&view).unwrap(), review(&view, played));
        assert_eq!((hint(&other), review(&other, played)), (Some(advice), lapse));
        assert_eq!(Tracker::of(&other), Tracker::of(&view));
        assert_eq!(Decision::of(0, &other, played), Decision::of(0, &view, played));
        for hint in lapse.map(|lapse| lapse.better).into_iter().chain([advice]) {
            assert_eq!(hint.mv, advice.mv);
            for reason in hint.aside.into_iter().chain([hint.reason]) {
                assert!(holds(reason, &game, hint.mv), "{hint:?} in {:?}", game.position());
                kinds.insert(discriminant(&reason));
            }
        }
    }
    assert!(kinds.len() >= 13, "only {} kinds of reason came up", kinds.len());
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
fn throwing_away_the_last_copy_that_a_rival_needs_is_a_lapse_with_its_reason() {
    let players = [
        Player::person("Me"),
        Player::bot(0, Level::Easy),
        Player::bot(1, Level::Easy),
        Player::bot(2, Level::Easy),
    ];
    let names = Names::new(&players, Some(0));
    let game = set_up(Options::CLASSIC, "TH 5C 5C 6C 7C 8C 9C", &["3C", "9H!", "9H!", ""], "9D");
    let view = after(&game, Move::Draw).view(0);
    let lapse = review(&view, State::read_move("discard TH").unwrap()).unwrap();
    let mut verdicts = crate::bots::stacked::Appraiser::unscaled(&view);
    assert!(
        verdicts.after(lapse.better.mv) - verdicts.after(lapse.played) >= 0.04 && lapse.cost() > 0
    );
    assert!(words::hint(&lapse.better, &view.board, &names).ends_with(
        "Keep the 10 of hearts: any other is on the table, so Ada cannot finish that stack without it."
    ));
    assert_eq!(review(&view, lapse.better.mv), None);
    assert_eq!(
        words::stalled(Tracker::of(&view).stalled()[0], &names),
        "Ada’s hearts need the 10, and none but yours can come before a reshuffle."
    );
}

#[test]
fn a_missed_win_is_a_lapse_and_a_seat_out_of_turn_gets_no_hint() {
    let game = after(&set_up(Options::BRISK, "KH 5C 6C 7C 8C", &["QH", "JD"], "9D"), Move::Draw);
    let lapse = review(&game.view(0), State::read_move("discard KH").unwrap()).unwrap();
    assert_eq!((lapse.better.reason, lapse.chance_if_better), (Reason::Wins, 100));
    assert_eq!(hint(&game.view(1)), None);
}
