//! The keys of STACKED!

use web_sys::HtmlElement;

use crate::layout::stacked::hand_id;
use crate::platform::dom;
use crate::rules::stacked::State;
use crate::session::Intent;
use crate::session::stacked::{HandCard, Input};
use crate::ui::table::Handle;
use crate::ui::table::keys::Keys::Named;
use crate::ui::table::keys::{self, Shortcut};
use crate::words::t;

pub fn shortcuts() -> Vec<Shortcut> {
    vec![
        (Named("D"), t!("stacked-draw-button")),
        (Named("T"), t!("stacked-key-take")),
        (Named("← →"), t!("stacked-key-move")),
        (Named("Space"), t!("stacked-key-pick")),
        (Named("P"), t!("stacked-key-play")),
        (Named("B"), t!("stacked-key-block")),
        (Named("1–4"), t!("stacked-key-lane")),
        (Named("X"), t!("stacked-discard-button")),
        (Named("F"), t!("stacked-fast-forward")),
        (Named("K"), t!("stacked-key-pin")),
        (Named("C"), t!("tracker")),
        (Named("L"), t!("log")),
    ]
}

/// The hand's buttons from left to right.  In the page they are sorted by suit and rank.
fn fan(handle: Handle<State>) -> Vec<HtmlElement> {
    let mut cards =
        handle.peek(|screen| screen.table.hand.clone()).map_or(Vec::new(), |it| it.cards);
    tiny_sort::stable::sort_by_key(&mut cards, |card| card.place);
    let button = |card: &HandCard| dom::find(&format!("[data-piece='{}']", hand_id(card.held)));
    cards.iter().filter_map(button).collect()
}

pub fn listen(handle: Handle<State>) {
    keys::listen(move |key| {
        match key {
            _ if handle.peek(|screen| screen.table.hand.is_none()) => return false,
            "d" => handle.input(Input::Draw),
            "t" => handle.input(Input::Take(None)),
            "p" => handle.input(Input::Play),
            "b" => handle.input(Input::Block),
            "x" => handle.input(Input::DiscardByKey),
            "k" => handle.input(Input::TogglePin),
            "f" => handle.act(Intent::ToggleFastForward),
            "arrowleft" => keys::step_focus(fan(handle), -1),
            "arrowright" => keys::step_focus(fan(handle), 1),
            "1" | "2" | "3" | "4" => {
                handle.input(Input::TapLane(usize::from(key.as_bytes()[0] - b'1')))
            }
            _ => return false,
        }
        true
    });
}
