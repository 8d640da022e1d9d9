//! Cards as text: `TS` is the ten of spades.

use super::Error;
use crate::cards::{Card, Suit};

const RANKS: &[u8] = b"A23456789TJQK";
const SUITS: &[u8] = b"SHDC";

pub fn write_card(card: Card) -> String {
    let letters = if card.is_joker() {
        [b'X', b'1' + card.suit() as u8]
    } else {
        [RANKS[usize::from(card.rank() - 1)], SUITS[card.suit() as usize]]
    };
    letters.into_iter().map(char::from).collect()
}

pub fn write_cards(cards: &[Card]) -> String {
    cards.iter().copied().map(write_card).collect::<Vec<_>>().join(" ")
}

pub fn read_card(word: &str) -> Result<Card, Error> {
    let find = |letters: &[u8], letter: u8| {
        letters.iter().position(|&known| known == letter.to_ascii_uppercase())
    };
    let natural =
        |rank, suit| Some(Card::new(find(RANKS, rank)? as u8 + 1, Suit::ALL[find(SUITS, suit)?]));
    let card = match *word.as_bytes() {
        [b'X' | b'x', number @ (b'1' | b'2')] => Some(Card::JOKERS[usize::from(number - b'1')]),
        [b'1', b'0', suit] => natural(b'T', suit),
        [rank, suit] => natural(rank, suit),
        _ => None,
    };
    card.ok_or_else(|| Error::NotACard(word.into()))
}

pub fn read_cards(text: &str) -> Result<Vec<Card>, Error> {
    text.split_whitespace().map(read_card).collect()
}

/// A whole number in plain digits.
pub(super) fn read_number(word: &str, otherwise: fn(String) -> Error) -> Result<u64, Error> {
    let number = word.parse().ok().filter(|_| !word.starts_with('+'));
    number.ok_or_else(|| otherwise(word.into()))
}

pub(super) fn read_seat(word: &str) -> Result<usize, Error> {
    Ok(read_number(word, Error::NotASeat)?.min(u32::MAX.into()) as usize)
}

/// Somebody's text in quotes, cut short enough for a message.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("\"{}…\"", &text[..end]),
        None => format!("\"{text}\""),
    }
}
