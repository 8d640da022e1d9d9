use super::{COPIES, Position, State};
use crate::cards::{Bag, CardSet};
use crate::record::Written;
use crate::record::notation::{read_card, read_cards};
use crate::rules::Game;
use crate::rules::stacked::{Pace, Stack};

/// Seat 0 is about to draw the 2 of diamonds, with the jack of diamonds on the discard pile.
fn game(hand: &str, stacks: [&str; 2]) -> State {
    let stack =
        |word: &str| Stack { top: read_card(&word[..2]).unwrap(), blocked: word.ends_with('!') };
    let mut position = Position {
        hands: vec![read_cards(hand).unwrap(), Vec::new()],
        stacks: stacks.map(|seat| seat.split_whitespace().map(stack).collect()).to_vec(),
        deck: read_cards("2D").unwrap(),
        discard: read_cards("JD").unwrap(),
        ..Position::default()
    };
    let mut rest: Bag = (0..COPIES).flat_map(|_| CardSet::DECK).collect();
    position.cards().into_iter().for_each(|card| rest.remove(card));
    position.deck.extend(rest.iter());
    State::from_position(Pace::Classic, &position, 1).unwrap()
}

#[test]
fn a_refusal_is_a_sentence_about_these_cards() {
    const HAND: &str = "AS 4S 6S AH 3H 5C QD KC";
    let refusals = [
        (
            ["", ""],
            "play AS",
            "Draw first: a turn starts with a card from the deck or the discard pile.",
        ),
        (["", ""], "draw,draw", "You have already drawn this turn."),
        (["", ""], "take", "You can take the jack of diamonds only if you can play it this turn."),
        (["", ""], "draw,play 9H", "You do not hold the 9 of hearts."),
        (["", ""], "draw,play 3H", "A stack of hearts starts with the ace."),
        (["", ""], "draw,restart AH", "You have no blocked stack of hearts."),
        (["2S", ""], "draw,play 4S", "Your spades need the 3 next."),
        (["2S", ""], "draw,play AH", "You must stay on your spades until they are blocked."),
        (["3S!", ""], "draw,play 4S", "Your spades need the 4 and the 5 together."),
        (["3S!", ""], "draw,unblock 4S 6S", "Your spades need the 4 and the 5 together."),
        (["QC!", ""], "draw,play 5C", "Your blocked clubs need only the king."),
        (
            ["3S!", ""],
            "draw,play AS",
            "You already have a stack of spades. The ace can only restart it, which kills the old one.",
        ),
        (
            ["TD", ""],
            "take,discard 5C",
            "You took the jack of diamonds, so you must play it first.",
        ),
        (["", "4C"], "draw,block 1 4S", "That stack can be blocked only with the 5 of clubs."),
        (
            ["", "4C!"],
            "draw,block 1 5C",
            "That player has no active stack for the 5 of clubs to block.",
        ),
        (["", "4C"], "draw,block 0 5C", "The 5 of clubs can block only a rival at this table."),
        (
            ["", "4C"],
            "draw,play AS,block 1 5C",
            "You cannot block with the 5 of clubs in a turn in which you have built.",
        ),
        (
            ["", "4C"],
            "draw,block 1 5C,play AS",
            "Your play is over for this turn, so the ace of spades can only be discarded.",
        ),
        (["QC!", ""], "draw,play KC,discard AS", "The game is over."),
    ];
    for (stacks, moves, sentence) in refusals {
        let mut game = game(HAND, stacks);
        let mut moves = moves.split(',').map(|text| State::read_move(text).unwrap());
        let refusal = moves.find_map(|mv| game.play(mv, &mut |_| {}).err());
        assert_eq!(refusal.map(|refusal| refusal.to_string()).as_deref(), Some(sentence));
        assert_eq!(moves.next(), None, "{sentence}");
    }
}

#[test]
fn a_seat_out_of_turn_has_no_move() {
    let view = game("AS", ["", ""]).view(1);
    assert_eq!(view.legal().moves(), []);
    assert_eq!(view.check(super::Move::Draw).unwrap_err().to_string(), "It is not your turn.");
}
