use serde::{Deserialize, Serialize};

use std::fmt;

/// 1 (Ace) to 13 (King).
pub type Rank = u8;

pub const ACE: Rank = 1;
pub const KING: Rank = 13;
const JOKER: Rank = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Suit {
    Spades,
    Hearts,
    Diamonds,
    Clubs,
}

impl Suit {
    pub const ALL: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs];
}

/// A card's face: the copies in STACKED! are equal.
///
/// The number is `16 * suit + rank`, which is also the card's bit in a [`CardSet`](super::CardSet).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Card(pub(super) u8);

impl Card {
    pub const JOKERS: [Card; 2] = [Card::new(JOKER, Suit::Spades), Card::new(JOKER, Suit::Hearts)];

    pub const fn new(rank: Rank, suit: Suit) -> Card {
        Card(suit as u8 * 16 + rank)
    }

    /// The card with this [`index`](Card::index), if there is one.
    pub fn from_index(index: u8) -> Option<Card> {
        let card = Card(index);
        (index < 64 && ((ACE..=KING).contains(&card.rank()) || Card::JOKERS.contains(&card)))
            .then_some(card)
    }

    /// A number below 64, for tables indexed by card.
    pub const fn index(self) -> usize {
        (self.0 & 63) as usize
    }

    pub const fn rank(self) -> Rank {
        self.0 & 15
    }

    /// Meaningless for a joker.
    pub const fn suit(self) -> Suit {
        Suit::ALL[(self.0 >> 4 & 3) as usize]
    }

    pub const fn is_joker(self) -> bool {
        self.rank() == JOKER
    }

    /// The next card of the suit. Not for a King.
    pub const fn above(self) -> Card {
        Card(self.0 + 1)
    }

    /// The previous card of the suit. Not for an Ace.
    pub const fn below(self) -> Card {
        Card(self.0 - 1)
    }
}

impl From<Card> for u8 {
    fn from(card: Card) -> u8 {
        card.0
    }
}

impl TryFrom<u8> for Card {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Card, Self::Error> {
        Card::from_index(index).ok_or("no card has this index")
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} {}", self.suit(), self.rank())
    }
}
