use super::{
    CARDS, Event, HAND_LIMIT, MAX_SEATS, Move, Pace, REFILL, Refusal, SHORT_HAND, Stack, Stacks,
};
use crate::cards::{Bag, Card, KING, Pile};
use crate::rules::{Seat, Seats};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Draw,
    /// The player may build, block or discard.
    Play,
    /// The player has built, and so may no longer block.
    Building,
    Discard,
    Over,
}

/// Everything that is public.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Board {
    pub pace: Pace,
    pub seats: usize,
    pub turn: Seat,
    pub phase: Phase,
    /// The card taken from the discard pile, until one of its face has been played.
    pub owed: Option<Card>,
    /// Reshuffles since a card was last played.
    pub quiet: u8,
    pub stacks: [Stacks; MAX_SEATS],
    pub hand_sizes: [usize; MAX_SEATS],
    pub deck_size: usize,
    pub discard: Pile<CARDS>,
    /// Killed stacks and spent blockers.
    pub out: Bag,
}

/// What one seat may know.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub board: Board,
    pub seat: Seat,
    pub hand: Bag,
    /// What the rivals held between them at the last reshuffle, when every other card had been seen.
    /// Empty when that is not known: before the game's first reshuffle, and after a redeal.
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
        cards.iter().for_each(|&card| self.hand.add(card));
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

impl Board {
    pub fn winners(&self) -> Seats {
        match self.phase {
            Phase::Over => Seats::best(self.seats, |seat| self.stacks[seat].tallest()),
            _ => Seats::NONE,
        }
    }

    /// How many cards the player whose turn it is gets from a draw.
    pub fn draw_size(&self) -> usize {
        match self.hand_sizes[self.turn] {
            held @ ..SHORT_HAND => self.pace.draw().max(REFILL - held),
            _ => self.pace.draw(),
        }
    }

    /// How many more cards the player whose turn it is must discard to end it.
    pub fn discards_due(&self) -> usize {
        self.hand_sizes[self.turn].saturating_sub(HAND_LIMIT).max(1)
    }

    /// Makes a legal move that needs no hidden card, which is any but a draw.
    #[inline]
    pub(super) fn apply_open(&mut self, hand: &mut Bag, mv: Move, report: &mut impl FnMut(Event)) {
        let seat = self.turn;
        match mv {
            Move::Draw => return,
            Move::Discard(card) => {
                self.give_up(hand, card);
                self.discard.push(card);
                self.phase = Phase::Discard;
                report(Event::Discarded { seat, card });
                if self.hand_sizes[seat] <= HAND_LIMIT {
                    self.end_turn(report);
                }
                return;
            }
            Move::Take => {
                let Some(card) = self.discard.pop() else { return };
                hand.add(card);
                self.hand_sizes[seat] += 1;
                self.owed = Some(card);
                self.phase = Phase::Play;
                report(Event::Took { seat, card });
            }
            Move::Play(card) => self.build(hand, card, report),
            Move::Unblock(first, second) => {
                self.build(hand, first, report);
                self.build(hand, second, report);
            }
            Move::Restart(ace) => {
                if let Some(old) = self.stacks[seat].of_suit(ace.suit()) {
                    old.cards().for_each(|card| self.out.add(card));
                    report(Event::Killed { seat, top: old.top });
                }
                self.build(hand, ace, report);
            }
            Move::Block(target, card) => {
                self.play_from(hand, card);
                self.stacks[target].put(Stack { top: card.below(), blocked: true });
                self.phase = Phase::Discard;
                report(Event::Blocked { seat, target, card });
            }
        }
        self.end_turn_if_empty_handed(report);
    }

    fn build(&mut self, hand: &mut Bag, card: Card, report: &mut impl FnMut(Event)) {
        let seat = self.turn;
        self.play_from(hand, card);
        if self.stacks[seat].blockers.contains(card) {
            self.out.add(card);
            report(Event::Unblocked { seat, blocker: card });
        }
        self.stacks[seat].put(Stack { top: card, blocked: false });
        self.phase = Phase::Building;
        report(Event::Built { seat, card });
        if card.rank() == KING {
            self.phase = Phase::Over;
            self.owed = None;
            report(Event::Won { seat });
        }
    }

    fn play_from(&mut self, hand: &mut Bag, card: Card) {
        self.give_up(hand, card);
        self.owed = self.owed.filter(|&owed| owed != card);
        self.quiet = 0;
    }

    #[inline]
    fn give_up(&mut self, hand: &mut Bag, card: Card) {
        hand.remove(card);
        self.hand_sizes[self.turn] -= 1;
    }

    #[inline]
    pub(super) fn end_turn_if_empty_handed(&mut self, report: &mut impl FnMut(Event)) {
        if self.hand_sizes[self.turn] == 0 && self.phase != Phase::Over {
            self.end_turn(report);
        }
    }

    #[inline]
    fn end_turn(&mut self, report: &mut impl FnMut(Event)) {
        report(Event::TurnEnded { seat: self.turn });
        self.turn = if self.turn + 1 == self.seats { 0 } else { self.turn + 1 };
        self.phase = Phase::Draw;
    }
}
