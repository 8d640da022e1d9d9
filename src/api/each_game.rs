//! How each game's own views and moves turn into the public ones, and back.

use std::fmt::Display;

use super::{Card, Error, Move, Rules, Stack, View};
use crate::cards;
use crate::record::Record;
use crate::rules::{Game, Seat, SeatView, smokestack, stacked};
use crate::session::{Ms, Playable};

const WAIT: &str = "wait";

pub trait Public: Playable + Game<Refusal: Display> {
    /// What a record writes before a move of seat 0 at the time 0.
    const PREFIX: &str;

    /// Fills in the table, and returns the moves that are on offer.
    fn show(own: &Self::View, view: &mut View) -> Vec<Self::Action>;

    /// Who makes the move, if that is written in it.
    fn seat_in(mv: Self::Move) -> Option<Seat>;

    fn write_action(action: Self::Action) -> Move {
        Move(Self::write_move(Self::make_move(action, 0, 0)).split_off(Self::PREFIX.len()))
    }

    /// The move if the rules allow it, or `None` for a wait in real time.
    fn read_action(own: &Self::View, mv: &Move, at: Ms) -> Result<Option<Self::Action>, Error> {
        if own.time().is_some() && mv.0.trim().eq_ignore_ascii_case(WAIT) {
            return Ok(None);
        }
        let action =
            Self::action_of(Self::read_move(&format!("{}{mv}", Self::PREFIX)).map_err(Error::new)?);
        action
            .map(|action| Self::check(own, action, at).map(|()| action).map_err(Error::new))
            .transpose()
    }
}

/// Follows a game for one seat, and remembers how much of it that seat has been told.
#[derive(Clone, Copy)]
pub struct Watcher<G> {
    seat: Seat,
    told: usize,
    /// The game after those moves, which says whose the next is.
    then: G,
}

impl<G: Public> Watcher<G> {
    pub fn new(record: &Record<G>, seat: Seat) -> Self {
        Watcher { seat, told: 0, then: *record.start() }
    }

    /// One that need not be told the moves so far.
    pub fn up_to_date(record: &Record<G>, seat: Seat) -> Self {
        Watcher { seat, told: record.moves().len(), then: *record.now() }
    }

    pub fn look(&mut self, record: &Record<G>, time_ms: Ms) -> View {
        let mut events = Vec::new();
        for &mv in &record.moves()[std::mem::replace(&mut self.told, record.moves().len())..] {
            events.extend(
                G::seat_in(mv).or(self.then.to_move()).zip(G::action_of(mv).map(G::write_action)),
            );
            _ = self.then.play(mv, &mut |_| {});
        }
        let (game, own) = (record.now(), record.now().view(self.seat));
        let mut view = View {
            rules: Rules(record.setup()),
            seat: self.seat,
            hand: public(own.held()),
            hand_sizes: Vec::new(),
            deck_size: 0,
            scores: (0..game.seats()).map(|seat| game.score(seat)).collect(),
            stacks: Vec::new(),
            discard: Vec::new(),
            out: Vec::new(),
            square: Vec::new(),
            pile: Vec::new(),
            won: Vec::new(),
            time_ms,
            events,
            legal: Vec::new(),
        };
        view.legal = G::show(&own, &mut view).into_iter().map(G::write_action).collect();
        view.legal.extend(own.time().filter(|_| !game.is_over()).map(|_| WAIT.into()));
        view
    }
}

fn public(cards: impl IntoIterator<Item = cards::Card>) -> Vec<Card> {
    cards.into_iter().map(Card).collect()
}

impl Public for stacked::State {
    const PREFIX: &str = "";

    fn show(own: &stacked::View, view: &mut View) -> Vec<stacked::Move> {
        let board = &own.board;
        let stack = |it: stacked::Stack| Stack { top: Card(it.top), blocked: it.blocked };
        view.hand_sizes = board.hand_sizes[..board.seats].into();
        view.deck_size = board.deck_size;
        view.stacks =
            board.stacks[..board.seats].iter().map(|it| it.iter().map(stack).collect()).collect();
        view.discard = public(board.discard.top_first());
        view.out = public(board.out.iter());
        own.legal().moves()
    }

    fn seat_in(_: stacked::Move) -> Option<Seat> {
        None
    }
}

impl Public for smokestack::State {
    const PREFIX: &str = "0 0 ";

    fn show(own: &smokestack::View, view: &mut View) -> Vec<smokestack::Action> {
        use smokestack::{Action, HAND};
        let (board, legal) = (&own.board, own.legal(view.time_ms));
        let seats = 0..board.seats;
        view.hand_sizes =
            seats.clone().map(|seat| HAND * usize::from(board.holders.contains(seat))).collect();
        view.deck_size = board.deck_size;
        view.square = public(board.square.iter().flat_map(|square| square.oldest_first()));
        view.pile = public(board.pile);
        view.won =
            seats.map(|seat| public(board.sets_of(seat).flat_map(|set| set.cards))).collect();
        let swaps = legal
            .gives
            .iter()
            .flat_map(|give| legal.takes.iter().map(move |take| Action::Swap { give, take }));
        let grabs = board.options.sets_in(legal.grabs).into_iter().filter_map(Action::grab);
        let calls = [
            (legal.sweep, Action::Sweep),
            (legal.replenish, Action::Replenish),
            (legal.mad_grab, Action::MadGrab),
            (legal.pass, Action::Pass),
        ];
        let call = (legal.call && own.set_in_hand().is_some()).then_some(Action::Call);
        let others = calls.into_iter().filter_map(|(is_legal, action)| is_legal.then_some(action));
        call.into_iter().chain(grabs).chain(swaps).chain(others).collect()
    }

    fn seat_in(mv: smokestack::Move) -> Option<Seat> {
        if let smokestack::Move::Act { seat, .. } = mv { Some(seat) } else { None }
    }
}
