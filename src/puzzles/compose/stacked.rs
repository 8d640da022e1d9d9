//! Positions of STACKED! for two, in which several plays come close.

use crate::cards::{ACE, Bag, Card, Rank, Shuffler, Suit};
use crate::puzzles::{Goal, Puzzle, PuzzleKind};
use crate::rules::stacked::{Move, Options, Position, Stack, State};
use crate::rules::{Game, Seat};

const PLAYER: Seat = 0;
const RIVAL: Seat = 1;

/// A puzzle of this kind that can be solved, or `None` if the position that it tried makes none.
pub fn attempt(kind: PuzzleKind, dice: &mut Shuffler) -> Option<Puzzle<State>> {
    let options = if dice.below(3) == 0 { Options::CLASSIC } else { Options::SPRINT };
    let mut layout = Layout::new(options, dice);
    let suit = layout.arrange(kind)?;
    let game = layout.finish()?;
    let puzzle = |goal| Puzzle { game, seat: PLAYER, goal };
    let can_be_solved = |puzzle: &Puzzle<State>| puzzle.solution().is_some();
    match kind {
        PuzzleKind::Win => Some(puzzle(Goal::Win)).filter(can_be_solved),
        _ if can_be_solved(&puzzle(Goal::Win)) => None,
        PuzzleKind::Height => {
            let heights = (game.score(PLAYER) + 1..options.goal).rev();
            heights.map(|height| puzzle(Goal::Height { height })).find(can_be_solved)
        }
        PuzzleKind::Stop => Some(puzzle(Goal::Stop)).filter(has_one_turn),
        _ => Some(puzzle(Goal::Starve { suit }))
            .filter(|puzzle| puzzle.locked_up(suit).is_empty() && can_be_solved(puzzle)),
    }
}

/// Whether it can be solved, and its solutions differ at most in their discards.
fn has_one_turn(puzzle: &Puzzle<State>) -> bool {
    let mut turns = puzzle.solutions();
    for turn in turns.iter_mut() {
        turn.retain(|mv| !matches!(mv, Move::Discard(_)));
    }
    turns.dedup();
    turns.len() == 1
}

/// Where a card that matters may be put.
#[derive(Clone, Copy)]
enum Hideout {
    Hand(Seat),
    Discards,
    Deck,
    Nowhere,
}

/// Each place is listed as often as it is to be picked.
const FOR_PLAYER: &[Hideout] = {
    use Hideout::*;
    &[
        Hand(PLAYER),
        Hand(PLAYER),
        Hand(PLAYER),
        Hand(PLAYER),
        Hand(PLAYER),
        Discards,
        Discards,
        Deck,
        Nowhere,
    ]
};
const FOR_RIVAL: &[Hideout] = {
    use Hideout::*;
    &[Hand(RIVAL), Hand(RIVAL), Hand(RIVAL), Hand(RIVAL), Discards, Deck]
};

struct Layout<'a> {
    options: Options,
    dice: &'a mut Shuffler,
    position: Position,
    /// The cards that have no place yet.
    rest: Bag,
}

impl<'a> Layout<'a> {
    fn new(options: Options, dice: &'a mut Shuffler) -> Self {
        let (hands, stacks) = (vec![Vec::new(); 2], vec![Vec::new(); 2]);
        let position = Position { hands, stacks, ..Position::default() };
        Layout { options, dice, position, rest: options.cards() }
    }

