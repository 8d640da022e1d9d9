//! Set positions for tests.

use super::{Options, Position, Stack, State};
use crate::record::notation::{read_card, read_cards};

/// Seat 0 is about to draw the 2 of diamonds. Each rival holds six spades.
pub fn set_up(options: Options, hand: &str, stacks: &[&str], discard: &str) -> State {
    let stack =
        |word: &str| Stack { top: read_card(&word[..2]).unwrap(), blocked: word.ends_with('!') };
    let mut position = Position {
        hands: vec![read_cards(hand).unwrap()],
        stacks: stacks.iter().map(|seat| seat.split_whitespace().map(stack).collect()).collect(),
        deck: read_cards("2D").unwrap(),
        discard: read_cards(discard).unwrap(),
        ..Position::default()
    };
    let mut rest = options.cards();
    for card in position.cards() {
        rest.remove(card);
    }
    let mut rest = rest.iter();
    position.hands.extend(stacks[1..].iter().map(|_| rest.by_ref().take(6).collect()));
    position.deck.extend(rest);
    State::from_position(options, &position, 1).unwrap()
}
