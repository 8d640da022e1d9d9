//! The two things that no bot above `easy` overlooks: a win, and a rival one card from the goal.

use super::builds::builds;
use crate::rules::stacked::{Move, View};

pub fn urgent_move(view: &View) -> Option<Move> {
    winning_move(view).or_else(|| last_block(view))
}

/// The first move of a turn that is sure to win.
pub fn winning_move(view: &View) -> Option<Move> {
    now_or_by_taking(view, |view| {
        let mut builds = builds(&view.legal(), view.hand.faces());
        builds.find(|build| build.top.rank() == view.board.options.goal).map(|build| build.mv)
    })
}

/// Blocks a rival one card from the goal, unless that would spend the only winning card of a stack of one's own.
fn last_block(view: &View) -> Option<Move> {
    now_or_by_taking(view, |view| {
        view.legal().blocking_moves().find(|&mv| match mv {
            Move::Block(_, card) => {
                let needed = view.stacks().of_suit(card.suit()).is_some()
                    && view.hand.count(card) == 1
                    && view.board.owed != Some(card);
                card.rank() == view.board.options.goal && !needed
            }
            _ => false,
        })
    })
}

fn now_or_by_taking(view: &View, find: fn(&View) -> Option<Move>) -> Option<Move> {
    if !view.legal().draw {
        return find(view);
    }
    let does_it = |&take: &Move| view.after(take).is_ok_and(|taken| find(&taken).is_some());
    // The hand itself may do it, and then a take must not get in the way.
    view.legal()
        .takes()
        .find(does_it)
        .or_else(|| find(&view.after_drawing(&[])).map(|_| Move::Draw))
}
