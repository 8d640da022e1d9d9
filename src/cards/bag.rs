use serde::{Deserialize, Deserializer, Serialize, de};

use super::{Card, CardSet};

/// Cards in no order, with up to four copies of each.
///
/// Layer `n` holds the faces with more than `n` copies, so adding and removing need no branch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Bag([CardSet; 4]);

impl Bag {
    pub const EMPTY: Bag = Bag([CardSet::EMPTY; 4]);

    /// The faces with at least one copy.
    pub fn faces(&self) -> CardSet {
        self.0[0]
    }

    /// The faces with more than `copies` copies, which is 0 to 3.
    pub fn more_than(&self, copies: usize) -> CardSet {
        self.0[copies]
    }

    pub fn count(&self, card: Card) -> usize {
        self.0.iter().filter(|layer| layer.contains(card)).count()
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|layer| layer.len()).sum()
    }

    pub fn add(&mut self, card: Card) {
        let [one, two, three, four] = self.0;
        let card = CardSet::of(card);
        self.0 = [one | card, two | (one & card), three | (two & card), four | (three & card)];
    }

    pub fn remove(&mut self, card: Card) {
        let [one, two, three, four] = self.0;
        let card = CardSet::of(card);
        // Each layer has a form of its own, or the compiler pairs them in vector loads that stall.
        self.0 = [
            one - (card - two),
            CardSet(two.0 ^ (card & (two - three)).0),
            three - (card - four),
            four - card,
        ];
    }

    /// `copies` of each of `faces`.
    pub fn of_each(faces: CardSet, copies: usize) -> Bag {
        Bag([0, 1, 2, 3].map(|layer| if layer < copies { faces } else { CardSet::EMPTY }))
    }

    /// Only the copies of `faces`.
    pub fn only(self, faces: CardSet) -> Bag {
        Bag(self.0.map(|layer| layer & faces))
    }

    pub fn plus(self, other: Bag) -> Bag {
        let ([a1, a2, a3, a4], [b1, b2, b3, b4]) = (self.0, other.0);
        Bag([
            a1 | b1,
            a2 | b2 | (a1 & b1),
            a3 | b3 | (a2 & b1) | (a1 & b2),
            a4 | b4 | (a3 & b1) | (a2 & b2) | (a1 & b3),
        ])
    }

    /// Without as many of `other`'s copies as it has.
    pub fn minus(self, other: Bag) -> Bag {
        let ([a1, a2, a3, a4], [b1, b2, b3, b4]) = (self.0, other.0);
        Bag([
            (a1 - b1) | (a2 - b2) | (a3 - b3) | (a4 - b4),
            (a2 - b1) | (a3 - b2) | (a4 - b3),
            (a3 - b1) | (a4 - b2),
            a4 - b1,
        ])
    }

    /// Every copy, by suit and then rank.
    pub fn iter(self) -> impl Iterator<Item = Card> {
        self.faces().iter().flat_map(move |card| std::iter::repeat_n(card, self.count(card)))
    }
}

impl FromIterator<Card> for Bag {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Bag {
        let mut bag = Bag::EMPTY;
        for card in cards {
            bag.add(card);
        }
        bag
    }
}

impl<'de> Deserialize<'de> for Bag {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Bag, D::Error> {
        let layers = <[CardSet; 4]>::deserialize(from)?;
        let is_nested = layers.windows(2).all(|pair| (pair[1] - pair[0]).is_empty());
        is_nested
            .then_some(Bag(layers))
            .ok_or_else(|| de::Error::custom("a copy without the one before"))
    }
}