    /// Lays out the stacks and the cards that matter, and returns the suit of the rival's stack.
    fn arrange(&mut self, kind: PuzzleKind) -> Option<Suit> {
        let goal = self.options.goal;
        let (first, suit) = (self.dice.below(4), Suit::ALL[self.dice.below(4)]);
        let (own_lowest, own_stacks) = match kind {
            PuzzleKind::Win => (goal - 5, 2 + self.dice.below(2)),
            PuzzleKind::Height => (goal / 4, 2 + self.dice.below(2)),
            _ => (goal / 4, 1 + self.dice.below(2)),
        };
        let rivals_lowest = if kind == PuzzleKind::Stop { goal - 4 } else { goal / 3 };
        let is_blocked = self.dice.below(4) == 0;
        let rivals = self.stack(RIVAL, suit, rivals_lowest, is_blocked)?;
        let needs = Vec::from_iter((rivals.height() + 1..=goal).map(|rank| Card::new(rank, suit)));
        for index in 0..own_stacks {
            let own_suit = match kind {
                PuzzleKind::Starve => Suit::ALL[(suit as usize + index) % 4],
                _ => Suit::ALL[(first + index) % 4],
            };
            let is_blocked = index > 0 || self.dice.below(3) > 0;
            let height = self.stack(PLAYER, own_suit, own_lowest, is_blocked)?.height();
            // Now and then the cards to kill the stack and build it again.
            let ranks = match self.dice.below(5) {
                0 if is_blocked && height < 7 => ACE..=height + 1,
                _ => height + 1..=goal.min(height + 5),
            };
            for rank in ranks {
                self.scatter(Card::new(rank, own_suit), FOR_PLAYER);
            }
        }
        if kind == PuzzleKind::Stop {
            for &card in needs.iter() {
                self.scatter(card, FOR_RIVAL);
            }
            for &card in needs.iter().take(2) {
                self.scatter(card, FOR_PLAYER);
            }
        } else if kind == PuzzleKind::Starve {
            let card = needs[self.dice.below(needs.len().min(3))];
            for _ in 0..self.options.decks {
                self.scatter(card, FOR_PLAYER);
            }
        }
        Some(suit)
    }

    /// A stack of any height from `lowest` up. `None` if its cards have run out.
    fn stack(&mut self, seat: Seat, suit: Suit, lowest: Rank, blocked: bool) -> Option<Stack> {
        let height = lowest + self.dice.below((self.options.goal - lowest).into()) as Rank;
        let stack = Stack { top: Card::new(height, suit), blocked };
        self.position.stacks[seat].push(stack);
        stack.cards().all(|card| self.take(card)).then_some(stack)
    }

    fn take(&mut self, card: Card) -> bool {
        let is_left = self.rest.count(card) > 0;
        self.rest.remove(card);
        is_left
    }

    fn pile(&mut self, place: Hideout) -> Option<&mut Vec<Card>> {
        match place {
            Hideout::Hand(seat) => Some(&mut self.position.hands[seat]),
            Hideout::Discards => Some(&mut self.position.discard),
            Hideout::Deck => Some(&mut self.position.deck),
            Hideout::Nowhere => None,
        }
    }

    fn scatter(&mut self, card: Card, places: &[Hideout]) {
        let place = places[self.dice.below(places.len())];
        if self.pile(place).is_some()
            && self.take(card)
            && let Some(pile) = self.pile(place)
        {
            pile.push(card);
        }
    }

    /// Fills each place up with cards at random. `None` if a hand is too large.
    fn finish(mut self) -> Option<State> {
        let Options { reach, draw, .. } = self.options;
        let sizes = [
            (Hideout::Hand(PLAYER), 6 + self.dice.below(3)),
            (Hideout::Hand(RIVAL), 5 + self.dice.below(3)),
            (Hideout::Discards, reach.into()),
            (Hideout::Deck, usize::from(draw) * 2),
        ];
        for (place, size) in sizes {
            let mut cards = std::mem::take(self.pile(place)?);
            while cards.len() < size {
                let card = self.rest.iter().nth(self.dice.below(self.rest.len()))?;
                self.rest.remove(card);
                cards.push(card);
            }
            self.dice.shuffle(&mut cards);
            *self.pile(place)? = cards;
        }
        // No draw goes this deep. In order, they cost the pack almost nothing once it is compressed.
        self.position.deck.extend(self.rest.iter());
        State::from_position(self.options, &self.position, 0).ok()
    }
}
