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
mod track;

pub use controls::{Held, Input, Play, Question};
pub use prompt::{Prompt, Waiting};
pub use review::{Finding, MOST_FINDINGS, Review};
pub use table::{Hand, HandCard, Pile, Says, Table};
pub use track::LaidStack;

use super::game::Undo;
use super::lesson::Lesson;
use super::replay::Mark;
use super::{History, Ms, Playable, Preferences, Tip};
use crate::bots::stacked::{choose, needs_weights, weights};
use crate::cards::{Card, CardSet};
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
}

impl Playable for State {
    type Action = Move;
    type Input = Input;
    type Table = Table;
    type Hint = coach::Hint;
    type Remark = Remark;
    type Controls = controls::Controls;

    const IS_RACE: bool = true;
    const HAS_FAST_FORWARD: bool = true;
    const LESSONS: &[Lesson<State>] = lessons::LESSONS;
    const CORE_LESSONS: usize = 6;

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

    fn hand(view: &View) -> Vec<Card> {
        view.hand.iter().collect()
    }

    fn ends_turn(event: Event) -> Option<Seat> {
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

    fn hint(view: &View, _: Ms) -> Result<coach::Hint, Remark> {
        if !weights::are_loaded() {
            return Err(Remark::ExpertNotLoaded);
        }
        coach::hint(view).ok_or(Remark::HintOnYourTurn)
    }

    fn hint_holds(_: &coach::Hint, then: &View, now: &View, _: Ms) -> bool {
        then == now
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

    fn objection(_: &View, action: Move, wanted: Option<Move>) -> Option<Remark> {
        match (action, wanted) {
            (_, None) => Some(Remark::TooSlow),
            (Move::Discard(_), Some(Move::Discard(_))) => None,
            _ if Some(action) == wanted => None,
            (Move::Draw, _) => Some(Remark::DrawPassesUpCard),
            (Move::Discard(_), _) => Some(Remark::DiscardEndsTurn),
            _ => Some(Remark::OtherMove),
        }
    }

    fn tip(event: Event) -> Option<Tip> {
        match event {
            Event::Blocked { .. } => Some(Tip("tip-block")),
            Event::Took { .. } => Some(Tip("tip-take")),
            _ => None,
        }
    }

    fn replay_pause(mv: Move) -> Ms {
        if matches!(mv, Move::Draw | Move::Discard(_)) { 300 } else { 700 }
    }

    fn moment(event: Event) -> Option<(Seat, Option<Mark>)> {
        match event {
            Event::Blocked { target, .. } => Some((target, Some(Mark::Block))),
            Event::Unblocked { seat, .. } | Event::Killed { seat, .. } => Some((seat, None)),
            _ => None,
        }
    }

    fn idle_action(view: &View, pinned: CardSet, declined: Option<&View>) -> Option<Move> {
        fast_forward::idle_move(view, pinned, declined)
    }

    fn declines(view: &View, action: Move) -> bool {
        matches!(action, Move::Discard(_)) && !view.legal().playable().is_empty()
    }

    fn is_notable(event: Event) -> bool {
        matches!(event, Event::Built { .. } | Event::Blocked { .. })
    }
}
