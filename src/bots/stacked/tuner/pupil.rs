//! The expert as it plays in practice: a whole turn at once, on the weights being tuned.

use crate::bots::stacked::choose;
use crate::bots::stacked::expert::judge::Judge;
use crate::bots::stacked::expert::net::Net;
use crate::bots::stacked::expert::{draw_or_take, plan::Plan};
use crate::bots::stacked::urgent::urgent_move;
use crate::cards::Shuffler;
use crate::players::Level;
use crate::rules::stacked::{Move, View};

/// A fraction of the expert's effort on sampled draws: more games teach more than better takes.
const DRAW_EFFORT: usize = 1500;

#[derive(Clone, Copy, PartialEq)]
pub enum Player {
    Pupil,
    /// The pupil, except that it builds whenever it can, as most people do.
    EagerPupil,
    Bot(Level),
}

pub fn opening(net: &Net, player: Player, view: &View, seed: u64) -> Move {
    match (view.legal().can_take(), player) {
        (false, _) => Move::Draw,
        (true, Player::EagerPupil) => choose(Level::Normal, view, seed),
        (true, _) => urgent_move(view).unwrap_or_else(|| {
            draw_or_take(&mut Judge::new(net, view), view, DRAW_EFFORT, &mut Shuffler::new(seed))
        }),
    }
}

/// The plan to follow, and the chance that the best one leaves.
pub fn plan(judge: &mut Judge, player: Player, view: &View) -> (Plan, f32) {
    let mut plans = judge.plans(view);
    if let Some(mv) = urgent_move(view) {
        plans.retain(|plan| plan.moves[0] == mv);
    }
    let best = take_best(plans.clone());
    if player == Player::EagerPupil && best.outlook.is_some() {
        let most = plans.iter().map(cards_built).max();
        plans.retain(|plan| Some(cards_built(plan)) == most);
        return (take_best(plans), best.chance);
    }
    let chance = best.chance;
    (best, chance)
}

/// A plan that is likely to differ from the one that led to `played`: other plays, or other discards.
pub fn other_plan(judge: &mut Judge, view: &View, played: &View, dice: &mut Shuffler) -> Plan {
    if !view.legal().playable().is_empty() && dice.below(2) == 0 {
        let mut plans = judge.plans(view);
        return plans.swap_remove(dice.below(plans.len()));
    }
    let discards = played.board.discard.get(view.board.discard.len()..).unwrap_or_default();
    let kept = discards.get(dice.below(discards.len().max(1))).copied();
    judge.pinned = played.hand.faces().iter().filter(|_| dice.below(2) == 0).chain(kept).collect();
    take_best(judge.plans(view))
}

fn take_best(plans: Vec<Plan>) -> Plan {
    plans.into_iter().max_by(|a, b| a.chance.total_cmp(&b.chance)).expect("a turn can be finished")
}

/// A restart is left to the network, since it may throw more away than it builds.
fn cards_built(plan: &Plan) -> usize {
    plan.moves
        .iter()
        .take_while(|mv| matches!(mv, Move::Play(_) | Move::Unblock(..) | Move::UnblockOne(_)))
        .count()
}
