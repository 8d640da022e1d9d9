//! The panel under a replay's table: what the analysis says, the chart, the buttons and their keys.

use super::chart::Chart;
use crate::record::{About, Mode};
use crate::session::Intent;
use crate::session::replay::{Playhead, Timeline, Transport};
use crate::ui::prelude::*;
use crate::ui::table::keys::Keys::Named;
use crate::ui::table::keys::{self, Shortcut};
use crate::ui::table::{Shell, Watching};
use crate::words::player_name;

pub fn shortcuts() -> Vec<Shortcut> {
    vec![
        (Named("← →"), t!("replay-key-step")),
        (Named("↓ ↑"), t!("replay-key-moment")),
        (Named("Home"), t!("replay-key-start")),
        (Named("End"), t!("replay-key-end")),
        (Named("P"), t!("replay-key-play")),
    ]
}

#[component]
pub fn Console(
    shell: Shell,
    about: About,
    timeline: RwSignal<Timeline>,
    watching: Watching,
    comment: Memo<String>,
    /// The cards beside the comment.
    children: Children,
) -> impl IntoView {
    let Watching { playhead, transport: on_transport } = watching;
    let on_play = Callback::new(move |()| shell.act(Intent::TogglePause));
    keys::listen(move |key| {
        match key {
            "arrowleft" => on_transport.run(Transport::Back),
            "arrowright" => on_transport.run(Transport::Forward),
            "arrowdown" | "pagedown" => on_transport.run(Transport::PreviousMoment),
            "arrowup" | "pageup" => on_transport.run(Transport::NextMoment),
            "home" => on_transport.run(Transport::GoTo(0)),
            "end" => on_transport.run(Transport::GoTo(usize::MAX)),
            "p" => on_play.run(()),
            _ => return false,
        }
        true
    });
    effect(move || {
        let comment = comment.get();
        if !comment.is_empty() && !playhead.get_untracked().is_playing {
            announce_soon(comment);
        }
    });
    let is_partial = about.mode == Mode::Link || about.skipped > 0;
    let names = StoredValue::new(
        about.players.into_iter().map(|player| player_name(&player.name)).collect::<Vec<_>>(),
    );
    view! {
        <section class="console" aria-label=t!("replay")>
            <p class="replay-caveat">{is_partial.then(|| t!("replay-partial"))}</p>
            <div class="commentary">{children()} <p tabindex="0" prop:textContent=comment /></div>
            <Chart timeline names=names.get_value() playhead on_transport />
            <Buttons last=timeline.read_untracked().last() names=names.get_value() playhead on_transport on_play />
        </section>
    }
}

#[component]
fn Buttons(
    last: usize,
    names: Vec<String>,
    playhead: Memo<Playhead>,
    on_transport: Callback<Transport>,
    on_play: Callback<()>,
) -> impl IntoView {
    let step = move |label: String, icon, transport, end| {
        let off = Signal::derive(move || playhead.get().position == end);
        view! { <Button label icon off class="quiet icon-only repeats" on_press=move || on_transport.run(transport) /> }
    };
    let (is_playing, speed) =
        (memo(move || playhead.get().is_playing), memo(move || playhead.get().speed));
    let only = memo(move || playhead.get().only.map(|seat| seat.to_string()).unwrap_or_default());
    let seats = names
        .into_iter()
        .enumerate()
        .map(|(seat, name)| view! { <option value=seat>{name}</option> });
    view! {
        <div class="transport">
            {step(t!("replay-previous-moment"), "first", Transport::PreviousMoment, 0)}
            {step(t!("replay-back"), "back", Transport::Back, 0)}
            <Button
                label=move || if is_playing.get() { t!("pause") } else { t!("replay-play") }
                icon="play"
                class="primary icon-only repeats"
                on_press=on_play
            />
            {step(t!("replay-forward"), "next", Transport::Forward, last)}
            {step(t!("replay-next-moment"), "last", Transport::NextMoment, last)}
            <Button label=move || t!("replay-speed", speed = speed.get()) class="quiet speed repeats" on_press=move || on_transport.run(Transport::Faster) />
            <select
                aria-label=t!("replay-hands")
                prop:value=only
                on:change=move |event| on_transport.run(Transport::ShowOnly(event_target_value(&event).parse().ok()))
            >
                <option value="">{t!("replay-all-hands")}</option>
                {seats.collect_view()}
            </select>
        </div>
    }
}
