//! Plays a person's idle turns, and stops at a real choice.

use crate::bots::stacked::spare_card;
use crate::cards::{Card, CardSet};
use crate::rules::stacked::{Legal, Move, View};

/// The plays that a person last looked at and left, so that the same offer does not stop every turn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Declined(Legal);

impl Declined {
    /// Everything that `view` offers.
    pub fn all_of(view: &View) -> Declined {
        Declined(view.legal())
    }

    fn covers(&self, offer: &Legal) -> bool {
        let left = &self.0;
        let new_builds = (offer.plays - left.plays)
            | (offer.restarts - left.restarts)
            | (offer.unblocks - left.unblocks);
        new_builds.is_empty()
            && offer.blocks.iter().zip(left.blocks).all(|(&cards, left)| (cards - left).is_empty())
    }
}

/// The move to make for this seat, or `None` if it is not its turn or it has something to decide.
pub fn idle_move(view: &View, pinned: CardSet, declined: &Declined) -> Option<Move> {
    let legal = view.legal();
    if legal.can_take() || !declined.covers(&legal) { None } else { passing_move(view, pinned) }
}

/// The move that plays nothing, whatever is on offer. `None` if every card is pinned or a taken card is owed.
pub fn passing_move(view: &View, pinned: CardSet) -> Option<Move> {
    let legal = view.legal();
    if legal.discards.is_empty() {
        return legal.draw.then_some(Move::Draw);
    }
    // A play that was put off is still worth holding.
    spare_card(view, pinned | legal.playable())
        .or_else(|| spare_card(view, pinned))
        .map(Move::Discard)
}

/// The discards that would end this turn, as far as there are cards that are not pinned.
pub fn spare_cards(view: &View, pinned: CardSet) -> Vec<Card> {
    let (mut view, mut cards) = (*view, Vec::new());
    while let Some(mv @ Move::Discard(card)) = passing_move(&view, pinned)
        && let Ok(next) = view.after(mv)
    {
        cards.push(card);
        view = next;
    }
    cards
}
