//! Help for people: the expert's move with its reason, and the swaps that make a set.

use super::style::{EXPERT, Style};
use super::{Dice, give_up, judge, swaps};
use crate::cards::{Card, CardSet};
use crate::rules::smokestack::{Action, Ms, SetKind, View};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    pub action: Action,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// The hand, or the four cards grabbed, will be this set.
    Makes(SetKind),
    /// This card of the square will then complete a set.
    SetsUp(Card),
    /// How many cards in play complete a set, before and after the swap.
    Outs {
        before: usize,
        after: usize,
    },
    /// The new hand is no single card from a set yet, or no more so than the old.
    Closer,
    NoSwapMakesASet,
}

/// Every swap that leaves a set in hand: the card given, the card taken, and the set.
pub fn completing_swaps(view: &View) -> Vec<(Card, Card, SetKind)> {
    let options = view.board.options;
    let set = |give, take| options.set_of(view.hand.without(give).with(take));
    let legal = view.legal(view.board.now.max(view.board.locked_until[view.seat]));
    swaps(&legal).filter_map(|(give, take)| Some((give, take, set(give, take)?))).collect()
}

/// What the expert would do at the time `at`, if there is anything to do.
pub fn hint(view: &View, at: Ms) -> Option<Hint> {
    let (legal, options) = (view.legal(at), view.board.options);
    let action = Style { sweep_chance: 100, ..EXPERT }
        .best_move(view, &legal, at, &mut Dice::new(0))
        .or_else(|| give_up(view, &legal))?;
    let reason = match action {
        Action::Call => Reason::Makes(view.set_in_hand()?),
        Action::Grab(cards) => Reason::Makes(options.set_of(cards.into_iter().collect())?),
        Action::Swap { give, take } => reason_to_swap(view, give, take),
        _ => Reason::NoSwapMakesASet,
    };
    Some(Hint { action, reason })
}

fn reason_to_swap(view: &View, give: Card, take: Card) -> Reason {
    let (board, hand) = (&view.board, view.hand.without(give).with(take));
    let completes = |hand, card| judge::points_with(board.options, hand, card) > 0;
    let outs = |hand: CardSet| {
        (judge::in_play(board) - hand).iter().filter(|&card| completes(hand, card)).count()
    };
    let (before, after) = (outs(view.hand), outs(hand));
    let next = board.square_cards().without(take).iter().find(|&card| completes(hand, card));
    match (board.options.set_of(hand), next) {
        (Some(kind), _) => Reason::Makes(kind),
        (None, Some(card)) => Reason::SetsUp(card),
        _ if after > before => Reason::Outs { before, after },
        _ => Reason::Closer,
    }
}
