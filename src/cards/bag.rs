use super::{Card, CardSet};

/// Cards in no order, with up to three copies of each.
///
/// Layer `n` holds the faces with more than `n` copies, so adding and removing need no branch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bag([CardSet; 3]);

impl Bag {
    pub const EMPTY: Bag = Bag([CardSet::EMPTY; 3]);

    /// The faces with at least one copy.
    pub fn faces(&self) -> CardSet {
        self.0[0]
    }

    /// The faces with more than `copies` copies, which is 0, 1 or 2.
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
        let [one, two, three] = self.0;
        let card = CardSet::of(card);
        self.0 = [one | card, two | (one & card), three | (two & card)];
    }

    pub fn remove(&mut self, card: Card) {
        let [one, two, three] = self.0;
        let card = CardSet::of(card);
        self.0 = [one - (card - two), two - (card - three), three - card];
    }

    /// Every copy, by suit and then rank.
    pub fn iter(self) -> impl Iterator<Item = Card> {
        self.faces().iter().flat_map(move |card| std::iter::repeat_n(card, self.count(card)))
    }
}

impl FromIterator<Card> for Bag {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Bag {
        let mut bag = Bag::EMPTY;
        cards.into_iter().for_each(|card| bag.add(card));
        bag
    }
}
