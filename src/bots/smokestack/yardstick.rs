//! The fixed player that the others are measured against. Never tune it.

use super::{Dice, is_stuck, swaps};
use crate::cards::CardSet;
use crate::rules::smokestack::{Action, HAND, Legal, Ms, Options, View};

pub fn decide(view: &View, legal: &Legal, at: Ms, dice: &mut Dice) -> Option<Action> {
    let options = view.board.options;
    if options.holds_set(legal.grabs) {
        return Action::grab(any_set(options, legal.grabs, dice));
    }
    if legal.call && view.set_in_hand().is_some() {
        return Some(Action::Call);
    }
    let held = merit(options, view.hand);
    let best = swaps(legal)
        .map(|(give, take)| (merit(options, view.hand.without(give).with(take)), give, take))
        .filter(|&(merit, ..)| merit > held)
        .max_by_key(|&(merit, ..)| (merit, dice.below(1 << 20)));
    match best {
        Some((_, give, take)) => Some(Action::Swap { give, take }),
        None if is_stuck(view, at) && dice.percent(25) => dice.swap(legal),
        None => None,
    }
}

/// The hand's points, then the most cards that it has of one suit, or of one rank.
fn merit(options: Options, hand: CardSet) -> (u8, usize) {
    if let Some(kind) = options.set_of(hand) {
        return (kind.points(), HAND);
    }
    let alike = (hand - CardSet::JOKERS).iter().map(|card| {
        let group = if options.ranks_only {
            CardSet::of_rank(card.rank())
        } else {
            CardSet::of_suit(card.suit())
        };
        (hand & (group | CardSet::JOKERS)).len()
    });
    (0, alike.max().unwrap_or(0))
}

/// Each of the pile's sets is as likely as any other. The pile must hold one.
fn any_set(options: Options, pile: CardSet, dice: &mut Dice) -> CardSet {
    loop {
        let cards = (0..HAND).filter_map(|_| dice.card(pile)).collect();
        if options.set_of(cards).is_some() {
            return cards;
        }
    }
}
