use super::{HAND, Options, Square, Stage, State, Turns, WonSet};
use crate::cards::{Card, CardSet};
use crate::rules::{Impossible, Seats, Setup, check_cards, require};

/// Where every card is, written out and not yet checked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Position {
    pub hands: Vec<Vec<Card>>,
    /// Each seat's sets, four cards each, oldest first.
    pub won: Vec<Vec<Card>>,
    /// The card that has lain longest first.
    pub square: Vec<Card>,
    /// Top card first.
    pub deck: Vec<Card>,
    /// Only a game of turns can start in its Mad Grab: in real time the clock would be missing.
    pub pile: Vec<Card>,
    pub turns: Option<Turns>,
}

impl Position {
    /// Every card on the table.
    pub fn cards(&self) -> Vec<Card> {
        [&self.hands.concat()[..], &self.won.concat(), &self.square, &self.deck, &self.pile]
            .concat()
    }

    fn holders(&self) -> Seats {
        (0..self.hands.len()).filter(|&seat| !self.hands[seat].is_empty()).collect()
    }

    /// Checks the hands and the square, and returns the seats that can have the turn.
    fn check_trading(&self) -> Result<Seats, Impossible> {
        for (seat, hand) in self.hands.iter().enumerate() {
            if hand.len() != HAND && !(hand.is_empty() && self.deck.len() < HAND) {
                return Err(Impossible::HandNotFour { seat, cards: hand.len() });
            }
        }
        require(!self.holders().is_empty(), Impossible::NoHolder)?;
        require(self.square.len() == HAND, Impossible::SquareNotFour)?;
        Ok(self.holders())
    }

    fn check_mad_grab(&self, options: Options) -> Result<Seats, Impossible> {
        require(options.turns, Impossible::PileInRealTime)?;
        let all_thrown_in =
            self.holders().is_empty() && self.square.is_empty() && self.deck.is_empty();
        require(all_thrown_in, Impossible::CardsOutsidePile)?;
        require(
            options.holds_set(self.pile.iter().copied().collect()),
            Impossible::PileWithoutSet,
        )?;
        Ok(Seats::all(self.hands.len()))
    }

    fn check(&self, options: Options) -> Result<(), Impossible> {
        Setup::of::<State>(options).check(self.hands.len())?;
        require(self.won.len() == self.hands.len(), Impossible::WonLists)?;
        let players = if self.pile.is_empty() {
            self.check_trading()?
        } else {
            self.check_mad_grab(options)?
        };
        require(self.turns.is_some() == options.turns, Impossible::TurnWithoutTurns)?;
        if let Some(turns) = self.turns {
            if !players.contains(turns.turn) {
                return Err(Impossible::Turn(turns.turn));
            }
            require(
                turns.idle < players.len() && !turns.is_stalled(players),
                Impossible::TooManyIdleTurns,
            )?;
        }
        check_cards(&self.cards(), options.cards(), 1)
    }
}

impl State {
    /// The game that starts from `position`, with every timer at 0.
    pub fn from_position(
        options: Options,
        position: &Position,
        seed: u64,
    ) -> Result<State, Impossible> {
        position.check(options)?;
        let mut state = State::bare(options, position.hands.len());
        let board = &mut state.board;
        for (seat, hand) in position.hands.iter().enumerate() {
            state.hands[seat] = hand.iter().copied().collect();
            for cards in position.won[seat].chunks(HAND) {
                let cards: CardSet = cards.iter().copied().collect();
                let fault = Impossible::WonNoSet(seat);
                board.put_aside(WonSet { seat, cards, kind: options.set_of(cards).ok_or(fault)? });
            }
        }
        state.deck = position.deck.iter().rev().copied().collect();
        board.stage = if position.pile.is_empty() { Stage::Trading } else { Stage::MadGrab };
        board.holders = position.holders();
        board.square = position.square[..].try_into().ok().map(Square::new);
        board.deck_size = position.deck.len();
        board.pile = position.pile.iter().copied().collect();
        board.turns = position.turns;
        state.seed = seed;
        Ok(state)
    }

    pub fn position(&self) -> Position {
        let board = &self.board;
        Position {
            hands: self.hands[..board.seats].iter().map(|hand| hand.iter().collect()).collect(),
            won: (0..board.seats)
                .map(|seat| board.sets_of(seat).flat_map(|set| set.cards).collect())
                .collect(),
            square: board.square.map_or(Vec::new(), |square| square.oldest_first().to_vec()),
            deck: self.deck.top_first().collect(),
            pile: board.pile.iter().collect(),
            turns: board.turns,
        }
    }
}
