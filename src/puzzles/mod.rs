//! Puzzles: a position, a goal, and an exact solver (docs/bots.md).

#[cfg(not(target_arch = "wasm32"))]
pub mod compose;
mod goal;
mod pack;
mod rush;
mod smokestack;
mod stacked;
#[cfg(test)]
pub mod tests;

pub use goal::{Goal, Grade, PuzzleKind};
pub use pack::{Listed, Pack, daily_number};
pub use rush::Rush;

use serde::{Deserialize, Serialize};

use crate::cards::Card;
use crate::record::{Day, Written};
use crate::rules::Seat;

/// A position with a goal for one seat. Each move leads to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Puzzle<G> {
    pub game: G,
    pub seat: Seat,
    pub goal: Goal,
}

/// The hidden cards that a puzzle turns up. Its answer depends on no others.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Revealed {
    /// Top card first.
    pub deck: Vec<Card>,
    pub rivals_hand: Vec<Card>,
}

/// How the first try at a puzzle went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    Solved,
    Hinted,
    Missed,
}

impl Mark {
    pub fn id(self) -> &'static str {
        ["solved", "hinted", "missed"][self as usize]
    }
}

/// A try that is under way, as it is saved.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Try {
    /// As records write them.
    pub moves: Vec<String>,
    pub hinted: bool,
    /// The day of its first move.
    pub begun: Option<Day>,
}

/// How a try ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ended {
    pub mark: Mark,
    /// By starting again, or by asking for the solution.
    pub was_given_up: bool,
    pub begun: Option<Day>,
}

/// What a game supplies for its puzzles.
pub trait PuzzleRules: Written {
    /// Whether the goal was reached, once that is settled.
    fn verdict(puzzle: &Puzzle<Self>) -> Option<bool>;

    /// The rival's answer, if it is the rival's move.
    fn reply(puzzle: &Puzzle<Self>) -> Option<Self::Move>;

    /// The player's moves that could lead to the goal.
    fn candidates(puzzle: &Puzzle<Self>) -> Vec<Self::Move>;

    /// The candidate that a hasty player would pick.
    fn obvious(puzzle: &Puzzle<Self>) -> Option<Self::Move>;

    /// What is left of the goal after a legal move, or `None` if the puzzle bars the move.
    fn goal_after(puzzle: &Puzzle<Self>, mv: Self::Move) -> Option<Goal>;

    fn revealed(puzzle: &Puzzle<Self>) -> Revealed;
}

impl<G: PuzzleRules> Puzzle<G> {
    /// `None` if the rules refuse the move, or the puzzle bars it.
    pub fn after(&self, mv: G::Move) -> Option<Self> {
        let mut game = self.game;
        game.play(mv, &mut |_| {}).ok()?;
        Some(Puzzle { game, goal: G::goal_after(self, mv)?, ..*self })
    }

    /// A line from here to the goal, with the rival's replies, if there is one.
    pub fn solution(&self) -> Option<Vec<G::Move>> {
        let mut line = Vec::new();
        self.search(&mut line, &mut |_| true).then_some(line)
    }

    /// Tries every line, and offers `accept` each that reaches the goal. Once it accepts, that one is left in `line`.
    fn search(&self, line: &mut Vec<G::Move>, accept: &mut dyn FnMut(&[G::Move]) -> bool) -> bool {
        if let Some(is_solved) = G::verdict(self) {
            return is_solved && accept(line);
        }
        let mut moves = G::reply(self).map_or_else(|| G::candidates(self), |reply| vec![reply]);
        // Where several moves would do, the natural one makes the clearest solution.
        let obvious = G::obvious(self);
        tiny_sort::stable::sort_by_key(&mut moves, |&mv| Some(mv) != obvious);
        moves.into_iter().any(|mv| {
            line.push(mv);
            let is_found = self.after(mv).is_some_and(|next| next.search(line, accept));
            line.pop_if(|_| !is_found);
            is_found
        })
    }
}
