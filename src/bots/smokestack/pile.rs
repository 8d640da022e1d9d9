//! Finding sets in the Mad Grab's pile.

use super::Dice;
use crate::cards::CardSet;
use crate::rules::smokestack::Options;

/// The best of the first `looks` sets that the bot spots, if the pile holds any.
pub fn best_set(options: Options, pile: CardSet, looks: usize, dice: &mut Dice) -> Option<CardSet> {
    let looks = if options.holds_set(pile) { looks } else { 0 };
    (0..looks).map(|_| spot_set(options, pile, dice)).max_by_key(|&set| {
        // Between equals, the one that leaves the rivals nothing.
        (options.points(set), !options.holds_set(pile - set))
    })
}

/// Pushes cards aside in a random order for as long as a set remains, which leaves exactly one.
fn spot_set(options: Options, mut pile: CardSet, dice: &mut Dice) -> CardSet {
    let mut untried = pile;
    while let Some(card) = dice.card(untried) {
        untried = untried.without(card);
        if options.holds_set(pile.without(card)) {
            pile = pile.without(card);
        }
    }
    pile
}
