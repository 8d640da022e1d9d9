//! What the table asks of the person at it.

use crate::cards::Card;
use crate::rules::Seat;
use crate::rules::stacked::{Board, Phase, Stack, View};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prompt {
    Over,
    Racing(Waiting),
    RivalMoves(Seat, Phase, Waiting),
    Draw(Waiting),
    /// With the uppermost discard that may be taken.
    DrawOrTake(Card),
    PlayOwed(Card),
    /// The picked card can be played.
    Place(Card),
    BuildOrBlock,
    Build,
    Block,
    /// With the number of cards to discard.
    NothingToPlay(usize, Waiting),
    Discard(usize),
}

/// What the player needs in order to build.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Waiting {
    Nothing,
    Ace,
    Stack(Stack),
}

impl Prompt {
    pub fn of(view: &View) -> Prompt {
        let (board, legal) = (&view.board, view.legal());
        let (builds, blocks) =
            (legal.builds().next().is_some(), legal.blocking_moves().next().is_some());
        let takeable = board.within_reach().find(|&card| view.check(board.take_of(card)).is_ok());
        match (board.phase, board.owed, takeable) {
            (Phase::Over, ..) => Prompt::Over,
            (phase, ..) if !view.is_my_turn() => {
                Prompt::RivalMoves(board.turn, phase, Waiting::of(view))
            }
            (Phase::Draw, _, Some(card)) => Prompt::DrawOrTake(card),
            (Phase::Draw, ..) => Prompt::Draw(Waiting::of(view)),
            (_, Some(owed), _) => Prompt::PlayOwed(owed),
            _ if builds && blocks => Prompt::BuildOrBlock,
            _ if builds => Prompt::Build,
            _ if blocks => Prompt::Block,
            (Phase::Play, ..) => Prompt::NothingToPlay(board.discards_due(), Waiting::of(view)),
            _ => Prompt::Discard(board.discards_due()),
        }
    }
}

impl Waiting {
    pub fn of(view: &View) -> Waiting {
        let board = Board { turn: view.seat, phase: Phase::Play, owed: None, ..view.board };
        if (View { board, ..*view }).legal().builds().next().is_some() {
            return Waiting::Nothing;
        }
        let stacks = view.stacks();
        let best = stacks.active().or(stacks.iter().max_by_key(|stack| stack.height()));
        best.map_or(Waiting::Ace, Waiting::Stack)
    }
}
