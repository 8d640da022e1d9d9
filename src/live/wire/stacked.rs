//! STACKED! on the wire.

use super::{Checked, Read, Reader, Wire, Writer, put_list, require, wire_enum, wire_struct};
use crate::cards::{Bag, Card, KING, Pile};
use crate::live::message::Sight;
use crate::rules::SeatView;
use crate::rules::stacked::{
    Board, Event, MAX_CARDS as CARDS, Move, Options, Phase, Stack, Stacks, State, View,
};

wire_struct!(Options { draw, goal, decks, hand, reach, unblock });
wire_enum!(Phase { 0 Draw, 1 Play, 2 Building, 3 Discard, 4 Over });
wire_enum!(Move {
    0 Draw,
    1 Take,
    2 Play(card),
    3 Restart(card),
    4 Unblock(first, second),
    5 Block(seat, card),
    6 Discard(card),
    7 TakeCard(card),
    8 UnblockOne(card),
});
wire_enum!(Event {
    0 Drew { seat, count },
    1 Took { seat, card },
    2 Built { seat, card },
    3 Killed { seat, top },
    4 Unblocked { seat, blocker },
    5 Blocked { seat, target, card },
    6 Discarded { seat, card },
    7 Reshuffled { redealt },
    8 TurnEnded { seat },
    9 Won { seat },
    10 Called,
});
wire_struct!(Stack { top, blocked });
wire_struct!(Board {
    options,
    seats,
    turn,
    phase,
    owed,
    quiet,
    stacks,
    hand_sizes,
    deck_size,
    discard,
    out
});

impl Wire for View {
    fn put(&self, out: &mut Writer) {
        self.board.put(out);
        self.seat.put(out);
        self.hand.put(out);
    }

    fn take(from: &mut Reader) -> Read<Self> {
        let (board, seat, hand) = (Wire::take(from)?, Wire::take(from)?, Wire::take(from)?);
        Ok(View { board, seat, hand, rivals_kept: Bag::EMPTY })
    }
}

impl Wire for Bag {
    fn put(&self, out: &mut Writer) {
        put_list(&self.iter().collect::<Vec<_>>(), out);
    }

    fn take(from: &mut Reader) -> Read<Self> {
        Ok(Vec::<Card>::take(from)?.into_iter().collect())
    }
}

impl Wire for Pile<CARDS> {
    fn put(&self, out: &mut Writer) {
        put_list(self, out);
    }

    fn take(from: &mut Reader) -> Read<Self> {
        let cards = Vec::<Card>::take(from)?;
        require(cards.len() <= CARDS).map(|()| cards.into_iter().collect())
    }
}

impl Wire for Stacks {
    fn put(&self, out: &mut Writer) {
        put_list(&self.iter().collect::<Vec<_>>(), out);
    }

    fn take(from: &mut Reader) -> Read<Self> {
        let mut stacks = Stacks::default();
        for stack in Vec::<Stack>::take(from)? {
            require(stack.height() + u8::from(stack.blocked) <= KING)?;
            Stacks::put(&mut stacks, stack);
        }
        Ok(stacks)
    }
}

impl Checked for State {
    fn makes_sense(Sight { view, events }: &Sight<State>) -> bool {
        view.is_sound() && events.iter().all(|&event| view.could_follow(event))
    }
}
