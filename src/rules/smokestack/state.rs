use super::{Action, Board, Event, HAND, LOCKOUT, MAX_CARDS, MAX_SEATS, Move, Options, Refusal};
use super::{Square, Stage, Turns, View, WonSet};
use crate::cards::{Card, CardSet, Pile, Shuffler};
use crate::rules::{Game, GameKind, Seat, Seats};

/// A game of Smokestack: the board, and the hidden cards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct State {
    pub(super) board: Board,
    pub(super) hands: [CardSet; MAX_SEATS],
    pub(super) deck: Pile<MAX_CARDS>,
    pub(super) seed: u64,
}

impl Game for State {
    const KIND: GameKind = GameKind::Smokestack;
    type Options = Options;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    type View = View;

    fn deal(options: Options, seats: usize, number: u64) -> State {
        let mut state = State::bare(options, seats);
        state.deck.extend(options.cards());
        let mut shuffler = Shuffler::new(number);
        shuffler.shuffle(&mut state.deck);
        let first = shuffler.below(seats);
        state.seed = shuffler.next_seed();
        state.board.turns = options.turns.then(|| Turns::starting_with(first));
        for seat in 0..seats {
            state.deal_hand(seat);
        }
        state.board.square = state.draw().map(Square::new);
        state
    }

    fn play(&mut self, mv: Move, report: &mut impl FnMut(Event)) -> Result<(), Refusal> {
        match mv {
            Move::Wait { at } => {
                self.board.check_wait(at)?;
                self.board.now = at;
                if self.board.stage == Stage::MadGrab && at >= self.board.mad_grab_closes() {
                    self.end(report);
                }
            }
            Move::Act { at, seat, action } => {
                self.board.check(
                    self.hands.get(seat).copied().unwrap_or_default(),
                    at,
                    seat,
                    action,
                )?;
                self.board.now = at;
                self.act(seat, action, report);
            }
        }
        Ok(())
    }

    fn view(&self, seat: Seat) -> View {
        View { board: self.board, seat, hand: self.hands[seat] }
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
        self.board.score(seat)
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
            stage: Stage::Trading,
            holders: Seats::NONE,
            square: None,
            deck_size: 0,
            pile: CardSet::EMPTY,
            won: Default::default(),
            votes: Seats::NONE,
            now: 0,
            last_trade: 0,
            last_score: 0,
            locked_until: [0; MAX_SEATS],
            sweep_rest_until: [0; MAX_SEATS],
            turns: None,
        };
        State { board, hands: [CardSet::EMPTY; MAX_SEATS], deck: Pile::EMPTY, seed: 0 }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    fn act(&mut self, seat: Seat, action: Action, report: &mut dyn FnMut(Event)) {
        match action {
            Action::Swap { give, take } => {
                self.board.swap(&mut self.hands[seat], give, take);
                report(Event::Swapped { seat, give, take });
            }
            Action::Call => self.call(seat, report),
            Action::Sweep => self.sweep(seat, report),
            Action::Replenish => self.vote(seat, report),
            Action::MadGrab => self.start_mad_grab(Some(seat), report),
            Action::Grab(cards) => self.grab(seat, cards.into_iter().collect(), report),
            Action::Pass => report(Event::Passed { seat }),
        }
        self.advance_turn(action, report);
    }

    /// Scores `cards` if they are a set, and otherwise locks the seat out.
    fn claim(&mut self, seat: Seat, cards: CardSet, report: &mut dyn FnMut(Event)) -> bool {
        let board = &mut self.board;
        let Some(kind) = board.options.set_of(cards) else {
            board.locked_until[seat] = board.now.saturating_add(LOCKOUT);
            report(Event::LockedOut { seat });
            return false;
        };
        let set = WonSet { seat, cards, kind };
        board.put_aside(set);
        board.last_score = board.now;
        report(Event::Scored { set, grabbed: board.stage == Stage::MadGrab });
        true
    }

