//! Runs the player's idle turns. It stops for a turn with a choice, and goes on after it.

use leptos::prelude::*;

use super::Controls;
use crate::platform::dom;
use crate::platform::time::Timer;
use crate::table::stacked::fast_forward::idle_move;
use crate::table::stacked::pace::RACING_TURN_MS;
use crate::ui::kit::watch;
use crate::ui::stage::Cue;

/// Keeps fast-forward going for as long as the calling component is shown.
pub fn run(controls: Controls) {
    let timer = Timer::new();
    watch(move || {
        let view = controls.view();
        timer.cancel();
        if !view.is_my_turn() && controls.halted.get() {
            controls.halted.set(false);
        } else if view.is_my_turn() && controls.is_racing() {
            timer.set(if view.legal().draw { RACING_TURN_MS } else { 0 }, move || step(controls));
        }
    });
    dom::listen("pointerdown", move |tap| {
        if controls.is_racing() && dom::target_within(&tap, ".fast-forward").is_none() {
            stop(controls);
        }
    });
}

fn step(controls: Controls) {
    let view = controls.view();
    match idle_move(&view, controls.pinned.get(), &controls.declined.get_value()[view.seat]) {
        Some(mv) => controls.send(&[mv]),
        None => {
            controls.halted.set(true);
            Cue::Chime.play();
            super::director::announce_prompt(controls);
        }
    }
}

pub fn stop(controls: Controls) {
    controls.forward.set(false);
    controls.halted.set(false);
}

pub fn toggle(controls: Controls) {
    controls.halted.set(false);
    controls.forward.set(!controls.forward.get());
    controls.reset();
}
