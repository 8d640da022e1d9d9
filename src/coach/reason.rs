//! What separates a better move from a worse one. `playouts.rs` checks each kind.

use std::mem::discriminant;

use super::Tracker;
use crate::bots::stacked::{builds, winning_move};
use crate::cards::{Card, Suit};
use crate::rules::Seat;
use crate::rules::stacked::{Move, View};

/// A rival is taken to want this many of the cards above a stack.
const WANTED_SOON: usize = 2;

/// What is wrong with the worse move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// It passes up a win in this turn.
    Wins,
    /// It gives up the hand's only copy of a card that the best suit needs.
    Irreplaceable(Card),
    /// It builds a stack that a rival may be able to block.
    Blockable(Suit),
    /// It blocks a rival, who may then change suit.
    Frees(Seat),
    /// It discards a card that the next player needs.
    Feeds(Seat, Card),
}

impl Reason {
    pub const IDS: [&str; 5] = ["wins", "irreplaceable", "blockable", "frees", "feeds"];

    pub fn id(self) -> &'static str {
        Reason::IDS[match self {
            Reason::Wins => 0,
            Reason::Irreplaceable(_) => 1,
            Reason::Blockable(_) => 2,
            Reason::Frees(_) => 3,
            Reason::Feeds(..) => 4,
        }]
    }

    /// `None` unless `worse` has a flaw that `better` lacks, and `better` does nothing else that could explain the gap.
    pub fn between(view: &View, better: Move, worse: Move) -> Option<Reason> {
        if winning_move(view).is_some() {
            return Some(Reason::Wins);
        }
        let kind_of_better = flaw(view, better).as_ref().map(discriminant);
        let plays_nothing = matches!(better, Move::Draw | Move::Discard(_));
        flaw(view, worse).filter(|it| plays_nothing && Some(discriminant(it)) != kind_of_better)
    }
}

fn flaw(view: &View, mv: Move) -> Option<Reason> {
    match mv {
        Move::Draw => None,
        Move::Take | Move::TakeCard(_) => {
            let taken = view.after(mv).ok()?;
            let legal = taken.legal();
            flaw(&taken, legal.builds().chain(legal.blocking_moves()).next()?)
        }
        Move::Block(_, card) | Move::Discard(card) if is_irreplaceable(view, card) => {
            Some(Reason::Irreplaceable(card))
        }
        Move::Block(rival, _) => Some(Reason::Frees(rival)),
        Move::Discard(card) => {
            let next = view.seat_after(1);
            view.board.stacks[next].of_suit(card.suit())?;
            let mut wanted = view.board.still_needed(next, card.suit()).iter().take(WANTED_SOON);
            wanted.any(|it| it == card).then_some(Reason::Feeds(next, card))
        }
        Move::Play(_) | Move::Restart(_) | Move::Unblock(..) | Move::UnblockOne(_) => {
            let top = builds(&view.legal(), view.hand.faces()).find(|it| it.mv == mv)?.top;
            (Tracker::of(view).copies(top.above()).unseen > 0)
                .then_some(Reason::Blockable(top.suit()))
        }
    }
}

fn is_irreplaceable(view: &View, card: Card) -> bool {
    let needed = |suit| view.board.still_needed(view.seat, suit);
    let lacking = |suit| (needed(suit) - view.hand.faces()).len();
    view.hand.count(card) == 1
        && needed(card.suit()).contains(card)
        && Suit::ALL.into_iter().all(|suit| lacking(card.suit()) <= lacking(suit))
}
