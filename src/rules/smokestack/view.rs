use serde::{Deserialize, Serialize};

use super::{
    Action, Board, Event, HAND, LOCKOUT, Ms, Options, Refusal, SetKind, Stage, State, WonSet,
};
use crate::cards::{Card, CardSet};
use crate::rules::{Seat, SeatView, Seats, Setup};

/// A sound view's clock is below this, so that the page can hold it exactly and add to it.
const TIME_LIMIT: Ms = 1 << 53;

/// What one seat may know.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub board: Board,
    pub seat: Seat,
    pub hand: CardSet,
}

impl View {
    pub fn set_in_hand(&self) -> Option<SetKind> {
        self.board.options.set_of(self.hand)
    }

    /// The view with the cards of this seat's swap already exchanged, to show it before the referee has ruled.
    pub fn after_swap(mut self, at: Ms, give: Card, take: Card) -> Result<View, Refusal> {
        self.check(at, Action::Swap { give, take })?;
        self.board.swap(&mut self.hand, give, take);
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

    fn time(&self) -> Option<Ms> {
        self.board.turns.is_none().then_some(self.board.now)
    }

    fn without_hand(self) -> View {
        View { hand: CardSet::EMPTY, ..self }
    }

    fn is_sound(&self) -> bool {
        self.table_is_sound() && self.hand.len() == self.hand_size()
    }

    fn is_sound_without_hand(&self) -> bool {
        self.hand.is_empty() && self.table_is_sound()
    }

    fn could_follow(&self, event: Event) -> bool {
        let board = &self.board;
        match event {
            Event::Swapped { seat, .. }
            | Event::LockedOut { seat }
            | Event::Swept { seat }
            | Event::Voted { seat }
            | Event::MadGrab { caller: Some(seat) } => seat < board.seats,
            Event::Scored { set, .. } => board.could_be_won(set),
            Event::Replenished { .. } | Event::MadGrab { caller: None } | Event::Ended => true,
            Event::Passed { seat } | Event::TurnEnded { seat } => {
                board.options.turns && seat < board.seats
            }
        }
    }
}

impl View {
    fn table_is_sound(&self) -> bool {
        let board = &self.board;
        Setup::of::<State>(board.options).check(board.seats).is_ok()
            && self.seat < board.seats
            && (board.holders.0 | board.votes.0) >> board.seats == 0
            && self.hand.len() <= self.hand_size()
            && board.square.is_some() == (board.stage == Stage::Trading)
            && board.square.is_none_or(|square| (0..4).all(|place| square.by_age.contains(&place)))
            && board.won.iter().flatten().all(|&set| board.could_be_won(set))
            && board.turns.is_some() == board.options.turns
            && board.turns.is_none_or(|turns| turns.is_sound(board.seats))
            && (board.stage != Stage::Trading
                || board.seat_to_move().is_none_or(|seat| board.holders.contains(seat)))
            && board.times_are_sound()
            && self.cards_add_up()
    }

    fn hand_size(&self) -> usize {
        if self.board.holders.contains(self.seat) { HAND } else { 0 }
    }

    /// Whether each card that shows is in one place, and the hidden ones are as many as the rest.
    fn cards_add_up(&self) -> bool {
        let board = &self.board;
        let mut seen = self.hand | board.square_cards() | board.pile;
        let mut places = self.hand.len() + board.square.map_or(0, |_| HAND) + board.pile.len();
        for set in board.won.iter().flatten() {
            seen = seen | set.cards;
            places += HAND;
        }
        let (pack, with_rivals) =
            (board.options.cards(), HAND * board.holders.len() - self.hand.len());
        (seen - pack).is_empty()
            && seen.len() == places
            && pack.len().checked_sub(places + with_rivals) == Some(board.deck_size)
    }
}

impl Board {
    fn could_be_won(&self, set: WonSet) -> bool {
        set.seat < self.seats && self.options.set_of(set.cards) == Some(set.kind)
    }

    fn times_are_sound(&self) -> bool {
        let all_end_within =
            |times: &[Ms], wait| times.iter().all(|&time| time <= self.now.saturating_add(wait));
        let has_no_time = self.now == 0
            && all_end_within(&self.locked_until, 0)
            && all_end_within(&self.sweep_rest_until, 0);
        (has_no_time || !self.options.turns)
            && self.now < TIME_LIMIT
            && all_end_within(&[self.last_trade, self.last_score], 0)
            && all_end_within(&self.locked_until, LOCKOUT)
            && all_end_within(&self.sweep_rest_until, self.options.sweep_rest_ms)
    }
}
