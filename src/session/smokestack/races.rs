//! Judging moves that race each other.

use super::Remark;
use super::bots::Bots;
use crate::cards::CardSet;
use crate::rules::Game;
use crate::rules::smokestack::{Action, Event, Move, Ms, Refusal, Stage, State, View};
use crate::session::playable::{InRealTime, Movers};

pub struct Races;

impl InRealTime<State> for Races {
    fn movers(&self, seed: u64) -> Box<dyn Movers<State>> {
        Box::new(Bots::new(seed))
    }

    fn in_order(&self, game: &State, mut mv: Move) -> Move {
        let (Move::Act { at, .. } | Move::Wait { at }) = &mut mv;
        *at = game.board().now.max(*at);
        mv
    }

    /// A set that was swept away while its call waited was no false call, and earns no lockout.
    fn is_stale(&self, game: &State, mv: Move, seen: Option<CardSet>) -> bool {
        let Move::Act { seat, action: Action::Call, .. } = mv else { return false };
        let view = game.view(seat);
        seen.map_or(view.set_in_hand().is_none(), |hand| hand != view.hand)
    }

    fn time_mark(&self, game: &State, at: Ms) -> Option<Move> {
        (game.board().stage == Stage::MadGrab && at > game.board().now).then_some(Move::Wait { at })
    }

    fn lost_race(
        &self,
        view: &View,
        events: &[Event],
        action: Action,
    ) -> Option<(CardSet, Remark)> {
        let at = view.board.now.max(view.board.locked_until[view.seat]);
        // The card that a swap would have given is hidden, so it is left out.
        let wanted =
            if let Action::Swap { take, .. } = action { CardSet::of(take) } else { action.cards() };
        let gone = (wanted - view.board.square_cards() - view.board.pile).first();
        let remark = gone.map_or(Remark::HandMovedOn, |card| Remark::gone(card, events));
        let refusal = view.check(at, action).err()?;
        matches!(refusal, Refusal::NotInSquare(_) | Refusal::NotInPile(_) | Refusal::NotHeld(_))
            .then_some((wanted, remark))
    }
}
