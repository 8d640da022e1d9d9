//! The panel under a replay's table: the chart, the buttons and their keys.

use leptos::prelude::*;

use super::chart::chart;
use super::viewer::Viewer;
use crate::record::Mode;
use crate::ui::kit::Button;
use crate::ui::stage::keys::{self, Shortcut};

pub const SHORTCUTS: &[Shortcut] = &[
    ("← →", "One move back or on"),
    ("↓ ↑", "The moment before or after"),
    ("Home", "The start"),
    ("End", "The end"),
    ("P", "Play or pause"),
];

const TOP_SPEED: u64 = 8;

/// Does what the key does, and says whether it does anything.
fn press(viewer: Viewer, key: &str) -> bool {
    let at = viewer.position.get();
    match key {
        "arrowleft" => viewer.go_to(at.saturating_sub(1)),
        "arrowright" => viewer.go_to(at + 1),
        "arrowdown" | "pagedown" => viewer.go_to(viewer.timeline.read_value().moment_before(at)),
        "arrowup" | "pageup" => viewer.go_to(viewer.timeline.read_value().moment_after(at)),
        "home" => viewer.go_to(0),
        "end" => viewer.go_to(viewer.last()),
        "p" => viewer.play_or_pause(),
        _ => return false,
    }
    true
}

pub fn console(viewer: Viewer) -> AnyView {
    keys::listen(move |key| press(viewer, key));
    let button = move |label: &'static str, icon, key: &'static str, is_forward: bool| {
        let off = Signal::derive(move || {
            viewer.position.get() == if is_forward { viewer.last() } else { 0 }
        });
        view! { <Button label icon off class="quiet icon-only repeats" on_press=move || _ = press(viewer, key) /> }.into_any()
    };
    let faster = move || {
        viewer.speed.update(|speed| *speed = if *speed == TOP_SPEED { 1 } else { *speed * 2 })
    };
    let about = viewer.about.read_value();
    let option = |value: usize, name: &str| {
        view! { <option value=value.to_string()>{name.to_owned()}</option> }.into_any()
    };
    let mut options = vec![option(about.players.len(), "All hands")];
    options
        .extend(about.players.iter().enumerate().map(|(seat, player)| option(seat, &player.name)));
    let seats = about.players.len();
    let caveat = match about.mode == Mode::Link || about.skipped > 0 {
        true => "Played by links: only the stretches that this device has seen.",
        false => "",
    };
    view! {
        <section class="console" aria-label="Replay">
            <p class="replay-caveat">{caveat}</p>
            {chart(viewer)}
            <div class="transport">
                {button("Previous moment", "first", "arrowdown", false)}
                {button("Step back", "back", "arrowleft", false)}
                <Button
                    label=move || if viewer.playing.get() { "Pause" } else { "Play" }
                    icon="play"
                    class="primary icon-only repeats"
                    on_press=move || viewer.play_or_pause()
                />
                {button("Step forward", "next", "arrowright", true)}
                {button("Next moment", "last", "arrowup", true)}
                <Button label=move || format!("Speed {}×", viewer.speed.get()) class="quiet speed repeats" on_press=faster />
                <select
                    aria-label="Hands shown"
                    prop:value=move || viewer.seat.get().unwrap_or(seats).to_string()
                    on:change=move |event| viewer.seat.set(event_target_value(&event).parse().ok().filter(|&seat| seat < seats))
                >
                    {options}
                </select>
            </div>
        </section>
    }
    .into_any()
}
