use serde::{Deserialize, Serialize};

use super::{Board, Event, MAX_CARDS, Move, Options, Phase, QUIET_LIMIT, Refusal, Stacks, State};
use crate::cards::{ACE, Bag, Card};
use crate::rules::{Seat, SeatView, Seats, Setup};

/// What one seat may know.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub board: Board,
    pub seat: Seat,
    pub hand: Bag,
    /// What the rivals held between them at the last reshuffle, when every other card had been seen.
    /// Empty when that is not known: before the game's first reshuffle, and after a redeal.
    #[serde(skip)]
    pub rivals_kept: Bag,
}

impl View {
    pub fn is_my_turn(&self) -> bool {
        self.board.turn == self.seat && self.board.phase != Phase::Over
    }

    pub fn stacks(&self) -> Stacks {
        self.board.stacks[self.seat]
    }

    /// The seat `steps` places on, clockwise.
    pub fn seat_after(&self, steps: usize) -> Seat {
        (self.seat + steps) % self.board.seats
    }

    /// The view if this seat's draw brought `cards`.
    pub fn after_drawing(mut self, cards: &[Card]) -> View {
        for &card in cards.iter() {
            self.hand.add(card);
        }
        self.board.hand_sizes[self.seat] += cards.len();
        self.board.phase = Phase::Play;
        self
    }

    /// The view after a move of this seat, as far as it can be known: a draw leaves it as it is.
    pub fn after(mut self, mv: Move) -> Result<View, Refusal> {
        self.check(mv)?;
        self.board.apply_open(&mut self.hand, mv, &mut |_| {});
        Ok(self)
    }
}

impl SeatView<State> for View {
    fn seat(&self) -> Seat {
        self.seat
    }

    fn seats(&self) -> usize {
        self.board.seats
    }

    fn options(&self) -> Options {
        self.board.options
    }

    fn to_move(&self) -> Option<Seat> {
        self.board.seat_to_move()
    }

    fn winners(&self) -> Seats {
        self.board.winners()
    }

    fn held(&self) -> Vec<Card> {
        self.hand.iter().collect()
    }

    fn time(&self) -> Option<crate::rules::Ms> {
        None
    }

    fn without_hand(self) -> View {
        View { hand: Bag::EMPTY, rivals_kept: Bag::EMPTY, ..self }
    }

    fn is_sound(&self) -> bool {
        let board = &self.board;
        self.table_is_sound()
            && self.hand.len() == board.hand_sizes[self.seat]
            && board.owed.is_none_or(|card| self.seat != board.turn || self.hand.count(card) > 0)
    }

    fn is_sound_without_hand(&self) -> bool {
        *self == self.without_hand() && self.table_is_sound()
    }

    fn could_follow(&self, event: Event) -> bool {
        let Board { seats, options, .. } = self.board;
        let in_pack = |card| options.faces().contains(card);
        let blocks = |card: Card| in_pack(card) && card.rank() > ACE;
        match event {
            Event::Drew { seat, count } => seat < seats && count <= MAX_CARDS,
            Event::TurnEnded { seat } | Event::Won { seat } => seat < seats,
            Event::Took { seat, card }
            | Event::Built { seat, card }
            | Event::Discarded { seat, card } => seat < seats && in_pack(card),
            Event::Killed { seat, top } => seat < seats && top.rank() < options.goal,
            Event::Unblocked { seat, blocker } => seat < seats && blocks(blocker),
            Event::Blocked { seat, target, card } => seat.max(target) < seats && blocks(card),
            Event::Reshuffled { .. } | Event::Called => true,
        }
    }
}

impl View {
    fn table_is_sound(&self) -> bool {
        let board = &self.board;
        Setup::of::<State>(board.options).check(board.seats).is_ok()
            && board.turn.max(self.seat) < board.seats
            && board.quiet < QUIET_LIMIT + u8::from(board.phase == Phase::Over)
            && (0..board.stacks.len()).all(|seat| board.seat_is_sound(seat))
            && self.hand.len() <= board.hand_sizes[self.seat]
            && board.owed.is_none_or(|card| {
                matches!(board.phase, Phase::Play | Phase::Building)
                    && board.options.faces().contains(card)
            })
            && self.cards_add_up()
    }

    /// Whether the cards that show are in the pack, and the hidden ones are as many as the rest.
    fn cards_add_up(&self) -> bool {
        let board = &self.board;
        let stacked =
            board.stacks.iter().flat_map(|stacks| stacks.iter()).flat_map(|stack| stack.cards());
        let mut unseen = board.options.cards();
        for card in
            stacked.chain(board.discard.top_first()).chain(board.out.iter()).chain(self.hand.iter())
        {
            if !unseen.faces().contains(card) {
                return false;
            }
            unseen.remove(card);
        }
        let with_rivals = board.hand_sizes.iter().sum::<usize>() - self.hand.len();
        unseen.len().checked_sub(with_rivals) == Some(board.deck_size)
    }
}

impl Board {
    fn seat_is_sound(&self, seat: Seat) -> bool {
        let (stacks, held) = (self.stacks[seat], self.hand_sizes[seat]);
        if seat >= self.seats {
            return held == 0 && stacks == Stacks::default();
        }
        let has_not_won = stacks.wanted.len() <= 1 && stacks.tallest() < self.options.goal;
        held <= MAX_CARDS && (has_not_won || self.phase == Phase::Over)
    }
}
