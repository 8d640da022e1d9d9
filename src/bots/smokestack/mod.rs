//! Smokestack bots: what to do. When to do it is the business of `table::smokestack`.

mod hint;
mod judge;
mod pile;
mod style;
#[cfg(test)]
mod tests;
mod yardstick;

use rand_pcg::Pcg32;

pub use hint::{Hint, Reason, completing_swaps, hint};

use crate::cards::{Card, CardSet, below};
use crate::players::Level;
use crate::rules::smokestack::{Action, Legal, Ms, View};
use style::Style;

/// The next move of the seat whose turn it is. Call again until the turn passes.
pub fn choose(level: Level, view: &View, seed: u64) -> Action {
    decide(level, view, 0, seed).unwrap_or(Action::Pass)
}

/// What the bot would do at the time `at`, if anything. It is always legal at that time.
pub fn decide(level: Level, view: &View, at: Ms, seed: u64) -> Option<Action> {
    let (legal, dice) = (view.legal(at), &mut Dice::new(seed));
    let active = match Style::of(level) {
        Some(style) => style.decide(view, &legal, at, dice),
        None => yardstick::decide(view, &legal, at, dice),
    };
    active.or_else(|| give_up(view, &legal))
}

/// The move of a bot that sees nothing to gain.
fn give_up(view: &View, legal: &Legal) -> Option<Action> {
    if legal.pass {
        Some(Action::Pass)
    } else if view.board.deck_is_spent() {
        legal.mad_grab.then_some(Action::MadGrab)
    } else {
        legal.replenish.then_some(Action::Replenish)
    }
}

/// Whether the table has been stuck for so long that only a swap at random may free it.
///
/// Turns have no clock, so there it is stuck when everyone else has just passed.
fn is_stuck(view: &View, at: Ms) -> bool {
    let board = &view.board;
    !board.deck_is_spent()
        && match board.turns {
            Some(turns) => turns.idle + 1 == board.holders.len(),
            None => at >= board.last_score.saturating_add(20_000),
        }
}

/// Every legal swap, as the card given and the card taken.
fn swaps(legal: &Legal) -> impl Iterator<Item = (Card, Card)> {
    legal.gives.iter().flat_map(|give| legal.takes.iter().map(move |take| (give, take)))
}

/// A bot's own generator, so that thinking never changes a deal.
#[derive(Clone, Debug)]
pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(Pcg32::new(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15), seed.rotate_left(29)))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        below(&mut self.0, bound)
    }

    fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    fn card(&mut self, cards: CardSet) -> Option<Card> {
        cards.iter().nth(self.below(cards.len().max(1)))
    }

    fn swap(&mut self, legal: &Legal) -> Option<Action> {
        Some(Action::Swap { give: self.card(legal.gives)?, take: self.card(legal.takes)? })
    }
}
