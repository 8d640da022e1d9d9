//! Smokestack's part of the session.

mod bots;
mod controls;
mod lessons;
mod pace;
mod prompt;
mod races;
mod review;
mod table;
#[cfg(test)]
mod tests;

pub use controls::{Input, Spot, Target, by_rank};
pub use pace::yardstick_pause;
pub use prompt::Prompt;
pub use review::Review;

pub use table::{Call, CardMarks, Dock, Middle, Row, Says, Slot, Table};

use super::playable::{FastForward, InRealTime, InTurns, Undo};
use super::replay::{Replayed, Sign};
use super::{History, Ms, Playable, Preferences, Tip};
use crate::bots::smokestack::{Hint, Reason, choose, hint};
use crate::cards::Card;
use crate::players::Level;
use crate::rules::Seat;
use crate::rules::smokestack::{Action, Event, Move, Refusal, State, View};

/// A bot's move in a game of turns takes this share of its time for a swap in real time.
const PAUSE_SHARE: Ms = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remark {
    /// The card has left the square or the pile, with this seat if any.
    Gone(Card, Option<Seat>),
    HandMovedOn,
    WhoseTapOnSquare,
    WhoseTapOnPile,
    /// Round a tabletop, somebody else has claimed the taps on the pile.
    Picking(Seat),
    NotInPile(Card),
    NothingToDo,
    /// What is wrong with a legal move in a lesson.
    GrabIsNoSet,
    NoSetYet,
    SwapMakesNoSet,
    WorthLess,
    NotNeeded,
}

impl Remark {
    fn gone(card: Card, events: &[Event]) -> Remark {
        let taker = events.iter().rev().find_map(|&event| match event {
            Event::Swapped { seat, take, .. } if take == card => Some(Some(seat)),
            Event::Scored { set, .. } if set.cards.contains(card) => Some(Some(set.seat)),
            Event::Replenished { gone, .. } if gone.contains(&card) => Some(None),
            _ => None,
        });
        Remark::Gone(card, taker.flatten())
    }
}

impl Playable for State {
    type Action = Action;
    type Input = Input;
    type Table = Table;
    type Hint = Hint;
    type Remark = Remark;
    type Controls = controls::Controls;

    type Turns = State;
    const FAST_FORWARD: Option<&dyn FastForward<State>> = None;
    const REAL_TIME: Option<&dyn InRealTime<State>> = Some(&races::Races);

    fn make_move(action: Action, seat: Seat, at: Ms) -> Move {
        Move::Act { at, seat, action }
    }

    fn action_of(mv: Move) -> Option<Action> {
        if let Move::Act { action, .. } = mv { Some(action) } else { None }
    }

    fn check(view: &View, action: Action, at: Ms) -> Result<(), Refusal> {
        view.check(at, action)
    }

    fn foresee(view: &View, action: Action, at: Ms) -> Option<View> {
        let Action::Swap { give, take } = action else { return None };
        view.after_swap(at.max(view.board.now), give, take).ok()
    }

    fn hint(view: &View, at: Ms) -> Result<Hint, Remark> {
        hint(view, at).ok_or(Remark::NothingToDo)
    }

    fn hint_holds(hint: &Hint, then: &View, now: &View, at: Ms) -> bool {
        let reason_holds = match hint.reason {
            Reason::Makes(_) | Reason::Closer => true,
            Reason::SetsUp(card) => now.board.square_cards().contains(card),
            Reason::Outs { .. } => then.board.won == now.board.won,
            Reason::NoSwapMakesASet => then.board.square == now.board.square,
        };
        let is_same_turn = then.board.turns == now.board.turns;
        reason_holds && is_same_turn && then.hand == now.hand && now.check(at, hint.action).is_ok()
    }

    fn tip(event: Event) -> Option<Tip> {
        match event {
            Event::Swept { .. } => Some(Tip("tip-sweep")),
            Event::Voted { .. } | Event::Replenished { .. } => Some(Tip("tip-replenish")),
            Event::MadGrab { .. } => Some(Tip("tip-mad-grab")),
            _ => None,
        }
    }
}

impl InTurns<State> for State {
    fn ended_by(event: Event) -> Option<Seat> {
        if let Event::TurnEnded { seat } = event { Some(seat) } else { None }
    }

    fn bot_action(level: Level, view: &View, seed: u64) -> Action {
        choose(level, view, seed)
    }

    fn bot_pause(_: Option<Event>, preferences: Preferences) -> Ms {
        preferences.speed.swap_ms() / PAUSE_SHARE
    }

    /// A swap is free to take back until something else happens. Any other move shows new cards.
    fn undo_point(history: &History<State>, seat: Seat) -> Option<Undo> {
        let is_own = |mv: &Move| matches!(mv, Move::Act { seat: mover, .. } if *mover == seat);
        let moves = history.record().moves().iter().rposition(is_own)?;
        let is_free = matches!(
            history.events_from(moves),
            [Event::Swapped { .. }] | [Event::Swapped { .. }, Event::TurnEnded { .. }]
        );
        Some(Undo { moves, assisted: !is_free })
    }

    fn needs_expert(_: Level) -> bool {
        false
    }
}

impl Replayed for State {
    type Study = Review;

    fn replay_pause(_: Move) -> Ms {
        900
    }

    fn moment(event: Event) -> Option<(Seat, Option<Sign>)> {
        match event {
            Event::Scored { set, .. } => Some((set.seat, Some(Sign::Call))),
            Event::Swept { seat } => Some((seat, Some(Sign::Sweep))),
            Event::MadGrab { caller } => Some((caller.unwrap_or(0), Some(Sign::MadGrab))),
            _ => None,
        }
    }
}
