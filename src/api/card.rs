//! Cards and moves, as records write them.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::Error;
use crate::cards;
use crate::record::notation::{read_card, write_card};

/// A card's face. It is written as its rank and suit: `TS` is the ten of spades, and `X1` and `X2` are the jokers.
///
/// ```
/// let card: stackhouse::Card = "TS".parse()?;
/// assert_eq!((card.rank(), card.suit()), (Some(10), Some('S')));
/// # Ok::<(), stackhouse::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Card(pub(super) cards::Card);

impl Card {
    /// From 1 for an Ace to 13 for a King. A joker has none.
    pub fn rank(self) -> Option<u8> {
        (!self.0.is_joker()).then(|| self.0.rank())
    }

    /// `S`, `H`, `D` or `C`. A joker has none.
    pub fn suit(self) -> Option<char> {
        write_card(self.0).pop().filter(|_| !self.0.is_joker())
    }
}

impl Display for Card {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write_card(self.0).fmt(out)
    }
}

impl FromStr for Card {
    type Err = Error;

    fn from_str(text: &str) -> Result<Card, Error> {
        read_card(text).map(Card).map_err(Error::new)
    }
}

/// A move of either game, as a record writes it but with no time and no seat: `discard 5H`, `swap 5H 9C`, `wait`.
///
/// Any text makes one. The game that it is played in judges it.
///
/// ```
/// let block = stackhouse::Move::from("block 2 5H");
/// assert_eq!((block.verb(), block.cards()), ("block", vec!["5H".parse()?]));
/// # Ok::<(), stackhouse::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move(pub(super) String);

impl Move {
    /// Its first word.
    pub fn verb(&self) -> &str {
        self.0.split_whitespace().next().unwrap_or_default()
    }

    /// The cards that it names, in order.
    pub fn cards(&self) -> Vec<Card> {
        self.0.split_whitespace().filter_map(|word| read_card(word).ok().map(Card)).collect()
    }
}

impl From<&str> for Move {
    fn from(text: &str) -> Move {
        Move(text.into())
    }
}

impl Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}
