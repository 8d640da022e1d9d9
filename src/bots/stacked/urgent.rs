//! The two things that no bot above `easy` overlooks: a win, and a rival on the Queen.

use super::builds::builds;
use crate::cards::{CardSet, KING};
use crate::rules::stacked::{Move, View};

pub fn urgent_move(view: &View) -> Option<Move> {
    winning_move(view).or_else(|| queen_block(view))
}

/// The first move of a turn that is sure to win.
pub fn winning_move(view: &View) -> Option<Move> {
    now_or_by_taking(view, |view| {
        let mut builds = builds(&view.legal(), view.hand.faces());
        builds.find(|build| build.top.rank() == KING).map(|build| build.mv)
    })
}

/// Blocks a rival on the Queen, unless that would spend the only King of a stack of one's own.
fn queen_block(view: &View) -> Option<Move> {
    now_or_by_taking(view, |view| {
        view.legal().blocking_moves().find(|&mv| match mv {
            Move::Block(_, card) => {
                let needed = view.stacks().of_suit(card.suit()).is_some()
                    && view.hand.count(card) == 1
                    && view.board.owed != Some(card);
                CardSet::KINGS.contains(card) && !needed
            }
            _ => false,
        })
    })
}

fn now_or_by_taking(view: &View, find: fn(&View) -> Option<Move>) -> Option<Move> {
    if !view.legal().draw {
        return find(view);
    }
    if view.after(Move::Take).is_ok_and(|taken| find(&taken).is_some()) {
        return Some(Move::Take);
    }
    // The hand itself may do it, and then a take must not get in the way.
    find(&view.after_drawing(&[])).map(|_| Move::Draw)
}
