//! Where a player's stacks lie on their track.

use crate::cards::{ACE, Card, Rank};
use crate::rules::Seat;
use crate::rules::stacked::{Board, Stack};

/// The track has this many places for blocked stacks, side by side. The styles know it too.
const TOKEN_PLACES: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct LaidStack {
    pub stack: Stack,
    /// The cards that it needs next.
    pub needs: Vec<Card>,
    /// A blocked stack folds to a token, in the free place that is nearest to its rank.
    pub token_place: Option<usize>,
}

pub(super) fn lay_out(board: &Board, seat: Seat) -> Vec<LaidStack> {
    let place_of = |rank: Rank| {
        let (climbed, whole) = (usize::from(rank - ACE), usize::from(board.options.goal - ACE));
        (climbed * (TOKEN_PLACES - 1) + whole / 2) / whole
    };
    // The active stack's top card, and the card that it needs, stay in sight.
    let active = board.stacks[seat].active().map(|stack| place_of(stack.height()));
    let mut taken = active.map_or(Vec::new(), |at| vec![at.saturating_sub(1), at, at + 1]);
    let mut stacks: Vec<Stack> = board.stacks[seat].iter().collect();
    stacks.sort_by_key(|stack| std::cmp::Reverse(stack.height()));
    let lay = |stack: Stack| {
        let free = (0..TOKEN_PLACES).filter(|place| stack.blocked && !taken.contains(place));
        let token_place = free.min_by_key(|place| place.abs_diff(place_of(stack.height())));
        taken.extend(token_place);
        LaidStack { stack, needs: board.needs(stack).collect(), token_place }
    };
    stacks.into_iter().map(lay).collect()
}
