//! Positions from the end of a game of Smokestack for two, in which the best line takes the lead by one point.

use crate::cards::{CardSet, Shuffler};
use crate::puzzles::{Goal, Puzzle, PuzzleKind, PuzzleRules};
use crate::rules::Game;
use crate::rules::smokestack::{HAND, Options, Position, State, Turns};

/// The player's hand, and two more in the deck.
const HANDS: usize = 3;
/// A single set is no puzzle.
const FEWEST_POINTS: u8 = 3;

/// A puzzle of this kind that can be solved, or `None` if the position that it tried makes none.
pub fn attempt(kind: PuzzleKind, dice: &mut Shuffler) -> Option<Puzzle<State>> {
    let is_grab = kind == PuzzleKind::Grab;
    // A Mad Grab takes turns, so that it has no clock.
    let options = Options { turns: is_grab, ..Options::ORIGINAL };
    let swaps = 2 + dice.below(2) as u8;
    let (position, sets) = if is_grab { pile(dice)? } else { near_sets(swaps, dice)? };
    // The player has won the first `own` of the sets, and must gain this many points.
    let puzzle = |own: usize, gain: u8| {
        let won = [&sets[..own], &sets[own..]]
            .map(|sets| sets.iter().flat_map(|set| set.iter()).collect());
        let position = Position { won: won.into(), ..position.clone() };
        let game = State::from_position(options, &position, 0).ok()?;
        let points = game.score(0) + gain;
        let goal = if is_grab { Goal::Grab { points } } else { Goal::Swaps { points, swaps } };
        Some(Puzzle { game, seat: 0, goal })
    };
    let is_in_reach = |&gain: &u8| puzzle(0, gain).is_some_and(|it| it.solution().is_some());
    let gain = (FEWEST_POINTS..).take_while(is_in_reach).last()?;
    let leads_by_one = |it: &Puzzle<State>| it.game.score(0) + gain == it.game.score(1) + 1;
    (0..sets.len()).filter_map(|own| puzzle(own, gain)).find(leads_by_one).filter(punishes_greed)
}

/// A Mad Grab, and the sets that were won before it.
fn pile(dice: &mut Shuffler) -> Option<(Position, Vec<CardSet>)> {
    let (left, sets) = win_sets(HAND * (3 + dice.below(2)), dice)?;
    let (hands, turns) = (vec![Vec::new(); 2], Some(Turns::starting_with(0)));
    Some((Position { hands, pile: left.iter().collect(), turns, ..Position::default() }, sets))
}

/// The player's next hands are sets until that many swaps with the square spoil them. The other sets were won.
fn near_sets(swaps: u8, dice: &mut Shuffler) -> Option<(Position, Vec<CardSet>)> {
    let (left, mut sets) = win_sets(2 * HAND, dice)?;
    let mut square = Vec::from_iter(left);
    dice.shuffle(&mut square);
    let rivals = square.split_off(HAND);
    let mut deck: Vec<_> = sets.drain(..HANDS).flatten().collect();
    for spoilt in (0..usize::from(swaps)).rev() {
        let hand = spoilt.saturating_sub(dice.below(2));
        std::mem::swap(&mut deck[hand * HAND + dice.below(HAND)], &mut square[dice.below(HAND)]);
    }
    let hands = vec![deck.drain(..HAND).collect(), rivals];
    Some((Position { hands, square, deck, ..Position::default() }, sets))
}

/// Takes sets from the deck at random until `cards` are left. `None` if the sets run out first.
fn win_sets(cards: usize, dice: &mut Shuffler) -> Option<(CardSet, Vec<CardSet>)> {
    let (mut left, mut sets) = (CardSet::DECK, Vec::new());
    while left.len() > cards {
        Options::ORIGINAL.holds_set(left).then_some(())?;
        let four: CardSet =
            (0..HAND).filter_map(|_| left.pick(|cards| dice.below(cards))).collect();
        if Options::ORIGINAL.set_of(four).is_some() {
            left = left - four;
            sets.push(four);
        }
    }
    Some((left, sets))
}

/// Whether some moves score more than others at once, and most of those that score most then fall short.
fn punishes_greed(puzzle: &Puzzle<State>) -> bool {
    let greedy = puzzle.greedy_moves();
    let still_solves = |&&mv: &&_| puzzle.after(mv).is_some_and(|next| next.solution().is_some());
    greedy.len() < State::candidates(puzzle).len()
        && 2 * greedy.iter().filter(still_solves).count() < greedy.len()
}
