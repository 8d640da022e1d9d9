use serde::{Deserialize, Serialize};

use super::{HAND, Options};
use crate::cards::{ACE, Card, CardSet, KING, Suit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SetKind {
    /// Four of a suit, or of a rank when only ranks count.
    Smokestack,
    StraightStack,
    DoubleSmokestack,
}

impl SetKind {
    pub fn points(self) -> u8 {
        match self {
            SetKind::Smokestack => 1,
            SetKind::StraightStack | SetKind::DoubleSmokestack => 2,
        }
    }
}

impl Options {
    /// The set that exactly these four cards make, if any.
    pub fn set_of(self, cards: CardSet) -> Option<SetKind> {
        if cards.len() != HAND {
            return None;
        }
        let naturals = cards - CardSet::JOKERS;
        let of_one_suit = (naturals.aces_of_suits().len() == 1).then_some(SetKind::Smokestack);
        if self.suits_only {
            return of_one_suit;
        }
        let ranks = naturals.ranks();
        if ranks.is_power_of_two() {
            return Some(if self.ranks_only {
                SetKind::Smokestack
            } else {
                SetKind::DoubleSmokestack
            });
        }
        let gaps = ranks.count_zeros() - ranks.leading_zeros() - ranks.trailing_zeros();
        if self.ranks_only {
            None
        } else if gaps as usize <= HAND - naturals.len() {
            Some(SetKind::StraightStack)
        } else {
            of_one_suit
        }
    }

    /// What these four cards score: 0 if they are no set.
    pub fn points(self, cards: CardSet) -> u8 {
        self.set_of(cards).map_or(0, SetKind::points)
    }

    /// Every set among these cards, those with the lowest ranks first.
    pub fn sets_in(self, pile: CardSet) -> Vec<CardSet> {
        let (mut cards, mut sets) = (Vec::from_iter(pile), Vec::new());
        tiny_sort::stable::sort_by_key(&mut cards, |card| card.rank());
        for_each_four(&cards, CardSet::EMPTY, &mut |four| {
            sets.extend(self.set_of(four).and(Some(four)))
        });
        sets
    }

    /// Whether any four of these cards make a set.
    pub fn holds_set(self, pile: CardSet) -> bool {
        let jokers = (pile & CardSet::JOKERS).len();
        let enough = |cards: CardSet| cards.len() + jokers >= HAND;
        let widest = if self.ranks_only { 1 } else { HAND };
        let run_from = |low| {
            let mut cards = CardSet::EMPTY;
            (low..=KING).take(widest).enumerate().any(|(extra_ranks, rank)| {
                cards = cards | (pile & CardSet::of_rank(rank));
                enough(cards) && cards.ranks().count_ones() as usize + jokers > extra_ranks
            })
        };
        (!self.suits_only && (ACE..=KING).any(run_from))
            || (!self.ranks_only
                && Suit::ALL.into_iter().any(|suit| enough(pile & CardSet::of_suit(suit))))
    }
}

fn for_each_four(cards: &[Card], picked: CardSet, visit: &mut impl FnMut(CardSet)) {
    if picked.len() == HAND {
        return visit(picked);
    }
    for (index, &card) in cards.iter().enumerate() {
        for_each_four(&cards[index + 1..], picked.with(card), visit);
    }
}
