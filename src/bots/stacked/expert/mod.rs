//! The expert: it plans its whole turn, and a tuned network says which plan leaves the best chance of winning.

mod appraiser;
pub(super) mod features;
pub(super) mod judge;
pub(super) mod net;
pub(super) mod outlook;
pub(super) mod plan;
pub(super) mod scale;
pub mod weights;

pub use appraiser::Appraiser;
use judge::Judge;

use super::urgent::urgent_move;
use crate::cards::Shuffler;
use crate::rules::stacked::{Move, View};

/// The steps spent on sampled draws when the discard could be taken instead.
const DRAW_EFFORT: usize = 12_000;

pub fn choose(view: &View, dice: &mut Shuffler) -> Move {
    let legal = view.legal();
    if legal.draw && !legal.can_take() {
        return Move::Draw;
    }
    if let Some(mv) = urgent_move(view) {
        return mv;
    }
    let mut judge = Judge::new(weights::net(view.board.options), view);
    if legal.draw {
        return draw_or_take(&mut judge, view, DRAW_EFFORT, dice);
    }
    let plans = judge.plans(view);
    let best =
        plans.iter().reduce(|best, plan| if plan.chance > best.chance { plan } else { best });
    best.and_then(|plan| plan.moves.first().copied()).unwrap_or(Move::Draw)
}

pub(super) fn draw_or_take(
    judge: &mut Judge,
    view: &View,
    effort: usize,
    dice: &mut Shuffler,
) -> Move {
    let takes = view
        .legal()
        .takes()
        .filter_map(|take| Some((take, judge.best_chance(&view.after(take).ok()?))));
    match takes.max_by(|a, b| a.1.total_cmp(&b.1)) {
        Some((take, chance))
            if chance
                >= judge.mean_of_draws(view, plan::likely_deck(view), effort, dice, &|it| it) =>
        {
            take
        }
        _ => Move::Draw,
    }
}
