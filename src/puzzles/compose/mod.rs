//! Makes puzzles: it lays out likely positions at random, and keeps those that the solver finds worth asking.

mod smokestack;
mod stacked;

use serde_json::{Value, json};

use super::{Listed, Puzzle, PuzzleKind, PuzzleRules};
use crate::cards::Shuffler;
use crate::record::{About, Record};
use crate::rules::GameKind;

/// Each puzzle is the one of this many that comes nearest to the difficulty that its number asks for.
const TRIES: usize = 16;
const AIMS: [u16; 10] = [650, 900, 1_150, 1_500, 750, 1_000, 1_250, 800, 1_100, 1_800];

/// How often the hasty player makes the obvious move. Otherwise it makes any.
const HASTE: f64 = 0.75;
const HASTY_PLAYERS_RATING: f64 = 400.0;

/// A line of the pack. It follows from the seed and its number, which counts from 1, alone.
pub fn compose(seed: u64, number: u32) -> Value {
    let index = number as usize - 1;
    let (kind, aim) = (
        PuzzleKind::ALL[index % PuzzleKind::ALL.len()],
        AIMS[index / PuzzleKind::ALL.len() % AIMS.len()],
    );
    let mut dice = Shuffler::new(Shuffler::new(seed).next_seed() + u64::from(number));
    match kind.game() {
        GameKind::Stacked => nearest(number, aim, || stacked::attempt(kind, &mut dice)),
        GameKind::Smokestack => nearest(number, aim, || smokestack::attempt(kind, &mut dice)),
    }
}

fn nearest<G: PuzzleRules>(
    number: u32,
    aim: u16,
    attempt: impl FnMut() -> Option<Puzzle<G>>,
) -> Value {
    let found = std::iter::repeat_with(attempt).flatten().filter(|it| !it.is_obvious());
    let graded = found.take(TRIES).map(|puzzle| (puzzle, puzzle.difficulty()));
    let (puzzle, difficulty) =
        graded.min_by_key(|it| it.1.abs_diff(aim)).expect("it tries for ever");
    let mut record = Record::new(puzzle.game, About::default());
    record.extend(&puzzle.solution().expect("an attempt is kept only if it can be solved"));
    let mut fields = record.fields_with(record.moves());
    fields.remove("players");
    fields.insert("puzzle".into(), json!(Listed { number, difficulty, goal: puzzle.goal }));
    fields.into()
}

impl<G: PuzzleRules> Puzzle<G> {
    /// Whether making the obvious move each time solves it.
    pub fn is_obvious(&self) -> bool {
        G::verdict(self).unwrap_or_else(|| {
            let next = G::reply(self).or_else(|| G::obvious(self)).and_then(|mv| self.after(mv));
            next.is_some_and(|next| next.is_obvious())
        })
    }

    /// The Elo rating of an opponent whom the hasty player would beat as often as it solves this, to the nearest 10.
    pub fn difficulty(&self) -> u16 {
        let chance = self.hasty_chance();
        let rating = HASTY_PLAYERS_RATING + 400.0 * ((1.0 - chance) / chance).log10();
        (rating / 10.0).round() as u16 * 10
    }

    fn hasty_chance(&self) -> f64 {
        let after = |mv| self.after(mv).map_or(0.0, |next| next.hasty_chance());
        if let Some(is_solved) = G::verdict(self) {
            return is_solved.into();
        }
        if let Some(reply) = G::reply(self) {
            return after(reply);
        }
        let (moves, obvious) = (G::candidates(self), G::obvious(self));
        let share =
            |mv| HASTE * f64::from(Some(mv) == obvious) + (1.0 - HASTE) / moves.len() as f64;
        moves.iter().map(|&mv| share(mv) * after(mv)).sum()
    }

    /// Every line that reaches the goal.
    pub fn solutions(&self) -> Vec<Vec<G::Move>> {
        let mut lines = Vec::new();
        self.search(&mut Vec::new(), &mut |line| {
            lines.push(line.to_vec());
            false
        });
        lines
    }
}
