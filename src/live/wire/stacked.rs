//! STACKED! on the wire.

use super::{Checked, Read, Reader, Wire, Writer, put_list, require, wire_enum, wire_struct};
use crate::cards::{ACE, Bag, Card, CardSet, KING, Pile};
use crate::live::message::Sight;
use crate::rules::stacked::{
    Board, CARDS, COPIES, Event, Move, Pace, Phase, Stack, Stacks, State, View,
};
use crate::rules::{GameKind, Seat};

wire_enum!(Pace { 0 Classic, 1 Brisk });
wire_enum!(Phase { 0 Draw, 1 Play, 2 Building, 3 Discard, 4 Over });
wire_enum!(Move {
    0 Draw,
    1 Take,
    2 Play(card),
    3 Restart(card),
    4 Unblock(first, second),
    5 Block(seat, card),
    6 Discard(card),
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
    pace,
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
        is_sound(view) && events.iter().all(|&event| fits(event, view.board.seats))
    }
}

/// Whether the seats exist, and the cards add up to three decks.
fn is_sound(view: &View) -> bool {
    let board = &view.board;
    let mut seen = board.discard.to_vec();
    seen.extend(view.hand.iter());
    seen.extend(board.out.iter());
    let mut hidden = board.deck_size;
    for (seat, (stacks, held)) in board.stacks.iter().zip(board.hand_sizes).enumerate() {
        let in_play = stacks.wanted.len() <= 1 && stacks.tallest() < KING;
        if !(in_play || board.phase == Phase::Over)
            || (seat >= board.seats && (held > 0 || stacks.tallest() > 0))
        {
            return false;
        }
        stacks.iter().for_each(|stack| seen.extend(stack.cards()));
        hidden += if seat == view.seat { 0 } else { held };
    }
    let copies = |card: &Card| seen.iter().filter(|&other| other == card).count();
    GameKind::Stacked.check_seats(board.seats).is_ok()
        && board.turn.max(view.seat) < board.seats
        && view.hand.len() == board.hand_sizes[view.seat]
        && seen.len() + hidden == CARDS
        && seen.iter().all(|card| !card.is_joker() && copies(card) <= COPIES)
        && board.owed.is_none_or(|card| view.seat != board.turn || view.hand.count(card) > 0)
        && board.owed.is_none_or(|card| CardSet::DECK.contains(card))
}

fn fits(event: Event, seats: Seat) -> bool {
    let blocks = |card: Card| (ACE + 1..=KING).contains(&card.rank());
    match event {
        Event::Drew { seat, .. } | Event::TurnEnded { seat } | Event::Won { seat } => seat < seats,
        Event::Took { seat, card }
        | Event::Built { seat, card }
        | Event::Discarded { seat, card } => seat < seats && !card.is_joker(),
        Event::Killed { seat, top } => seat < seats && top.rank() < KING,
        Event::Unblocked { seat, blocker } => seat < seats && blocks(blocker),
        Event::Blocked { seat, target, card } => seat.max(target) < seats && blocks(card),
        Event::Reshuffled { .. } | Event::Called => true,
    }
}
