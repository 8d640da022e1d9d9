//! The keys of STACKED!

use super::{Controls, fast_forward};
use crate::rules::stacked::Move;
use crate::table::stacked::prompt::prompt;
use crate::table::stacked::story::describe_seat;
use crate::table::{counted, listed};
use crate::ui::kit::announce;
use crate::ui::stage::keys::{self, Shortcut};

pub const ALL: &[Shortcut] = &[
    ("D", "Draw"),
    ("T", "Take the top discard"),
    ("← →", "Move along your hand"),
    ("Space", "Pick a card, or put it back"),
    ("P", "Play the picked card, or your best run"),
    ("B", "Block"),
    ("1–4", "Put the picked card on that player’s stacks"),
    ("X", "Discard"),
    ("F", "Fast-forward"),
    ("K", "Pin the picked card, to keep it"),
    ("U", "Undo"),
    ("H", "Hint"),
    ("C", "Card tracker"),
    ("L", "Log"),
    ("R", "Read out the table"),
];

pub fn listen(controls: Controls) {
    keys::listen(move |key| {
        if controls.is_racing() && !matches!(key, "f" | "tab" | "shift" | "enter" | " ") {
            fast_forward::stop(controls);
            return true;
        }
        match key {
            "d" => controls.send(&[Move::Draw]),
            "t" => controls.send(&[Move::Take]),
            "p" => controls.play(),
            "b" => controls.block(),
            "x" => controls.discard(),
            "f" => fast_forward::toggle(controls),
            "k" => controls.toggle_pin(),
            "r" => announce(&table_in_words(controls)),
            "arrowleft" => keys::step_focus(".hand button", -1),
            "arrowright" => keys::step_focus(".hand button", 1),
            "1" | "2" | "3" | "4" => controls.put_on(usize::from(key.as_bytes()[0] - b'1')),
            _ => return false,
        }
        true
    });
}

fn table_in_words(controls: Controls) -> String {
    let view = controls.view();
    let board = &view.board;
    let hand: Vec<_> = view.hand.iter().map(|card| card.to_string()).collect();
    let discard = board.discard.top().map_or("empty".into(), |top| top.to_string());
    controls.sitting.tell(|cast| {
        let seats: Vec<_> = (0..board.seats).map(|seat| describe_seat(board, seat, cast)).collect();
        let (seats, deck, hand) =
            (seats.join(" "), counted(board.deck_size, "card"), listed(&hand, "and"));
        format!(
            "{seats} Deck: {deck}. Discard pile: {discard}. Your hand: {hand}. {}",
            prompt(&view, cast)
        )
    })
}
