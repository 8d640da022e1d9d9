use super::{Board, Event, MAX_CARDS, MAX_SEATS, Move, Options, Phase, QUIET_LIMIT};
use super::{Refusal, Stacks, View};
use crate::cards::{Bag, Pile, Shuffler};
use crate::rules::{Game, GameKind, Seat, Seats};

/// A game of STACKED!: the board, and the hidden cards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct State {
    pub(super) board: Board,
    pub(super) hands: [Bag; MAX_SEATS],
    pub(super) deck: Pile<MAX_CARDS>,
    pub(super) seed: u64,
    /// The hands at the last reshuffle. Only bots care: no rule reads it, and no position holds it.
    kept: [Bag; MAX_SEATS],
}

impl Game for State {
    const KIND: GameKind = GameKind::Stacked;
    type Options = Options;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    type View = View;

    fn deal(options: Options, seats: usize, number: u64) -> State {
        let mut state = State::bare(options, seats);
        for _ in 0..options.decks {
            state.deck.extend(options.faces());
        }
        let mut shuffler = Shuffler::new(number);
        shuffler.shuffle(&mut state.deck);
        state.board.turn = shuffler.below(seats);
        state.seed = shuffler.next_seed();
        state.board.hand_sizes[..seats].fill(options.hand.into());
        state.deal_hands();
        state.turn_up();
        state
    }

    fn play(&mut self, mv: Move, report: &mut impl FnMut(Event)) -> Result<(), Refusal> {
        self.board.check(self.hands[self.board.turn].faces(), mv)?;
        self.play_unchecked(mv, report);
        Ok(())
    }

    fn view(&self, seat: Seat) -> View {
        let rivals = (1..MAX_SEATS).map(|step| self.kept[(seat + step) % MAX_SEATS]);
        let rivals_kept = rivals.fold(Bag::EMPTY, Bag::plus);
        View { board: self.board, seat, hand: self.hands[seat], rivals_kept }
    }

    fn options(&self) -> Options {
        self.board.options
    }

    fn seats(&self) -> usize {
        self.board.seats
    }

    fn seed(&self) -> u64 {
        self.seed
    }

    fn to_move(&self) -> Option<Seat> {
        self.board.seat_to_move()
    }

    fn score(&self, seat: Seat) -> u8 {
        self.board.stacks[seat].tallest()
    }

    fn winners(&self) -> Seats {
        self.board.winners()
    }
}

impl State {
    /// A table with no cards on it yet.
    pub(super) fn bare(options: Options, seats: usize) -> State {
        let board = Board {
            options,
            seats,
            turn: 0,
            phase: Phase::Draw,
            owed: None,
            quiet: 0,
            stacks: [Stacks::default(); MAX_SEATS],
            hand_sizes: [0; MAX_SEATS],
            deck_size: 0,
            discard: Pile::EMPTY,
            out: Bag::EMPTY,
        };
        let hands = [Bag::EMPTY; MAX_SEATS];
        State { board, hands, deck: Pile::EMPTY, seed: 0, kept: hands }
    }

    /// The same game as its position and seed describe it, with no memory of the last reshuffle.
    pub fn without_memory(self) -> State {
        State { kept: [Bag::EMPTY; MAX_SEATS], ..self }
    }

    /// In no order.
    pub fn deck(&self) -> Bag {
        self.deck.iter().copied().collect()
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn legal(&self) -> super::Legal {
        self.board.legal(self.hands[self.board.turn].faces())
    }

    /// For search: `mv` must be one of [`legal`](State::legal).
    #[inline]
    pub fn play_unchecked(&mut self, mv: Move, report: &mut impl FnMut(Event)) {
        match mv {
            Move::Draw => self.draw(report),
            _ => self.board.apply_open(&mut self.hands[self.board.turn], mv, report),
        }
    }

    #[inline]
    fn draw(&mut self, report: &mut impl FnMut(Event)) {
        let seat = self.board.turn;
        let mut due = self.board.draw_size();
        self.board.phase = Phase::Play;
        if self.deck.is_empty() {
            self.reshuffle(report);
        }
        while due > 0 && !self.deck.is_empty() {
            let count = due.min(self.deck.len());
            self.deal_to(seat, count);
            self.board.hand_sizes[seat] += count;
            due -= count;
            report(Event::Drew { seat, count });
            if self.deck.is_empty() {
                self.reshuffle(report);
            }
        }
        self.board.deck_size = self.deck.len();
        self.board.end_turn_if_empty_handed(report);
    }

    #[cold]
    fn reshuffle(&mut self, report: &mut impl FnMut(Event)) {
        self.board.quiet += 1;
        if self.board.quiet == QUIET_LIMIT {
            self.board.phase = Phase::Over;
            return report(Event::Called);
        }
        let redealt = self.board.quiet > 1;
        self.deck = std::mem::replace(&mut self.board.discard, Pile::EMPTY);
        self.deck.extend(std::mem::take(&mut self.board.out).iter());
        if redealt {
            self.deck.extend(std::mem::take(&mut self.hands).into_iter().flat_map(Bag::iter));
        }
        self.kept = self.hands;
        let mut shuffler = Shuffler::new(self.seed);
        shuffler.shuffle(&mut self.deck);
        self.seed = shuffler.next_seed();
        if redealt {
            self.deal_hands();
        }
        self.turn_up();
        report(Event::Reshuffled { redealt });
    }

    /// Fills every empty hand to the size that the board gives it.
    fn deal_hands(&mut self) {
        for seat in 0..self.board.seats {
            self.deal_to(seat, self.board.hand_sizes[seat]);
        }
    }

    #[inline]
    fn deal_to(&mut self, seat: Seat, count: usize) {
        for &card in self.deck.take_top(count) {
            self.hands[seat].add(card);
        }
    }

    fn turn_up(&mut self) {
        if self.deck.len() >= 2 {
            self.board.discard.extend(self.deck.pop());
        }
        self.board.deck_size = self.deck.len();
    }
}
