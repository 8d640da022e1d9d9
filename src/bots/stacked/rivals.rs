//! The ladder's rivals: each is one of the bots, with habits laid over it.

use super::urgent::winning_move;
use super::{choose_by, spare_card};
use crate::cards::{CardSet, Shuffler};
use crate::players::Level;
use crate::rules::stacked::{Move, View};

#[derive(Clone, Copy)]
pub struct Habits {
    bot: Level,
    /// The share of its moves that the expert makes for it, in percent.
    insight: usize,
    /// The share of its discards that it picks at random, in percent.
    slips: usize,
    /// Without it, it takes a discard only to win.
    takes: bool,
    blocks: Blocks,
    /// How many of the cards that the next player's stack needs next it will not discard.
    hoards: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Blocks {
    Never,
    AsItsBotDoes,
    /// Ahead of any build but a winning one, and with a discard if it can take one.
    Always,
}

const PLAIN: Habits = Habits {
    bot: Level::Normal,
    insight: 0,
    slips: 0,
    takes: true,
    blocks: Blocks::AsItsBotDoes,
    hoards: 0,
};

impl Habits {
    pub fn of(rival: Level) -> Habits {
        let easy = Habits { bot: Level::Easy, ..PLAIN };
        match rival {
            Level::Lotte => Habits { slips: 50, takes: false, blocks: Blocks::Never, ..easy },
            Level::Femi => Habits { slips: 30, blocks: Blocks::Never, ..easy },
            Level::Hugo => Habits { blocks: Blocks::Always, ..easy },
            Level::Ines => Habits { slips: 12, ..PLAIN },
            Level::Greta => Habits { hoards: 4, ..PLAIN },
            Level::Jun => Habits { insight: 80, ..PLAIN },
            Level::Kit => Habits { insight: 93, ..PLAIN },
            Level::Edith => Habits { insight: 100, ..PLAIN },
            _ => PLAIN,
        }
    }

    pub fn asks_expert(self) -> bool {
        self.insight > 0
    }

    pub fn choose(self, view: &View, dice: &mut Shuffler) -> Move {
        let bot = if dice.below(100) < self.insight { Level::Expert } else { self.bot };
        let (usual, legal) = (choose_by(bot, view, dice), view.legal());
        if self.blocks == Blocks::Always && winning_move(view).is_none() {
            let takes_to_block = |&take: &Move| {
                view.after(take).is_ok_and(|it| it.legal().blocking_moves().next().is_some())
            };
            if let Some(mv) = legal.blocking_moves().next().or(legal.takes().find(takes_to_block)) {
                return mv;
            }
        }
        let discard = match usual {
            Move::Take | Move::TakeCard(_) if !self.takes && winning_move(view).is_none() => {
                return Move::Draw;
            }
            Move::Block(..) if self.blocks == Blocks::Never && !legal.discards.is_empty() => {
                spare_card(view, CardSet::EMPTY)
            }
            Move::Discard(_) if dice.below(100) < self.slips => {
                legal.discards.pick(|cards| dice.below(cards))
            }
            Move::Discard(card) if self.hoard(view).contains(card) => {
                spare_card(view, self.hoard(view))
            }
            _ => None,
        };
        discard.map_or(usual, Move::Discard)
    }

    fn hoard(self, view: &View) -> CardSet {
        let next = view.seat_after(1);
        let tallest = view.board.stacks[next].iter().max_by_key(|it| (!it.blocked, it.height()));
        let needed = tallest.map(|stack| view.board.still_needed(next, stack.top.suit()));
        needed.unwrap_or_default().iter().take(self.hoards).collect()
    }
}
