//! The panel under a replay's table: the chart, the buttons and their keys.

use leptos::prelude::*;

use super::chart::Chart;
use crate::record::Mode;
use crate::session::Intent;
use crate::session::replay::{Progress, Replay, Transport};
use crate::ui::kit::{Button, WhileSome};
use crate::ui::table::keys::Keys::Named;
use crate::ui::table::keys::{self, Shortcut};
use crate::ui::table::{Drawn, Handle};
use crate::words::player_name;
use crate::words::t;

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
pub fn Console<G: Drawn>(handle: Handle<G>, replay: StoredValue<Replay<G>>) -> impl IntoView {
    let on_transport = Callback::new(move |transport| handle.act(Intent::Replay(transport)));
    let on_play = Callback::new(move |()| handle.act(Intent::TogglePause));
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
    let (about, timeline) =
        replay.with_value(|it| (it.about.clone(), StoredValue::new(it.timeline.clone())));
    let is_partial = about.mode == Mode::Link || about.skipped > 0;
    let names = StoredValue::new(
        about.players.into_iter().map(|player| player_name(&player.name)).collect::<Vec<_>>(),
    );
    view! {
        <section class="console" aria-label=t!("replay")>
            <p class="replay-caveat">{is_partial.then(|| t!("replay-partial"))}</p>
            <WhileSome value=handle.part(|screen| screen.replay) let:progress>
                <Chart timeline names=names.get_value() progress on_transport />
                <Buttons last=timeline.read_value().last() names=names.get_value() progress on_transport on_play />
            </WhileSome>
        </section>
    }
}

#[component]
fn Buttons(
    last: usize,
    names: Vec<String>,
    progress: Memo<Progress>,
    on_transport: Callback<Transport>,
    on_play: Callback<()>,
) -> impl IntoView {
    let step = move |label: String, icon, transport, end| {
        let off = Signal::derive(move || progress.get().position == end);
        view! { <Button label icon off class="quiet icon-only repeats" on_press=move || on_transport.run(transport) /> }
    };
    let (is_playing, speed) =
        (Memo::new(move |_| progress.get().is_playing), Memo::new(move |_| progress.get().speed));
    let only =
        Memo::new(move |_| progress.get().only.map(|seat| seat.to_string()).unwrap_or_default());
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
