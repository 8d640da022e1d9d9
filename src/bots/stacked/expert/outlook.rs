//! What a seat knows at the end of its turn, split by suit so that a discard changes only one part.

use crate::bots::stacked::Census;
use crate::cards::{Bag, Card, CardSet, Rank, Suit};
use crate::rules::stacked::{MAX_SEATS, View};

/// One player's place in one suit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Standing {
    pub height: Rank,
    pub blocked: bool,
    /// Has an active stack, in this suit or another.
    pub busy: bool,
}

impl Standing {
    pub fn is_active(self) -> bool {
        self.height > 0 && !self.blocked
    }

    pub fn is_elsewhere(self) -> bool {
        self.busy && !self.is_active()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SuitOutlook {
    pub hand: Bag,
    /// The rank left on top of the discard pile, or 0 if that card is of another suit.
    pub top: Rank,
    /// This seat first, then clockwise.
    pub standings: [Standing; MAX_SEATS],
    pub unseen: Bag,
    /// Discarded or out of play, and so back at the next reshuffle.
    pub spent: Bag,
}

#[derive(Clone, Copy, Debug)]
pub struct Outlook {
    pub suits: [SuitOutlook; 4],
    pub hand_size: usize,
}

impl Outlook {
    /// With nothing on top of the discard pile yet.
    pub fn of(view: &View) -> Outlook {
        let (board, census) = (&view.board, Census::of(view));
        let spent = census.discarded.plus(board.out);
        let suits = Suit::ALL.map(|suit| {
            let mut standings = [Standing::default(); MAX_SEATS];
            for (step, standing) in standings[..board.seats].iter_mut().enumerate() {
                let stacks = board.stacks[view.seat_after(step)];
                standing.busy = !stacks.wanted.is_empty();
                if let Some(stack) = stacks.of_suit(suit) {
                    (standing.height, standing.blocked) = (stack.height(), stack.blocked);
                }
            }
            let cards = CardSet::of_suit(suit);
            let (hand, unseen) = (view.hand.only(cards), census.unseen.only(cards));
            SuitOutlook { hand, top: 0, standings, unseen, spent: spent.only(cards) }
        });
        Outlook { suits, hand_size: board.hand_sizes[view.seat] }
    }

    pub fn faces(&self) -> CardSet {
        self.suits.iter().fold(CardSet::EMPTY, |faces, suit| faces | suit.hand.faces())
    }

    pub fn discard(&mut self, card: Card) {
        self.suits[card.suit() as usize].discard(card);
        self.hand_size -= 1;
    }

    pub fn leave_on_top(&mut self, card: Card) {
        self.suits[card.suit() as usize].top = card.rank();
    }
}

impl SuitOutlook {
    pub fn discard(&mut self, card: Card) {
        self.hand.remove(card);
        self.spent.add(card);
    }
}

/// What no move of this turn changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setting {
    pub seats: usize,
    pub deck_size: usize,
    pub quiet: u8,
    /// This seat first, then clockwise.
    pub hand_sizes: [usize; MAX_SEATS],
    pub tallest_rival: Rank,
    pub rivals_kept: Bag,
}

impl Setting {
    pub fn of(view: &View) -> Setting {
        let board = &view.board;
        let (mut hand_sizes, mut tallest_rival) = ([0; MAX_SEATS], 0);
        for (step, size) in hand_sizes[..board.seats].iter_mut().enumerate().skip(1) {
            let rival = view.seat_after(step);
            *size = board.hand_sizes[rival];
            tallest_rival = tallest_rival.max(board.stacks[rival].tallest());
        }
        Setting {
            seats: board.seats,
            deck_size: board.deck_size,
            quiet: board.quiet,
            hand_sizes,
            tallest_rival,
            rivals_kept: view.rivals_kept,
        }
    }
}
