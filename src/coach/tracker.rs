use crate::bots::stacked::Census;
use crate::cards::{Card, CardSet, Suit};
use crate::rules::Seat;
use crate::rules::stacked::View;

/// Where the copies of a face are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Copies {
    pub held: usize,
    /// In a stack, or lying across one.
    pub stacked: usize,
    pub discarded: usize,
    pub out: usize,
    /// In the deck or in a rival's hand.
    pub unseen: usize,
}

/// A stack that cannot be finished before a reshuffle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stalled {
    pub seat: Seat,
    /// The lowest card that it needs and cannot get.
    pub card: Card,
    /// The viewer holds that card, so this stays true only while they keep it.
    pub held_back: bool,
}

/// What someone who counts cards knows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tracker {
    view: View,
    census: Census,
}

impl Tracker {
    pub fn of(view: &View) -> Tracker {
        Tracker { view: *view, census: Census::of(view) }
    }

    pub fn copies(&self, card: Card) -> Copies {
        Copies {
            held: self.view.hand.count(card),
            stacked: self.census.stacked.count(card),
            discarded: self.census.discarded.count(card),
            out: self.view.board.out.count(card),
            unseen: self.census.unseen.count(card),
        }
    }

    /// By seat, then suit.
    pub fn stalled(&self) -> Vec<Stalled> {
        let mut stalled = Vec::new();
        for seat in 0..self.view.board.seats {
            for stack in self.view.board.stacks[seat].iter() {
                stalled.extend(self.stall(seat, stack.top.suit()));
            }
        }
        stalled
    }

    /// What keeps `seat` from finishing `suit` before a reshuffle.
    fn stall(&self, seat: Seat, suit: Suit) -> Option<Stalled> {
        let needed = self.view.board.still_needed(seat, suit);
        let on_offer = self.view.board.within_reach().collect::<CardSet>();
        let scarce = needed - self.census.unseen.faces() - on_offer;
        match (scarce - self.view.hand.faces()).first() {
            Some(card) => Some(Stalled { seat, card, held_back: false }),
            None if seat == self.view.seat => None,
            None => scarce.first().map(|card| Stalled { seat, card, held_back: true }),
        }
    }
}
