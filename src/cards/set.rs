use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Deserializer, Serialize, de};

use super::{ACE, Card, Rank, Suit};

const ONE_PER_SUIT: u64 = 0x0001_0001_0001_0001;

/// A set of faces: one bit each, in a 16-bit lane per suit. Iterates by suit, then rank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct CardSet(pub u64);

impl CardSet {
    pub const EMPTY: CardSet = CardSet(0);
    /// The 52 cards, without jokers.
    pub const DECK: CardSet = CardSet(0x3ffe * ONE_PER_SUIT);
    pub const JOKERS: CardSet =
        CardSet(CardSet::of(Card::JOKERS[0]).0 | CardSet::of(Card::JOKERS[1]).0);
    pub const ACES: CardSet = CardSet::of_rank(ACE);

    pub const fn of(card: Card) -> CardSet {
        CardSet(1 << card.index())
    }

    pub const fn of_rank(rank: Rank) -> CardSet {
        CardSet(ONE_PER_SUIT << rank)
    }

    /// Every suit from its Ace to `rank`.
    pub const fn up_to(rank: Rank) -> CardSet {
        CardSet(((2 << rank) - 2) * ONE_PER_SUIT)
    }

    pub const fn of_suit(suit: Suit) -> CardSet {
        CardSet(0x3ffe << (suit as u32 * 16))
    }

    pub const fn contains(self, card: Card) -> bool {
        self.0 >> card.index() & 1 == 1
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn with(self, card: Card) -> CardSet {
        CardSet(self.0 | CardSet::of(card).0)
    }

    pub const fn without(self, card: Card) -> CardSet {
        CardSet(self.0 & !CardSet::of(card).0)
    }

    pub fn first(self) -> Option<Card> {
        (self.0 != 0).then(|| Card(self.0.trailing_zeros() as u8))
    }

    /// One of the cards: `choose` is told how many there are, and answers with an index.
    #[inline]
    pub fn pick(self, choose: impl FnOnce(usize) -> usize) -> Option<Card> {
        const BYTES: u64 = 0x0101_0101_0101_0101;
        // How many of the bytes, each a running count, are `limit` or less.
        let within = |totals: u64, limit: u64| {
            ((((limit | 0x80) * BYTES - totals) >> 7 & BYTES).wrapping_mul(BYTES) >> 56) as u32
        };
        self.first()?;
        // Counts the cards byte by byte and then bit by bit, since a loop of random length is mispredicted.
        let pairs = self.0 - (self.0 >> 1 & (0x55 * BYTES));
        let nibbles = (pairs & (0x33 * BYTES)) + (pairs >> 2 & (0x33 * BYTES));
        let totals = ((nibbles + (nibbles >> 4)) & (0x0f * BYTES)).wrapping_mul(BYTES);
        let index = choose((totals >> 56) as usize) as u64;
        let byte = 8 * within(totals, index);
        let bits = ((self.0 >> byte & 0xff) * BYTES) & 0x8040_2010_0804_0201;
        let bit_totals = ((bits + 0x7f * BYTES) >> 7 & BYTES).wrapping_mul(BYTES);
        Some(Card((byte + within(bit_totals, index - (totals << 8 >> byte & 0xff))) as u8))
    }

    /// The ranks present in any suit, as bit 1 (Ace) to bit 13 (King).
    pub const fn ranks(self) -> u16 {
        let halves = self.0 | self.0 >> 32;
        (halves | halves >> 16) as u16 & 0x3ffe
    }

    /// Each card's predecessor in its suit.
    pub const fn one_lower(self) -> CardSet {
        CardSet(self.0 >> 1 & CardSet::DECK.0)
    }

    /// The Ace of every suit that has a card here.
    pub const fn aces_of_suits(self) -> CardSet {
        // Adding 0x7fff carries into bit 15 of exactly the lanes that are not empty.
        CardSet((self.0 + 0x7fff * ONE_PER_SUIT) >> 14 & CardSet::ACES.0)
    }

    /// `card` and the unbroken run of cards below it that the set holds.
    pub const fn run_up_to(self, card: Card) -> CardSet {
        let below = CardSet::of(card).0 - 1;
        // Bit 0 of each lane is no card, so there is always a gap to stop at.
        let gap = (!self.0 & below | 1).ilog2();
        CardSet(below & !((2 << gap) - 1)).with(card)
    }

    /// The top of the unbroken run that starts on `card` and goes on through the set.
    pub const fn run_from(self, card: Card) -> Card {
        Card(card.0 + ((self.0 & CardSet::DECK.0) >> card.index() >> 1).trailing_ones() as u8)
    }

    pub fn iter(self) -> Cards {
        Cards(self)
    }
}

impl<'de> Deserialize<'de> for CardSet {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<CardSet, D::Error> {
        let cards = CardSet(u64::deserialize(from)?);
        let are_cards = (cards - CardSet::DECK - CardSet::JOKERS).is_empty();
        are_cards.then_some(cards).ok_or_else(|| de::Error::custom("a bit that is no card"))
    }
}

#[derive(Clone)]
pub struct Cards(CardSet);

impl Iterator for Cards {
    type Item = Card;

    fn next(&mut self) -> Option<Card> {
        let card = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(card)
    }
}

impl IntoIterator for CardSet {
    type Item = Card;
    type IntoIter = Cards;

    fn into_iter(self) -> Cards {
        self.iter()
    }
}

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> CardSet {
        cards.into_iter().fold(CardSet::EMPTY, CardSet::with)
    }
}

impl BitOr for CardSet {
    type Output = CardSet;

    fn bitor(self, other: CardSet) -> CardSet {
        CardSet(self.0 | other.0)
    }
}

impl BitAnd for CardSet {
    type Output = CardSet;

    fn bitand(self, other: CardSet) -> CardSet {
        CardSet(self.0 & other.0)
    }
}

impl Sub for CardSet {
    type Output = CardSet;

    fn sub(self, other: CardSet) -> CardSet {
        CardSet(self.0 & !other.0)
    }
}
