//! The move generator. A property test holds it against the validator in `refusal`.

use super::{Ms, Stage, View};
use crate::cards::CardSet;

/// What a seat may do at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Legal {
    /// Any of `gives` may be swapped for any of `takes`.
    pub gives: CardSet,
    pub takes: CardSet,
    /// In real time a call with no set is legal too, and is punished.
    pub call: bool,
    pub sweep: bool,
    pub replenish: bool,
    pub mad_grab: bool,
    /// Any four of these may be grabbed; when taking turns they must make a set.
    pub grabs: CardSet,
    pub pass: bool,
}

impl View {
    pub fn legal(&self, at: Ms) -> Legal {
        let (board, seat) = (&self.board, self.seat);
        let none = Legal::default();
        let may_move = match board.turns {
            Some(turns) => turns.turn == seat && at == 0,
            None => at >= board.now && at >= board.locked_until[seat],
        };
        if !may_move {
            return none;
        }
        let trades = Legal {
            gives: self.hand,
            takes: board.square_cards(),
            sweep: board.holders.len() >= 2,
            ..none
        };
        match (board.stage, board.turns) {
            (Stage::Trading, None) => {
                let mad_grab = board.deck_is_spent() && at >= board.mad_grab_opens();
                if !board.holders.contains(seat) {
                    return Legal { mad_grab, ..none };
                }
                Legal {
                    call: true,
                    sweep: trades.sweep && at >= board.sweep_rest_until[seat],
                    replenish: board.deck_size >= 2 && !board.votes.contains(seat),
                    mad_grab,
                    ..trades
                }
            }
            (Stage::Trading, Some(turns)) => Legal {
                call: self.set_in_hand().is_some(),
                pass: true,
                ..if turns.traded { none } else { trades }
            },
            (Stage::MadGrab, None) if at < board.mad_grab_closes() => {
                Legal { grabs: board.pile, ..none }
            }
            (Stage::MadGrab, Some(_)) => Legal { grabs: board.pile, pass: true, ..none },
            _ => none,
        }
    }
}
