//! What the table asks of a person at it.

use crate::cards::CardSet;
use crate::rules::Seat;
use crate::rules::smokestack::{Action, Ms, Refusal, SetKind, Stage, View};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prompt {
    RivalPlays(Seat),
    /// With the time that is left.
    LockedOut(Ms),
    Call(SetKind),
    Grab,
    NoHand,
    CallOrPass,
    PickTake,
    PickGive,
    YourTurn,
    DeckSpent,
    Voted,
    OthersStuck,
    CollectRanks,
    CollectSuits,
    Collect,
}

impl Prompt {
    /// For a player who has picked `picks`. With `names_set` it tells them of a set in their hand.
    pub fn of(view: &View, at: Ms, picks: CardSet, names_set: bool) -> Option<Prompt> {
        let board = &view.board;
        if let Some(seat) = board.seat_to_move().filter(|&seat| seat != view.seat) {
            return Some(Prompt::RivalPlays(seat));
        }
        if let Err(Refusal::LockedOut(left)) = view.check(at, Action::Call) {
            return Some(Prompt::LockedOut(left));
        }
        if let Some(kind) = view.set_in_hand().filter(|_| names_set) {
            return Some(Prompt::Call(kind));
        }
        Some(match board.stage {
            Stage::Over => return None,
            Stage::MadGrab => Prompt::Grab,
            _ if view.hand.is_empty() => Prompt::NoHand,
            _ if board.turns.is_some_and(|turns| turns.traded) => Prompt::CallOrPass,
            _ if !(picks & view.hand).is_empty() => Prompt::PickTake,
            _ if !picks.is_empty() => Prompt::PickGive,
            _ if board.turns.is_some() => Prompt::YourTurn,
            _ if board.deck_is_spent() => Prompt::DeckSpent,
            _ if board.votes.contains(view.seat) => Prompt::Voted,
            _ if board.votes == board.holders.without(view.seat) => Prompt::OthersStuck,
            _ if board.options.ranks_only => Prompt::CollectRanks,
            _ if board.options.suits_only => Prompt::CollectSuits,
            _ => Prompt::Collect,
        })
    }
}
