//! Smokestack on the wire. Live tables play it in real time, so nothing of the turn-based variant is written.

use super::{Checked, Read, Reader, Wire, Writer, wire_enum, wire_struct};
use crate::live::message::Sight;
use crate::record::link::Fault;
use crate::rules::smokestack::{
    Action, Board, Event, Move, Options, SetKind, Square, Stage, State, Turns, View, WonSet,
};
use crate::rules::{SeatView, Seats};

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
wire_struct!(Options { jokers, ranks_only, sweep_rest_ms, turns, suits_only, sudden_grab });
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
        view.is_sound() && events.iter().all(|&event| view.could_follow(event))
    }
}
