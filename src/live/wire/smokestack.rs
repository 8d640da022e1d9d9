//! Smokestack on the wire. Live tables play it in real time, so nothing of the turn-based variant is written.

use super::{Checked, Read, Reader, Wire, Writer, wire_enum, wire_struct};
use crate::cards::CardSet;
use crate::live::message::Sight;
use crate::record::link::Fault;
use crate::rules::smokestack::{
    Action, Board, Event, HAND, Move, Options, SetKind, Square, Stage, State, Turns, View, WonSet,
};
use crate::rules::{GameKind, Seats};

wire_enum!(Stage { 0 Trading, 1 MadGrab, 2 Over });
wire_enum!(SetKind { 0 Smokestack, 1 StraightStack, 2 DoubleSmokestack });
wire_enum!(Action {
    0 Swap { give, take },
    1 Call,
    2 Sweep,
    3 Replenish,
    4 MadGrab,
    5 Grab(cards),
    6 Pass,
});
wire_enum!(Move { 0 Act { at, seat, action }, 1 Wait { at } });
wire_enum!(Event {
    0 Swapped { seat, give, take },
    1 Scored { set, grabbed },
    2 LockedOut { seat },
    3 Swept { seat },
    4 Voted { seat },
    5 Replenished { gone, fresh },
    6 MadGrab { caller },
    7 Passed { seat },
    8 TurnEnded { seat },
    9 Ended,
});
wire_struct!(Options { jokers, ranks_only, sweep_rest_ms, turns });
wire_struct!(Square { places, by_age });
wire_struct!(WonSet { seat, cards, kind });
wire_struct!(Board {
    options,
    seats,
    stage,
    holders,
    square,
    deck_size,
    pile,
    won,
    votes,
    now,
    last_trade,
    last_score,
    locked_until,
    sweep_rest_until,
    turns
});
wire_struct!(View { board, seat, hand });

impl Wire for Turns {
    fn put(&self, _: &mut Writer) {}

    fn take(_: &mut Reader) -> Read<Self> {
        Err(Fault::Nonsense)
    }
}

impl Wire for Seats {
    fn put(&self, out: &mut Writer) {
        self.0.put(out);
    }

    fn take(from: &mut Reader) -> Read<Self> {
        u16::take(from).map(Seats)
    }
}

impl Checked for State {
    fn makes_sense(Sight { view, events }: &Sight<State>) -> bool {
        is_sound(view) && events.iter().all(|&event| fits(event, &view.board))
    }
}

/// Whether the seats exist, and every card of the deck is in exactly one place.
fn is_sound(view: &View) -> bool {
    let board = &view.board;
    let holds = board.holders.contains(view.seat);
    let mut seen = view.hand | board.square_cards() | board.pile;
    let mut places = view.hand.len() + board.square.map_or(0, |_| HAND) + board.pile.len();
    for &set in board.won.iter().flatten() {
        seen = seen | set.cards;
        places += HAND;
    }
    let hidden = board.deck_size + HAND * (board.holders.len() - usize::from(holds));
    GameKind::Smokestack.check_seats(board.seats).is_ok()
        && !board.options.turns
        && view.seat < board.seats
        && (board.holders.0 | board.votes.0) >> board.seats == 0
        && view.hand.len() == if holds { HAND } else { 0 }
        && board.square.is_some() == (board.stage == Stage::Trading)
        && board.square.is_none_or(|square| (0..4).all(|place| square.by_age.contains(&place)))
        && board.won.iter().flatten().all(|&set| is_won(set, board))
        && seen - board.options.cards() == CardSet::EMPTY
        && seen.len() == places
        && places + hidden == board.options.cards().len()
}

fn is_won(set: WonSet, board: &Board) -> bool {
    set.seat < board.seats && board.options.set_of(set.cards) == Some(set.kind)
}

fn fits(event: Event, board: &Board) -> bool {
    match event {
        Event::Swapped { seat, .. }
        | Event::LockedOut { seat }
        | Event::Swept { seat }
        | Event::Voted { seat }
        | Event::MadGrab { caller: Some(seat) } => seat < board.seats,
        Event::Scored { set, .. } => is_won(set, board),
        Event::Replenished { .. } | Event::MadGrab { caller: None } | Event::Ended => true,
        Event::Passed { .. } | Event::TurnEnded { .. } => false,
    }
}
