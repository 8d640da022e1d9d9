//! Every way to finish a turn, each with the chance of winning that it leaves.

use super::judge::Judge;
use super::outlook::Outlook;
use crate::bots::stacked::Census;
use crate::cards::{Card, CardSet, Shuffler};
use crate::rules::stacked::{Move, Phase, View};

/// The most draws that are ever tried: enough for each card of a full deck.
const MAX_DRAWS: usize = 120;

#[derive(Clone, Debug)]
pub struct Plan {
    pub moves: Vec<Move>,
    pub chance: f32,
    /// How things stand afterwards, unless the game is won. The tuner learns from it.
    #[cfg(feature = "tuner")]
    pub outlook: Option<Outlook>,
}

impl Judge<'_> {
    /// For a seat that has drawn or taken: one plan for each block, and for each card at which a run may stop.
    pub fn plans(&mut self, view: &View) -> Vec<Plan> {
        let mut plans = Vec::new();
        self.extend(view, CardSet::EMPTY, &mut Vec::new(), &mut plans);
        plans
    }

    /// The first plan weighs every discard. The others save time by weighing only the cards that it found `spare`.
    fn extend(
        &mut self,
        view: &View,
        mut spare: CardSet,
        so_far: &mut Vec<Move>,
        plans: &mut Vec<Plan>,
    ) {
        let legal = view.legal();
        if !view.is_my_turn() || !legal.discards.is_empty() {
            plans.push(self.finish(view, &mut spare, so_far.clone()));
        }
        for mv in legal.builds().chain(legal.blocking_moves()) {
            if let Ok(after) = view.after(mv) {
                so_far.push(mv);
                self.extend(&after, spare, so_far, plans);
                so_far.pop();
            }
        }
    }

    /// Plays nothing more.
    fn finish(&mut self, view: &View, spare: &mut CardSet, mut moves: Vec<Move>) -> Plan {
        let due = if view.is_my_turn() { view.board.discards_due() } else { 0 };
        let (mut outlook, won) = (Outlook::of(view, due), view.board.phase == Phase::Over);
        let chance = if won {
            1.0
        } else if view.is_my_turn() {
            let allowed = if view.hand.only(*spare).len() >= due { *spare } else { CardSet::DECK };
            let (cards, chance) = self.shed(&mut outlook, due, allowed);
            *spare = *spare | self.runner_up;
            for card in cards {
                *spare = spare.with(card);
                moves.push(Move::Discard(card));
            }
            chance
        } else {
            self.chance(&mut outlook, view.board.discard.top())
        };
        Plan {
            moves,
            chance,
            #[cfg(feature = "tuner")]
            outlook: (!won).then_some(outlook),
        }
    }

    /// The chance that the best plan leaves.
    pub fn best_chance(&mut self, view: &View) -> f32 {
        self.plans(view)
            .iter()
            .fold(0.0, |best, plan| if plan.chance > best { plan.chance } else { best })
    }

    /// The mean, on this `scale`, over as many draws from `pool` as fit in `effort` steps.
    pub fn mean_of_draws(
        &mut self,
        view: &View,
        mut pool: Vec<Card>,
        effort: usize,
        dice: &mut Shuffler,
        scale: &dyn Fn(f32) -> f32,
    ) -> f32 {
        let size = view.board.draw_size().min(pool.len());
        let (limit, mut total, mut draws, mut next) = (self.steps + effort, 0.0, 0, pool.len());
        while draws == 0 || (self.steps < limit && draws < MAX_DRAWS) {
            // Dealing through the pool tries each card once before any twice, which steadies the mean.
            if next + size > pool.len() {
                if size == 1 && draws > 0 {
                    break;
                }
                dice.shuffle(&mut pool);
                next = 0;
            }
            total += scale(self.best_chance(&view.after_drawing(&pool[next..next + size])));
            next += size;
            draws += 1;
        }
        total / draws as f32
    }
}

/// The cards that a draw may bring, as far as the seat can tell.
pub fn likely_deck(view: &View) -> Vec<Card> {
    let (board, census) = (&view.board, Census::of(view));
    let live = census.unseen.minus(view.rivals_kept);
    let pool = if board.deck_size < board.draw_size() {
        census.discarded.plus(board.out)
    } else if live.len() < board.draw_size() {
        census.unseen
    } else {
        live
    };
    pool.iter().collect()
}
