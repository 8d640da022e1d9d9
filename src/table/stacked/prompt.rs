//! What the table says to the person at it: whose turn and phase it is, and what they are waiting for.

use super::story::needs;
use crate::rules::stacked::{Board, Phase, View};
use crate::table::{Cast, counted};

pub fn prompt(view: &View, cast: Cast) -> String {
    let (board, legal) = (&view.board, view.legal());
    let discard = format!("discard {}", counted(board.discards_due(), "card"));
    let (builds, blocks) =
        (legal.builds().next().is_some(), legal.blocking_moves().next().is_some());
    match (board.phase, board.owed, board.discard.top()) {
        (Phase::Over, ..) => "The game is over.".into(),
        (phase, ..) if !view.is_my_turn() => {
            let step = match phase {
                Phase::Draw => "draw",
                Phase::Discard => "discard",
                _ => "play",
            };
            format!("{} to {step}. {}", cast.name(board.turn), waiting_for(view))
        }
        (Phase::Draw, _, Some(top)) if legal.take => {
            format!("Your turn: draw, or take the {top} and play it.")
        }
        (Phase::Draw, ..) => format!("Your turn: draw. {}", waiting_for(view)),
        (_, Some(owed), _) => format!("Play the {owed} that you took."),
        _ if builds && blocks => "You can build, or block a rival. Pick a raised card.".into(),
        _ if builds => "You can build. Play the raised cards, or discard to end your turn.".into(),
        _ if blocks => {
            "You can block a rival with the raised card, or discard to end your turn.".into()
        }
        (Phase::Play, ..) => format!("Nothing to play, so {discard}. {}", waiting_for(view)),
        _ => format!("Now {discard} to end your turn."),
    }
}

pub fn waiting_for(view: &View) -> String {
    let once_drawn = View {
        board: Board { turn: view.seat, phase: Phase::Play, owed: None, ..view.board },
        ..*view
    };
    let stacks = view.stacks();
    match stacks.active().or(stacks.iter().max_by_key(|stack| stack.height())) {
        _ if once_drawn.legal().builds().next().is_some() => {
            "You hold a card to build with.".into()
        }
        Some(stack) if stack.blocked => {
            format!("You need {} of {}, or an Ace.", needs(stack), stack.top.suit())
        }
        Some(stack) => format!("Your {} need {}.", stack.top.suit(), needs(stack)),
        None => "You need an Ace.".into(),
    }
}
