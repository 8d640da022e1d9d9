//! The keys of STACKED!

use crate::rules::stacked::State;
use crate::session::Intent;
use crate::session::stacked::Input;
use crate::ui::table::Handle;
use crate::ui::table::keys::{self, Shortcut};
use crate::words::t;

pub fn shortcuts() -> Vec<Shortcut> {
    vec![
        ("D", t!("stacked-draw-button")),
        ("T", t!("stacked-key-take")),
        ("← →", t!("stacked-key-move")),
        ("Space", t!("stacked-key-pick")),
        ("P", t!("stacked-key-play")),
        ("B", t!("stacked-key-block")),
        ("1–4", t!("stacked-key-lane")),
        ("X", t!("stacked-discard-button")),
        ("F", t!("stacked-fast-forward")),
        ("K", t!("stacked-key-pin")),
        ("C", t!("tracker")),
        ("L", t!("log")),
    ]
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
            "arrowleft" => keys::step_focus(".hand button", -1),
            "arrowright" => keys::step_focus(".hand button", 1),
            "1" | "2" | "3" | "4" => {
                handle.input(Input::TapLane(usize::from(key.as_bytes()[0] - b'1')))
            }
            _ => return false,
        }
        true
    });
}