    fn call(&mut self, seat: Seat, report: &mut dyn FnMut(Event)) {
        if self.claim(seat, self.hands[seat], report) {
            self.board.votes = Seats::NONE;
            self.board.last_trade = self.board.now;
            self.deal_hand(seat);
            let is_sudden = self.board.options.sudden_grab && self.board.deck_is_spent();
            if is_sudden || self.board.holders.is_empty() {
                self.start_mad_grab(None, report);
            }
        }
    }

    fn sweep(&mut self, seat: Seat, report: &mut dyn FnMut(Event)) {
        let (board, before) = (&mut self.board, self.hands);
        for holder in board.holders.iter() {
            self.hands[holder] = before[board.holders.after(holder)];
        }
        board.votes = Seats::NONE;
        if board.turns.is_none() {
            board.sweep_rest_until[seat] = board.now.saturating_add(board.options.sweep_rest_ms);
        }
        report(Event::Swept { seat });
    }

    fn vote(&mut self, seat: Seat, report: &mut dyn FnMut(Event)) {
        self.board.votes = self.board.votes.with(seat);
        report(Event::Voted { seat });
        if self.board.votes == self.board.holders {
            self.replenish(report);
        }
    }

    pub(super) fn replenish(&mut self, report: &mut dyn FnMut(Event)) {
        let (Some(mut square), Some(fresh)) = (self.board.square, self.draw::<2>()) else { return };
        let [first, second, ..] = square.oldest_first();
        let gone = [first, second];
        let mut shuffler = Shuffler::new(self.seed);
        for (old, new) in gone.into_iter().zip(fresh) {
            square.replace(old, new);
            self.deck.insert(shuffler.below(self.deck.len() + 1), old);
        }
        self.seed = shuffler.next_seed();
        self.board.square = Some(square);
        self.board.deck_size = self.deck.len();
        self.board.votes = Seats::NONE;
        report(Event::Replenished { gone, fresh });
    }

    pub(super) fn start_mad_grab(&mut self, caller: Option<Seat>, report: &mut dyn FnMut(Event)) {
        let board = &mut self.board;
        let loose = board.square_cards() | self.deck.top_first().collect();
        board.pile =
            std::mem::take(&mut self.hands).into_iter().fold(loose, |pile, hand| pile | hand);
        self.deck = Pile::EMPTY;
        board.stage = Stage::MadGrab;
        board.holders = Seats::NONE;
        board.votes = Seats::NONE;
        board.square = None;
        board.deck_size = 0;
        board.last_score = board.now;
        report(Event::MadGrab { caller });
        self.end_if_no_set_is_left(report);
    }

    fn grab(&mut self, seat: Seat, cards: CardSet, report: &mut dyn FnMut(Event)) {
        if self.claim(seat, cards, report) {
            self.board.pile = self.board.pile - cards;
            self.end_if_no_set_is_left(report);
        }
    }

    fn end_if_no_set_is_left(&mut self, report: &mut dyn FnMut(Event)) {
        if !self.board.options.holds_set(self.board.pile) {
            self.end(report);
        }
    }

    pub(super) fn end(&mut self, report: &mut dyn FnMut(Event)) {
        self.board.stage = Stage::Over;
        report(Event::Ended);
    }

    /// Gives the seat a new hand, or none if the deck is spent.
    fn deal_hand(&mut self, seat: Seat) {
        let (cards, holders) = (self.draw::<HAND>(), self.board.holders);
        self.hands[seat] = cards.into_iter().flatten().collect();
        self.board.holders =
            if cards.is_some() { holders.with(seat) } else { holders.without(seat) };
    }

    /// The top `N` cards, top first, if the deck has that many.
    fn draw<const N: usize>(&mut self) -> Option<[Card; N]> {
        let mut cards = *self.deck.last_chunk::<N>()?;
        cards.reverse();
        for _ in 0..N {
            _ = self.deck.pop();
        }
        self.board.deck_size = self.deck.len();
        Some(cards)
    }
}
