//! The puzzles of Smokestack. The rival only looks on.

use super::{Goal, Puzzle, PuzzleRules, Revealed};
use crate::rules::Game;
use crate::rules::smokestack::{Action, Move, State};

impl PuzzleRules for State {
    fn verdict(puzzle: &Puzzle<State>) -> Option<bool> {
        let (Goal::Grab { points } | Goal::Swaps { points, .. }) = puzzle.goal else {
            return Some(false);
        };
        let view = puzzle.game.view(puzzle.seat);
        let is_spent = match puzzle.goal {
            Goal::Swaps { swaps, .. } => {
                view.hand.is_empty() || (swaps == 0 && view.set_in_hand().is_none())
            }
            _ => puzzle.game.is_over(),
        };
        let is_reached = puzzle.game.score(puzzle.seat) >= points;
        (is_reached || is_spent).then_some(is_reached)
    }

    fn reply(puzzle: &Puzzle<State>) -> Option<Move> {
        let seat = puzzle.game.to_move().filter(|&seat| seat != puzzle.seat)?;
        Some(Move::Act { at: 0, seat, action: Action::Pass })
    }

    fn candidates(puzzle: &Puzzle<State>) -> Vec<Move> {
        puzzle.scoring_moves().into_iter().map(|(mv, _)| mv).collect()
    }

    /// The first that scores most. A call comes before any swap.
    fn obvious(puzzle: &Puzzle<State>) -> Option<Move> {
        puzzle.greedy_moves().first().copied()
    }

    fn goal_after(puzzle: &Puzzle<State>, mv: Move) -> Option<Goal> {
        let (Goal::Swaps { points, swaps }, Move::Act { action, .. }) = (puzzle.goal, mv) else {
            return Some(puzzle.goal);
        };
        match action {
            Action::Swap { .. } => Some(Goal::Swaps { points, swaps: swaps.checked_sub(1)? }),
            Action::Call => puzzle.game.view(puzzle.seat).set_in_hand().map(|_| puzzle.goal),
            _ => None,
        }
    }

    fn revealed(puzzle: &Puzzle<State>) -> Revealed {
        Revealed { deck: puzzle.game.position().deck, ..Revealed::default() }
    }
}

impl Puzzle<State> {
    /// Each grab, call or swap that may be made, with the points that it scores or puts in hand.
    fn scoring_moves(&self) -> Vec<(Move, u8)> {
        let view = self.game.view(self.seat);
        let (legal, options) = (view.legal(0), view.board.options);
        let mut actions =
            Vec::from_iter(view.set_in_hand().map(|set| (Action::Call, set.points())));
        if let Goal::Swaps { swaps: 1.., .. } = self.goal {
            for (give, take) in
                legal.gives.iter().flat_map(|it| legal.takes.iter().map(move |other| (it, other)))
            {
                actions.push((
                    Action::Swap { give, take },
                    options.points(view.hand.without(give).with(take)),
                ));
            }
        }
        let grab = |cards| Some((Action::grab(cards)?, options.points(cards)));
        actions.extend(options.sets_in(legal.grabs).into_iter().filter_map(grab));
        let made = |(action, points)| (Move::Act { at: 0, seat: self.seat, action }, points);
        actions.into_iter().map(made).collect()
    }

    /// The call if there is one, or else all the moves that score most.
    pub(super) fn greedy_moves(&self) -> Vec<Move> {
        let moves = self.scoring_moves();
        if let Some(&(call @ Move::Act { action: Action::Call, .. }, _)) = moves.first() {
            return vec![call];
        }
        let most = moves.iter().map(|&(_, points)| points).max();
        moves.into_iter().filter(|&(_, points)| Some(points) == most).map(|(mv, _)| mv).collect()
    }
}
