//! The validator: why a move is not allowed.

use serde::{Deserialize, Serialize};

use super::{Board, Move, Phase, SHORT_HAND, Stack, View};
use crate::cards::{ACE, Card, CardSet, Suit};
use crate::rules::{Seat, require};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    Over,
    NotYourTurn,
    DrawFirst,
    AlreadyDrawn,
    ShortHand,
    NothingToTake,
    OnTop(Card),
    OutOfReach(Card),
    CannotUse(Card),
    NotHeld(Card),
    PlayIsOver(Card),
    Owed(Card),
    NotNext(Card),
    StayOn(Suit),
    NeedsAce(Suit),
    NeedsPair(Card),
    NeedsUnblock(Card),
    NeedsGoal(Card),
    WouldKill(Suit),
    NotBlocked(Suit),
    BuiltAlready(Card),
    NoRival(Card),
    NothingToBlock(Card),
    WrongBlocker(Card),
}

impl View {
    pub fn check(&self, mv: Move) -> Result<(), Refusal> {
        if self.board.phase != Phase::Over && !self.is_my_turn() {
            return Err(Refusal::NotYourTurn);
        }
        self.board.check(self.hand.faces(), mv)
    }
}

impl Board {
    pub(super) fn check(&self, hand: CardSet, mv: Move) -> Result<(), Refusal> {
        require(self.phase != Phase::Over, Refusal::Over)?;
        let card = match (mv, mv.card()) {
            (Move::Take, _) => return self.check_take(hand, None),
            (Move::TakeCard(card), _) => return self.check_take(hand, Some(card)),
            (_, None) => return require(self.phase == Phase::Draw, Refusal::AlreadyDrawn),
            (_, Some(card)) => card,
        };
        require(self.phase != Phase::Draw, Refusal::DrawFirst)?;
        require(hand.contains(card), Refusal::NotHeld(card))?;
        require(
            self.phase != Phase::Discard || mv == Move::Discard(card),
            Refusal::PlayIsOver(card),
        )?;
        match mv {
            Move::Play(_) => self.check_play(card)?,
            Move::Restart(_) => self.check_restart(card)?,
            Move::Unblock(_, second) => self.check_unblock(hand, &[card, second])?,
            Move::UnblockOne(_) => self.check_unblock(hand, &[card])?,
            Move::Block(target, _) => self.check_block(target, card)?,
            _ => {}
        }
        let Some(owed) = self.owed else { return Ok(()) };
        let leads_to_it = hand.run_up_to(owed).contains(card);
        let allowed = match mv {
            Move::Play(last)
            | Move::Restart(last)
            | Move::Unblock(_, last)
            | Move::UnblockOne(last) => leads_to_it || last.rank() == self.options.goal,
            Move::Block(..) => card == owed,
            _ => false,
        };
        require(allowed, Refusal::Owed(owed))
    }

    /// `deeper` is the card that the move names, if it is not a take of the top one.
    fn check_take(&self, hand: CardSet, deeper: Option<Card>) -> Result<(), Refusal> {
        require(self.phase == Phase::Draw, Refusal::AlreadyDrawn)?;
        require(self.hand_sizes[self.turn] >= SHORT_HAND, Refusal::ShortHand)?;
        let top = self.discard.top().ok_or(Refusal::NothingToTake)?;
        require(deeper != Some(top), Refusal::OnTop(top))?;
        let card = deeper.unwrap_or(top);
        require(self.within_reach().any(|other| other == card), Refusal::OutOfReach(card))?;
        require(self.could_play(hand, card), Refusal::CannotUse(card))
    }

    fn check_play(&self, card: Card) -> Result<(), Refusal> {
        let stack = self.stacks[self.turn].of_suit(card.suit());
        match stack {
            Some(Stack { top, blocked: false }) => {
                require(card == top.above(), Refusal::NotNext(top.above()))
            }
            Some(stack) if card == stack.top.above() && card.rank() == self.options.goal => Ok(()),
            Some(stack) => {
                self.check_no_active_stack()?;
                Err(if card.rank() == ACE {
                    Refusal::WouldKill(card.suit())
                } else {
                    self.how_to_unblock(stack)
                })
            }
            None => {
                self.check_no_active_stack()?;
                require(card.rank() == ACE, Refusal::NeedsAce(card.suit()))
            }
        }
    }

    fn check_restart(&self, card: Card) -> Result<(), Refusal> {
        self.blocked_stack_to_build_on(card.suit())?;
        require(card.rank() == ACE, Refusal::NeedsAce(card.suit()))
    }

    fn check_unblock(&self, hand: CardSet, cards: &[Card]) -> Result<(), Refusal> {
        let stack = self.blocked_stack_to_build_on(cards[0].suit())?;
        let are_needed = self.needs(stack).eq(cards.iter().copied());
        let are_held = cards.iter().all(|&card| hand.contains(card));
        // The goal alone is the stealth win, which is a play.
        require(
            are_needed && are_held && cards[0].rank() < self.options.goal,
            self.how_to_unblock(stack),
        )
    }

    fn how_to_unblock(&self, stack: Stack) -> Refusal {
        match stack.top.above() {
            next if next.rank() == self.options.goal => Refusal::NeedsGoal(next),
            next if self.options.unblock == 1 => Refusal::NeedsUnblock(next),
            next => Refusal::NeedsPair(next),
        }
    }

    fn check_block(&self, target: Seat, card: Card) -> Result<(), Refusal> {
        require(target < self.seats && target != self.turn, Refusal::NoRival(card))?;
        require(self.phase != Phase::Building, Refusal::BuiltAlready(card))?;
        let wanted = self.stacks[target].wanted.first().ok_or(Refusal::NothingToBlock(card))?;
        require(card == wanted, Refusal::WrongBlocker(wanted))
    }

    fn check_no_active_stack(&self) -> Result<(), Refusal> {
        self.stacks[self.turn]
            .active()
            .map_or(Ok(()), |stack| Err(Refusal::StayOn(stack.top.suit())))
    }

    fn blocked_stack_to_build_on(&self, suit: Suit) -> Result<Stack, Refusal> {
        self.check_no_active_stack()?;
        self.stacks[self.turn].of_suit(suit).ok_or(Refusal::NotBlocked(suit))
    }
}
