//! Plays a person's idle turns, and stops at a real choice.

use super::runs::{Run, full_runs};
use crate::bots::stacked::{is_useless, spare_card, winning_move};
use crate::cards::{Card, CardSet};
use crate::rules::stacked::{Event, Move, State, View};
use crate::session::playable::FastForward;

pub struct IdleTurns;

impl FastForward<State> for IdleTurns {
    fn idle_action(&self, view: &View, pinned: CardSet, declined: Option<&View>) -> Option<Move> {
        idle_move(view, pinned, declined)
    }

    fn declines(&self, view: &View, action: Move) -> bool {
        matches!(action, Move::Discard(_)) && !view.legal().playable().is_empty()
    }

    fn is_notable(&self, event: Event) -> bool {
        matches!(event, Event::Built { .. } | Event::Blocked { .. })
    }
}

/// The move to make for this seat, or `None` if it is not its turn or it has something to decide.
///
/// A play that was already passed up at `declined` is nothing to decide, unless it has grown or it wins.
pub fn idle_move(view: &View, pinned: CardSet, declined: Option<&View>) -> Option<Move> {
    let legal = view.legal();
    let is_new = !legal.playable().is_empty()
        && (declined.is_none_or(|declined| offers_more(view, declined))
            || winning_move(view).is_some());
    if legal.can_take() || is_new { None } else { passing_move(view, pinned) }
}

fn offers_more(view: &View, declined: &View) -> bool {
    let (old_runs, old_blocks) = (full_runs(declined), declined.legal().blocks);
    let was_offered = |run: &Run| old_runs.iter().any(|old| old.moves.starts_with(&run.moves));
    let mut blocks = view.legal().blocks.into_iter().zip(old_blocks);
    // Once the seat's stacks have changed, the same play is another choice.
    view.stacks() != declined.stacks()
        || !full_runs(view).iter().all(was_offered)
        || blocks.any(|(cards, old)| !(cards - old).is_empty())
}

/// The move that plays nothing, whatever is on offer. `None` if every card is pinned or a taken card is owed.
fn passing_move(view: &View, pinned: CardSet) -> Option<Move> {
    let legal = view.legal();
    if legal.discards.is_empty() {
        return legal.draw.then_some(Move::Draw);
    }
    // A play that was put off is still worth holding.
    spare_card(view, pinned | legal.playable())
        .or_else(|| spare_card(view, pinned))
        .map(Move::Discard)
}

/// The discards that would end this turn, for as long as they are no real choice.
pub fn useless_cards(view: &View, pinned: CardSet) -> Vec<Card> {
    let (mut view, mut cards) = (*view, Vec::new());
    while let Some(mv @ Move::Discard(card)) = passing_move(&view, pinned)
        && is_useless(&view, card)
        && let Ok(next) = view.after(mv)
    {
        cards.push(card);
        view = next;
    }
    cards
}
