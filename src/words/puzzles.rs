//! The sentences of puzzles and ratings.

use super::{rank_name, t};
use crate::progress::Ratings;
use crate::puzzles::{Goal, Grade, Listed, PuzzleKind};
use crate::session::TryState;

pub fn heading(listed: Listed) -> String {
    // As text, which Fluent does not group in thousands.
    t!(
        "puzzle-heading",
        number = listed.number.to_string(),
        grade = Grade::of(listed.difficulty).id()
    )
}

/// The goal, or how the try has ended. `name` is the rival's.
pub fn guide(solving: &TryState, name: &str) -> String {
    match (solving.verdict, solving.shows_solution) {
        (None, false) => goal(solving.goal, name),
        (None, true) => t!("puzzle-showing"),
        (Some(true), true) => t!("puzzle-shown"),
        (Some(true), false) => t!("puzzle-solved"),
        (Some(false), _) => {
            t!(
                "puzzle-failed",
                kind = solving.goal.kind().map_or("other", PuzzleKind::id),
                name = name
            )
        }
    }
}

fn goal(goal: Goal, name: &str) -> String {
    match goal {
        Goal::Win => t!("puzzle-goal-win"),
        Goal::Height { height } => t!("puzzle-goal-height", rank = rank_name(height)),
        Goal::Stop => t!("puzzle-goal-stop", name = name),
        Goal::Starve { suit } => t!("puzzle-goal-starve", name = name, suit = suit),
        Goal::Grab { points } => t!("puzzle-goal-grab", points = points, name = name),
        Goal::Swaps { points, swaps } => t!("puzzle-goal-swaps", points = points, swaps = swaps),
        Goal::Improve(_) => t!("puzzle-goal-improve"),
    }
}

/// What the last result did to a rating.
pub fn rating_change(ratings: &Ratings) -> Option<String> {
    let change = format!("{:+}", ratings.change()?).replace('-', "−");
    let id = if ratings.is_best() { "rating-best" } else { "rating-change" };
    Some(t!(id, rating = ratings.now().to_string(), change = change))
}
