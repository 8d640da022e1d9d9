//! The expert: it plans its whole turn, and a tuned network says which plan leaves the best chance of winning.

pub(super) mod features;
pub(super) mod judge;
pub(super) mod net;
pub(super) mod outlook;
pub(super) mod plan;

use judge::Judge;
use net::Net;

use super::urgent::urgent_move;
use crate::cards::Shuffler;
use crate::rules::stacked::{Move, View};

/// The steps spent on sampled draws when the discard could be taken instead.
const DRAW_EFFORT: usize = 12_000;

pub fn choose(view: &View, dice: &mut Shuffler) -> Move {
    let legal = view.legal();
    if legal.draw && !legal.take {
        return Move::Draw;
    }
    if let Some(mv) = urgent_move(view) {
        return mv;
    }
    let mut judge = Judge::new(Net::tuned(view.board.pace), view);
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
    let Ok(taken) = view.after(Move::Take) else { return Move::Draw };
    if judge.best_chance(&taken) >= judge.chance_of_draw(view, effort, dice) {
        Move::Take
    } else {
        Move::Draw
    }
}

/// The expert's estimate of the chance of winning after a legal move, if the rest of the turn is played well.
pub fn chance_after(view: &View, mv: Move) -> f32 {
    let mut judge = Judge::new(Net::tuned(view.board.pace), view);
    match (mv, view.after(mv)) {
        (Move::Draw, _) => judge.chance_of_draw(view, DRAW_EFFORT, &mut Shuffler::new(0)),
        (_, Ok(after)) => judge.best_chance(&after),
        (_, Err(_)) => 0.0,
    }
}
