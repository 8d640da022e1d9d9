//! A seat's chance of winning if everybody plays on as the expert does.

use super::judge::Judge;
use super::plan::likely_deck;
use super::scale::Scale;
use super::{DRAW_EFFORT, weights};
use crate::cards::{Card, Shuffler};
use crate::rules::stacked::{Move, View};

/// For one moment of a seat's own turn.
pub struct Appraiser {
    view: View,
    judge: Judge<'static>,
    scale: Scale,
}

impl Appraiser {
    pub fn new(view: &View) -> Appraiser {
        Appraiser::with_scale(view, Scale::of(view.board.options, view.board.seats))
    }

    pub(in crate::bots::stacked) fn with_scale(view: &View, scale: Scale) -> Appraiser {
        Appraiser { view: *view, judge: Judge::new(weights::net(view.board.options), view), scale }
    }

    /// A draw's is the mean over a sample of the cards that it may bring.
    pub fn after(&mut self, mv: Move) -> f32 {
        match (mv, self.view.after(mv)) {
            (Move::Draw, _) => self.mean_of_draws(likely_deck(&self.view)),
            (_, Ok(after)) => self.scale.chance(self.judge.best_chance(&after)),
            (_, Err(_)) => 0.0,
        }
    }

    pub fn mean_of_draws(&mut self, pool: Vec<Card>) -> f32 {
        let Appraiser { view, judge, scale } = self;
        // A fixed seed would favour the same cards at every turn.
        let dice = &mut Shuffler::new(view.board.deck_size as u64);
        judge.mean_of_draws(view, pool, DRAW_EFFORT, dice, &|it| scale.chance(it))
    }

    pub fn after_drawing(&mut self, cards: &[Card]) -> f32 {
        self.scale.chance(self.judge.best_chance(&self.view.after_drawing(cards)))
    }
}
