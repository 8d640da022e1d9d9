//! STACKED!'s part of the session.

mod branch;
mod controls;
mod fast_forward;
mod lessons;
pub mod log;
mod prompt;
pub mod recent;
mod review;
mod runs;
mod table;
#[cfg(test)]
mod tests;

pub use controls::{Held, Input, Play, Question};
pub use prompt::{Prompt, Waiting};
pub use review::{Contrast, MOST_LAPSES, Review};
pub use table::{Hand, HandCard, LaidStack, Pile, Says, Table};

use super::playable::{FastForward, InRealTime, InTurns, Undo};
use super::replay::{Replayed, Sign};
use super::{History, Ms, Playable, Preferences, Tip};
use crate::bots::stacked::{choose, needs_weights, weights};
use crate::cards::Card;
use crate::coach;
use crate::players::Level;
use crate::rules::stacked::{Event, Move, Refusal, State, View};
use crate::rules::{Game, Seat};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remark {
    NothingToPlay,
    NothingToBlock,
    PickToPlay,
    PickToDiscard,
    PickToPin,
    Pinned(Card),
    Unpinned(Card),
    /// A seat's stacks, in words.
    Stacks(Seat),
    HintOnYourTurn,
    ExpertNotLoaded,
    /// What is wrong with a legal move in a lesson.
    TooSlow,
    DrawPassesUpCard,
    DiscardEndsTurn,
    OtherMove,
    Flawed(coach::Reason),
}

impl Playable for State {
    type Action = Move;
    type Input = Input;
    type Table = Table;
    type Hint = coach::Hint;
    type Remark = Remark;
    type Controls = controls::Controls;

    type Turns = State;
    const FAST_FORWARD: Option<&dyn FastForward<State>> = Some(&fast_forward::IdleTurns);
    const REAL_TIME: Option<&dyn InRealTime<State>> = None;

    fn make_move(action: Move, _: Seat, _: Ms) -> Move {
        action
    }

    fn action_of(mv: Move) -> Option<Move> {
        Some(mv)
    }

    fn check(view: &View, action: Move, _: Ms) -> Result<(), Refusal> {
        view.check(action)
    }

    fn foresee(view: &View, action: Move, _: Ms) -> Option<View> {
        view.after(action).ok().filter(|_| action != Move::Draw)
    }

    fn hint(view: &View, _: Ms) -> Result<coach::Hint, Remark> {
        if !weights::are_loaded() {
            return Err(Remark::ExpertNotLoaded);
        }
        coach::hint(view).ok_or(Remark::HintOnYourTurn)
    }

    fn hint_holds(_: &coach::Hint, then: &View, now: &View, _: Ms) -> bool {
        then == now
    }

    fn tip(event: Event) -> Option<Tip> {
        match event {
            Event::Blocked { .. } => Some(Tip("tip-block")),
            Event::Took { .. } => Some(Tip("tip-take")),
            _ => None,
        }
    }
}

impl InTurns<State> for State {
    fn ended_by(event: Event) -> Option<Seat> {
        if let Event::TurnEnded { seat } = event { Some(seat) } else { None }
    }

    fn bot_action(level: Level, view: &View, seed: u64) -> Move {
        choose(level, view, seed)
    }

    fn needs_expert(level: Level) -> bool {
        needs_weights(level)
    }

    fn bot_pause(last: Option<Event>, Preferences { beat, .. }: Preferences) -> Ms {
        match last {
            None | Some(Event::Blocked { .. } | Event::Reshuffled { .. }) => beat * 2,
            Some(Event::Discarded { .. }) => beat / 2,
            Some(_) => beat,
        }
    }

    /// Within the turn it is free as far back as the draw.
    fn undo_point(history: &History<State>, seat: Seat) -> Option<Undo> {
        let last = history.events().iter().rposition(|&event| log::mover(event) == Some(seat))?;
        let moves = history.cause_of(last);
        let since = &history.record().moves()[moves..];
        let assisted =
            since.len() > 1 || since[0] == Move::Draw || history.game().to_move() != Some(seat);
        Some(Undo { moves, assisted })
    }
}

impl Replayed for State {
    type Study = Review;

    fn replay_pause(mv: Move) -> Ms {
        if matches!(mv, Move::Draw | Move::Discard(_)) { 300 } else { 700 }
    }

    fn moment(event: Event) -> Option<(Seat, Option<Sign>)> {
        match event {
            Event::Blocked { target, .. } => Some((target, Some(Sign::Block))),
            Event::Unblocked { seat, .. } | Event::Killed { seat, .. } => Some((seat, None)),
            _ => None,
        }
    }
}
