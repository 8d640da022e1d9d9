//! Turns "play up to this card" into moves, by asking the rules.

use crate::cards::Card;
use crate::rules::stacked::{Move, Refusal, View};

/// Building moves in one suit, to be made in order.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub moves: Vec<Move>,
    pub first: Card,
    pub last: Card,
}

impl Run {
    pub fn restarts(&self) -> bool {
        matches!(self.moves[..], [Move::Restart(_), ..])
    }

    /// The run that begins with the legal `opening`, and goes on until `goal` is played or it can go no further.
    pub fn starting(view: &View, opening: Move, goal: Option<Card>) -> Option<Run> {
        let (first, last) = match opening {
            Move::Play(card) | Move::Restart(card) | Move::UnblockOne(card) => (card, card),
            Move::Unblock(first, second) => (first, second),
            _ => return None,
        };
        let (mut view, mut run) =
            (view.after(opening).ok()?, Run { moves: vec![opening], first, last });
        while goal.is_none_or(|goal| run.last < goal)
            && view.legal().plays.contains(run.last.above())
        {
            run.last = run.last.above();
            run.moves.push(Move::Play(run.last));
            view = view.after(Move::Play(run.last)).ok()?;
        }
        Some(run)
    }
}

/// The run that plays `card`, or the reason why there is none. It kills a stack only if there is no other way.
pub fn run_to(view: &View, card: Card) -> Result<Run, Refusal> {
    let mut runs =
        view.legal().builds().filter_map(|opening| Run::starting(view, opening, Some(card)));
    match runs.find(|run| (run.first..=run.last).contains(&card)) {
        Some(run) => Ok(run),
        None => view.check(Move::Play(card)).map(|()| Run {
            moves: vec![Move::Play(card)],
            first: card,
            last: card,
        }),
    }
}

/// Every run that the seat can begin, each played to its end.
pub fn full_runs(view: &View) -> Vec<Run> {
    view.legal().builds().filter_map(|opening| Run::starting(view, opening, None)).collect()
}
