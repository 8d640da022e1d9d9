use super::{Options, QUIET_LIMIT, Stack, State};
use crate::cards::{Card, CardSet, Rank};
use crate::rules::{Impossible, Seat, Setup, check_cards, require};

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
        for stack in self.stacks.iter().flatten() {
            cards.extend(stack.cards());
        }
        cards
    }

    fn check(&self, options: Options) -> Result<(), Impossible> {
        Setup::of::<State>(options).check(self.hands.len())?;
        require(self.stacks.len() == self.hands.len(), Impossible::StackLists)?;
        require(self.turn < self.hands.len(), Impossible::Turn(self.turn))?;
        require(self.quiet < QUIET_LIMIT, Impossible::Quiet)?;
        for (seat, (hand, stacks)) in self.hands.iter().zip(&self.stacks).enumerate() {
            let (cards, limit) = (hand.len(), options.hand);
            require(cards <= limit.into(), Impossible::HandOverLimit { seat, cards, limit })?;
            check_stacks(seat, stacks, options.goal)?;
        }
        check_cards(&self.cards(), options.faces(), options.decks.into())
    }
}

fn check_stacks(seat: Seat, stacks: &[Stack], goal: Rank) -> Result<(), Impossible> {
    let tops: CardSet = stacks.iter().map(|stack| stack.top).collect();
    let too_tall = Impossible::StackTooTall { seat, tallest: goal - 1 };
    require(stacks.iter().all(|stack| stack.height() < goal), too_tall)?;
    require(tops.aces_of_suits().len() == stacks.len(), Impossible::TwoStacksOfSuit(seat))?;
    require(
        stacks.iter().filter(|stack| !stack.blocked).count() <= 1,
        Impossible::TwoActiveStacks(seat),
    )
}

impl State {
    /// The game in which the seat `position.turn` is about to draw.
    pub fn from_position(
        options: Options,
        position: &Position,
        seed: u64,
    ) -> Result<State, Impossible> {
        position.check(options)?;
        let mut state = State::bare(options, position.hands.len());
        for (seat, hand) in position.hands.iter().enumerate() {
            state.hands[seat] = hand.iter().copied().collect();
            state.board.hand_sizes[seat] = hand.len();
            for &stack in position.stacks[seat].iter() {
                state.board.stacks[seat].put(stack);
            }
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
