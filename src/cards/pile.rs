use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Card;

/// Up to `N` cards in order, without allocation. The top card is the last.
#[derive(Clone, Copy, Debug)]
pub struct Pile<const N: usize> {
    cards: [Card; N],
    len: u8,
}

impl<const N: usize> Pile<N> {
    pub const EMPTY: Self = Pile { cards: [Card(1); N], len: 0 };

    pub fn push(&mut self, card: Card) {
        self.cards[usize::from(self.len)] = card;
        self.len += 1;
    }

    pub fn pop(&mut self) -> Option<Card> {
        self.len = self.len.checked_sub(1)?;
        Some(self.cards[usize::from(self.len)])
    }

    /// Removes the top `count` cards, or all if there are fewer, and returns them bottom first.
    #[inline]
    pub fn take_top(&mut self, count: usize) -> &[Card] {
        let (rest, all) = (usize::from(self.len).saturating_sub(count), usize::from(self.len));
        self.len = rest as u8;
        &self.cards[rest..all]
    }

    pub fn top(&self) -> Option<Card> {
        self.last().copied()
    }

    /// Puts `card` in with `beneath` cards under it.
    pub fn insert(&mut self, beneath: usize, card: Card) {
        self.cards.copy_within(beneath..usize::from(self.len), beneath + 1);
        self.cards[beneath] = card;
        self.len += 1;
    }

    /// Removes the uppermost copy of `card`, if there is one. The other cards keep their order.
    pub fn remove_uppermost(&mut self, card: Card) {
        if let Some(index) = self.iter().rposition(|&other| other == card) {
            self.copy_within(index + 1.., index);
            self.len -= 1;
        }
    }

    pub fn top_first(&self) -> impl Iterator<Item = Card> {
        self.iter().rev().copied()
    }
}

impl<const N: usize> Deref for Pile<N> {
    type Target = [Card];

    fn deref(&self) -> &[Card] {
        &self.cards[..usize::from(self.len)]
    }
}

impl<const N: usize> DerefMut for Pile<N> {
    fn deref_mut(&mut self) -> &mut [Card] {
        &mut self.cards[..usize::from(self.len)]
    }
}

impl<const N: usize> PartialEq for Pile<N> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<const N: usize> Extend<Card> for Pile<N> {
    fn extend<I: IntoIterator<Item = Card>>(&mut self, cards: I) {
        for card in cards {
            self.push(card);
        }
    }
}

impl<const N: usize> FromIterator<Card> for Pile<N> {
    fn from_iter<I: IntoIterator<Item = Card>>(bottom_first: I) -> Self {
        let mut pile = Pile::EMPTY;
        pile.extend(bottom_first);
        pile
    }
}

impl<const N: usize> Serialize for Pile<N> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        (**self).serialize(out)
    }
}

impl<'de, const N: usize> Deserialize<'de> for Pile<N> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let cards = Vec::<Card>::deserialize(from)?;
        (cards.len() <= N)
            .then(|| cards.into_iter().collect())
            .ok_or_else(|| de::Error::custom("too many cards"))
    }
}
