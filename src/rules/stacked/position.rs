use super::{COPIES, HAND_LIMIT, Pace, QUIET_LIMIT, Stack, State};
use crate::cards::{Card, CardSet, KING};
use crate::rules::{GameKind, Impossible, Seat, check_cards};

/// Where every card is, written out and not yet checked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Position {
    pub hands: Vec<Vec<Card>>,
    pub stacks: Vec<Vec<Stack>>,
    /// Top card first.
    pub deck: Vec<Card>,
    /// Top card first.
    pub discard: Vec<Card>,
    pub out: Vec<Card>,
    pub turn: Seat,
    pub quiet: u8,
}

impl Position {
    /// Every card on the table, each copy once.
    pub fn cards(&self) -> Vec<Card> {
        let mut cards = [&self.hands.concat()[..], &self.deck, &self.discard, &self.out].concat();
        self.stacks.iter().flatten().for_each(|stack| cards.extend(stack.cards()));
        cards
    }

    fn check(&self) -> Result<(), Impossible> {
        GameKind::Stacked.check_seats(self.hands.len())?;
        if self.stacks.len() != self.hands.len() {
            return Err(Impossible::Table(
                "The position needs as many lists of stacks as it has hands.",
            ));
        }
        if self.turn >= self.hands.len() {
            return Err(Impossible::Turn(self.turn));
        }
        if self.quiet >= QUIET_LIMIT {
            return Err(Impossible::Table("The count of quiet reshuffles must be 0 to 5."));
        }
        for (seat, (hand, stacks)) in self.hands.iter().zip(&self.stacks).enumerate() {
            if hand.len() > HAND_LIMIT {
                return Err(Impossible::HandSize {
                    seat,
                    cards: hand.len(),
                    rule: "a turn starts with at most 10",
                });
            }
            if let Some(fault) = fault_in(stacks) {
                return Err(Impossible::Seat { seat, fault });
            }
        }
        check_cards(&self.cards(), CardSet::DECK, COPIES)
    }
}

fn fault_in(stacks: &[Stack]) -> Option<&'static str> {
    let tops: CardSet = stacks.iter().map(|stack| stack.top).collect();
    if stacks.iter().any(|stack| stack.height() >= KING) {
        Some("has a stack that does not end on a card from the ace to the queen")
    } else if tops.aces_of_suits().len() < stacks.len() {
        Some("has two stacks of one suit")
    } else if stacks.iter().filter(|stack| !stack.blocked).count() > 1 {
        Some("has more than one active stack")
    } else {
        None
    }
}

impl State {
    /// The game in which the seat `position.turn` is about to draw.
    pub fn from_position(pace: Pace, position: &Position, seed: u64) -> Result<State, Impossible> {
        position.check()?;
        let mut state = State::bare(pace, position.hands.len());
        for (seat, hand) in position.hands.iter().enumerate() {
            state.hands[seat] = hand.iter().copied().collect();
            state.board.hand_sizes[seat] = hand.len();
            position.stacks[seat].iter().for_each(|&stack| state.board.stacks[seat].put(stack));
        }
        state.deck = position.deck.iter().rev().copied().collect();
        state.board.deck_size = state.deck.len();
        state.board.discard = position.discard.iter().rev().copied().collect();
        state.board.out = position.out.iter().copied().collect();
        state.board.turn = position.turn;
        state.board.quiet = position.quiet;
        state.seed = seed;
        Ok(state)
    }

    pub fn position(&self) -> Position {
        let board = &self.board;
        Position {
            hands: self.hands[..board.seats].iter().map(|hand| hand.iter().collect()).collect(),
            stacks: board.stacks[..board.seats]
                .iter()
                .map(|stacks| stacks.iter().collect())
                .collect(),
            deck: self.deck.top_first().collect(),
            discard: board.discard.top_first().collect(),
            out: board.out.iter().collect(),
            turn: board.turn,
            quiet: board.quiet,
        }
    }
}
