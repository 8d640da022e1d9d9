use serde::{Deserialize, Serialize};

use crate::cards::{ACE, Card, CardSet, KING, Rank, Suit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stack {
    pub top: Card,
    pub blocked: bool,
}

impl Stack {
    pub fn height(self) -> Rank {
        self.top.rank()
    }

    /// The card lying sideways on it.
    pub fn blocker(self) -> Option<Card> {
        self.blocked.then(|| self.top.above())
    }

    /// From the Ace up, then the blocker.
    pub fn cards(self) -> impl Iterator<Item = Card> {
        (ACE..=self.height() + u8::from(self.blocked))
            .map(move |rank| Card::new(rank, self.top.suit()))
    }
}

/// One player's stacks, each held as the card above its top, so that a hand is matched against them in one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<Stack>", try_from = "Vec<Stack>")]
pub struct Stacks {
    /// The next card of the active stack, if there is one.
    pub wanted: CardSet,
    /// The next card of each blocked stack, which is also the face of its blocker.
    pub blockers: CardSet,
}

impl Stacks {
    pub fn active(self) -> Option<Stack> {
        self.wanted.first().map(|next| Stack { top: next.below(), blocked: false })
    }

    pub fn of_suit(self, suit: Suit) -> Option<Stack> {
        let next = ((self.wanted | self.blockers) & lane(suit)).first()?;
        Some(Stack { top: next.below(), blocked: self.blockers.contains(next) })
    }

    /// 0 with no stack of that suit.
    pub fn height(self, suit: Suit) -> Rank {
        self.of_suit(suit).map_or(0, Stack::height)
    }

    /// Every face in these stacks or lying across them.
    pub fn cards(self) -> CardSet {
        let under = |next: Card| CardSet(CardSet::of(next).0 - 1) & CardSet::of_suit(next.suit());
        (self.wanted | self.blockers).iter().fold(self.blockers, |cards, next| cards | under(next))
    }

    pub fn tallest(self) -> Rank {
        self.iter().map(Stack::height).max().unwrap_or(0)
    }

    pub fn iter(self) -> impl Iterator<Item = Stack> {
        Suit::ALL.into_iter().filter_map(move |suit| self.of_suit(suit))
    }

    /// Sets the stack of its suit. An active one must be the only active one.
    pub fn put(&mut self, stack: Stack) {
        let (lane, next) = (lane(stack.top.suit()), stack.top.above());
        *self = Stacks { wanted: self.wanted - lane, blockers: self.blockers - lane };
        let side = if stack.blocked { &mut self.blockers } else { &mut self.wanted };
        *side = side.with(next);
    }
}

impl From<Stacks> for Vec<Stack> {
    fn from(stacks: Stacks) -> Self {
        stacks.iter().collect()
    }
}

impl TryFrom<Vec<Stack>> for Stacks {
    type Error = &'static str;

    fn try_from(list: Vec<Stack>) -> Result<Stacks, Self::Error> {
        let mut stacks = Stacks::default();
        for stack in list {
            if stack.height() + u8::from(stack.blocked) > KING {
                return Err("a stack that goes past the king");
            }
            stacks.put(stack);
        }
        Ok(stacks)
    }
}

/// A suit's cards, and the place above its King where a finished stack is held.
fn lane(suit: Suit) -> CardSet {
    CardSet::of_suit(suit).with(Card::new(KING, suit).above())
}
