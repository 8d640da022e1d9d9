//! The expert's move, and what speaks against the most tempting other one.

use super::{CLEARLY, Reason, ranked};
use crate::bots::stacked::choose;
use crate::cards::Card;
use crate::players::Level;
use crate::rules::stacked::{Move, View};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    pub mv: Move,
    /// Of winning, after it.
    pub chance: f32,
    pub reason: Option<Reason>,
    /// For a build, the last card of its run.
    pub up_to: Option<Card>,
}

/// `None` unless it is this seat's turn.
pub fn hint(view: &View) -> Option<Hint> {
    let mv = view.is_my_turn().then(|| choose(Level::Expert, view, 0))?;
    let moves = ranked(view);
    let chance = moves.iter().find(|it| it.0 == mv)?.1;
    let mut worse = moves.iter().filter(|it| chance - it.1 >= CLEARLY);
    let reason = worse.find_map(|it| Reason::between(view, mv, it.0));
    Some(Hint { mv, chance, reason, up_to: run_end(view, mv) })
}

/// The last card that the expert builds in one go, if it begins with `opening`.
fn run_end(view: &View, opening: Move) -> Option<Card> {
    let (Move::Play(last) | Move::Restart(last) | Move::Unblock(_, last) | Move::UnblockOne(last)) =
        opening
    else {
        return None;
    };
    let after = view.after(opening).ok()?;
    let next = after.is_my_turn().then(|| choose(Level::Expert, &after, 0));
    next.filter(|mv| matches!(mv, Move::Play(card) if card.suit() == last.suit()))
        .map_or(Some(last), |mv| run_end(&after, mv))
}
