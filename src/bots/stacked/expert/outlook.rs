//! What a seat knows at the end of its turn, split by suit so that a discard changes only one part.

use crate::bots::stacked::Census;
use crate::cards::{Bag, Card, CardSet, Rank, Suit};
use crate::rules::stacked::{MAX_CARDS, MAX_SEATS, Options, View};

/// One player's place in one suit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SuitPlace {
    pub height: Rank,
    pub blocked: bool,
    /// Has an active stack, in this suit or another.
    pub busy: bool,
}

impl SuitPlace {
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
    pub standings: [SuitPlace; MAX_SEATS],
    pub unseen: Bag,
    /// Discarded or out of play, and so back at the next reshuffle.
    pub spent: Bag,
    /// The ranks that each seat is likely to find within reach at its next turn, as in `CardSet::ranks`.
    pub reachable: [u16; MAX_SEATS],
}

#[derive(Clone, Copy, Debug)]
pub struct Outlook {
    pub suits: [SuitOutlook; 4],
    pub hand_size: usize,
    /// For each seat, whether this turn's discards are likely to be within its reach.
    pub reaches_discards: [bool; MAX_SEATS],
}

impl Outlook {
    /// Before the `due` discards that end the turn, with nothing on top of the pile yet.
    pub fn of(view: &View, due: usize) -> Outlook {
        let (board, census) = (&view.board, Census::of(view));
        let spent = census.discarded.plus(board.out);
        let depths = depths_in_reach(view);
        let reachable = depths.map(|depth| {
            board.discard.top_first().take(depth.saturating_sub(due)).collect::<CardSet>()
        });
        let suits = Suit::ALL.map(|suit| {
            let mut standings = [SuitPlace::default(); MAX_SEATS];
            for (step, standing) in standings[..board.seats].iter_mut().enumerate() {
                let stacks = board.stacks[view.seat_after(step)];
                standing.busy = !stacks.wanted.is_empty();
                if let Some(stack) = stacks.of_suit(suit) {
                    (standing.height, standing.blocked) = (stack.height(), stack.blocked);
                }
            }
            let cards = CardSet::of_suit(suit);
            let (hand, unseen) = (view.hand.only(cards), census.unseen.only(cards));
            let reachable = reachable.map(|faces| (faces & cards).ranks());
            SuitOutlook { hand, top: 0, standings, unseen, spent: spent.only(cards), reachable }
        });
        Outlook {
            suits,
            hand_size: board.hand_sizes[view.seat],
            reaches_discards: depths.map(|depth| 2 * depth > due),
        }
    }

    pub fn faces(&self) -> CardSet {
        self.suits.iter().fold(CardSet::EMPTY, |faces, suit| faces | suit.hand.faces())
    }

    pub fn discard(&mut self, card: Card) {
        self.suits[card.suit() as usize].discard(card, self.reaches_discards);
        self.hand_size -= 1;
    }

    pub fn leave_on_top(&mut self, card: Card) {
        self.suits[card.suit() as usize].top = card.rank();
    }
}

impl SuitOutlook {
    pub fn discard(&mut self, card: Card, reached_by: [bool; MAX_SEATS]) {
        self.hand.remove(card);
        self.spent.add(card);
        for (ranks, is_reached) in self.reachable.iter_mut().zip(reached_by) {
            *ranks |= u16::from(is_reached) << card.rank();
        }
    }
}

/// How much of the pile that this turn leaves each seat can reach, if those before it draw and play nothing.
fn depths_in_reach(view: &View) -> [usize; MAX_SEATS] {
    let Options { draw, hand, reach, .. } = view.board.options;
    let mut depth = if reach == Options::WHOLE_PILE { MAX_CARDS } else { reach.into() };
    let mut depths = [0; MAX_SEATS];
    for step in 1..=view.board.seats {
        depths[step % view.board.seats] = depth;
        let held = view.board.hand_sizes[view.seat_after(step)] + usize::from(draw);
        depth = depth.saturating_sub(held.saturating_sub(hand.into()).max(1));
    }
    depths
}

/// What no move of this turn changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setting {
    pub options: Options,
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
            options: board.options,
            seats: board.seats,
            deck_size: board.deck_size,
            quiet: board.quiet,
            hand_sizes,
            tallest_rival,
            rivals_kept: view.rivals_kept,
        }
    }
}
