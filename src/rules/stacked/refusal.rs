//! The validator: why a move is not allowed.

use super::{Board, Move, Phase, SHORT_HAND, Stack, View};
use crate::cards::{ACE, Card, CardSet, KING, QUEEN, Suit};
use crate::rules::{Seat, require};
use crate::words::rank_name;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("The game is over.")]
    Over,
    #[error("It is not your turn.")]
    NotYourTurn,
    #[error("Draw first: a turn starts with a card from the deck or the discard pile.")]
    DrawFirst,
    #[error("You have already drawn this turn.")]
    AlreadyDrawn,
    #[error("With fewer than 5 cards you must draw from the deck.")]
    ShortHand,
    #[error("The discard pile is empty.")]
    NothingToTake,
    #[error("You can take the {0} only if you can play it this turn.")]
    CannotUse(Card),
    #[error("You do not hold the {0}.")]
    NotHeld(Card),
    #[error("Your play is over for this turn, so the {0} can only be discarded.")]
    PlayIsOver(Card),
    #[error("You took the {0}, so you must play it first.")]
    Owed(Card),
    #[error("Your {} need the {} next.", .0.suit(), rank_name(.0.rank()))]
    NotNext(Card),
    #[error("You must stay on your {0} until they are blocked.")]
    StayOn(Suit),
    #[error("A stack of {0} starts with the ace.")]
    NeedsAce(Suit),
    #[error("Your {} need the {} and the {} together.", .0.suit(), rank_name(.0.rank()), rank_name(.0.rank() + 1))]
    NeedsPair(Card),
    #[error("Your blocked {0} need only the king.")]
    NeedsKing(Suit),
    #[error(
        "You already have a stack of {0}. The ace can only restart it, which kills the old one."
    )]
    WouldKill(Suit),
    #[error("You have no blocked stack of {0}.")]
    NotBlocked(Suit),
    #[error("You cannot block with the {0} in a turn in which you have built.")]
    BuiltAlready(Card),
    #[error("The {0} can block only a rival at this table.")]
    NoRival(Card),
    #[error("That player has no active stack for the {0} to block.")]
    NothingToBlock(Card),
    #[error("That stack can be blocked only with the {0}.")]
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
            (Move::Take, _) => return self.check_take(hand),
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
            Move::Unblock(_, second) => self.check_unblock(hand, card, second)?,
            Move::Block(target, _) => self.check_block(target, card)?,
            _ => {}
        }
        let Some(owed) = self.owed else { return Ok(()) };
        let leads_to_it = hand.run_up_to(owed).contains(card);
        let allowed = match mv {
            Move::Play(last) | Move::Restart(last) | Move::Unblock(_, last) => {
                leads_to_it || last.rank() == KING
            }
            Move::Block(..) => card == owed,
            _ => false,
        };
        require(allowed, Refusal::Owed(owed))
    }

    fn check_take(&self, hand: CardSet) -> Result<(), Refusal> {
        require(self.phase == Phase::Draw, Refusal::AlreadyDrawn)?;
        require(self.hand_sizes[self.turn] >= SHORT_HAND, Refusal::ShortHand)?;
        let top = self.discard.top().ok_or(Refusal::NothingToTake)?;
        require(self.could_play(hand, top), Refusal::CannotUse(top))
    }

    fn check_play(&self, card: Card) -> Result<(), Refusal> {
        let stack = self.stacks[self.turn].of_suit(card.suit());
        match stack {
            Some(Stack { top, blocked: false }) => {
                require(card == top.above(), Refusal::NotNext(top.above()))
            }
            Some(stack) if stack.height() == QUEEN && card.rank() == KING => Ok(()),
            Some(stack) => {
                self.check_no_active_stack()?;
                Err(if card.rank() == ACE {
                    Refusal::WouldKill(card.suit())
                } else {
                    to_unblock(stack)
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

    fn check_unblock(&self, hand: CardSet, first: Card, second: Card) -> Result<(), Refusal> {
        let stack = self.blocked_stack_to_build_on(first.suit())?;
        require(stack.needs().eq([first, second]) && hand.contains(second), to_unblock(stack))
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

fn to_unblock(stack: Stack) -> Refusal {
    if stack.height() == QUEEN {
        Refusal::NeedsKing(stack.top.suit())
    } else {
        Refusal::NeedsPair(stack.top.above())
    }
}
