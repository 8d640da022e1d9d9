use serde::{Deserialize, Serialize};

use super::{Event, MAX_CARDS, MAX_SEATS, Move, Options, REFILL, SHORT_HAND, Stack, Stacks};
use crate::cards::{Bag, Card, CardSet, Pile, Suit};
use crate::rules::{Seat, Seats};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    pub options: Options,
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
    pub discard: Pile<MAX_CARDS>,
    /// Killed stacks and spent blockers.
    pub out: Bag,
}

impl Board {
    pub fn seat_to_move(&self) -> Option<Seat> {
        (self.phase != Phase::Over).then_some(self.turn)
    }

    pub fn winners(&self) -> Seats {
        match self.phase {
            Phase::Over => Seats::best(self.seats, |seat| self.stacks[seat].tallest()),
            _ => Seats::NONE,
        }
    }

    /// How many cards the player whose turn it is gets from a draw.
    pub fn draw_size(&self) -> usize {
        let draw = usize::from(self.options.draw);
        match self.hand_sizes[self.turn] {
            held @ ..SHORT_HAND => draw.max(REFILL - held),
            _ => draw,
        }
    }

    /// The discards that a take may reach, top first.
    pub fn within_reach(&self) -> impl Iterator<Item = Card> {
        let reach = self.options.reach;
        self.discard.top_first().take(if reach == Options::WHOLE_PILE {
            MAX_CARDS
        } else {
            reach.into()
        })
    }

    /// The move that takes `card` from the discard pile, legal or not.
    pub fn take_of(&self, card: Card) -> Move {
        if self.discard.top() == Some(card) { Move::Take } else { Move::TakeCard(card) }
    }

    /// What the stack's owner must play next: one card, those that unblock it, or none once it has won.
    pub fn needs(&self, stack: Stack) -> impl Iterator<Item = Card> + use<> {
        let count = if stack.blocked { self.options.unblock } else { 1 };
        let last = self.options.goal.min(stack.height() + count);
        (stack.height() + 1..=last).map(move |rank| Card::new(rank, stack.top.suit()))
    }

    /// The cards of `suit` from above the seat's stack, or from the Ace if it has none, up to the goal.
    pub fn still_needed(&self, seat: Seat, suit: Suit) -> CardSet {
        (self.options.faces() & CardSet::of_suit(suit))
            - CardSet::up_to(self.stacks[seat].height(suit))
    }

    /// How many more cards the player whose turn it is must discard to end it.
    pub fn discards_due(&self) -> usize {
        self.hand_sizes[self.turn].saturating_sub(self.options.hand.into()).max(1)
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
                if self.hand_sizes[seat] <= self.options.hand.into() {
                    self.end_turn(report);
                }
                return;
            }
            Move::Take => {
                let Some(card) = self.discard.top() else { return };
                self.take(hand, card, report);
            }
            Move::TakeCard(card) => self.take(hand, card, report),
            Move::Play(card) | Move::UnblockOne(card) => self.build(hand, card, report),
            Move::Unblock(first, second) => {
                self.build(hand, first, report);
                self.build(hand, second, report);
            }
            Move::Restart(ace) => {
                if let Some(old) = self.stacks[seat].of_suit(ace.suit()) {
                    for card in old.cards() {
                        self.out.add(card);
                    }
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

    fn take(&mut self, hand: &mut Bag, card: Card, report: &mut impl FnMut(Event)) {
        self.discard.remove_uppermost(card);
        hand.add(card);
        self.hand_sizes[self.turn] += 1;
        self.owed = Some(card);
        self.phase = Phase::Play;
        report(Event::Took { seat: self.turn, card });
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
        if card.rank() == self.options.goal {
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
