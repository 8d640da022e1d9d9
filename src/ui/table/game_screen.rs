use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::frame::Frame;
use super::keys::Keys::Named;
use super::keys::{self, Shortcut};
use super::overlays::{Curtain, Recap, Veil};
use super::result::ResultFold;
use super::{Drawn, Handle};
use crate::platform::dom;
use crate::platform::time::Timer;
use crate::session::{Intent, Overlay};
use crate::ui::kit::{Button, announce, forget_announcements, tap_guard};

use crate::words::game;
use crate::words::t;

/// A session on screen, in any game and any mode: the bar, the table, and whatever lies over it.
#[component]
pub fn GameScreen<G: Drawn>(
    handle: Handle<G>,
    /// The line beside the title, if the game has none of its own.
    #[prop(optional)]
    note: String,
    /// More buttons for the bar.
    #[prop(optional, into)]
    tools: ViewFn,
    /// What `?` lists, if not the game's keys.
    #[prop(optional)]
    shortcuts: Option<Vec<Shortcut>>,
    /// Lies over the table once the game is over.
    #[prop(optional, into)]
    result: ViewFn,
) -> impl IntoView {
    stop_racing_on_input(handle);

    on_cleanup(forget_announcements);
    if handle.peek(|screen| screen.events.is_empty()) {
        handle.fly_in(G::fly_deal);
    }
    let own_note = handle.part(game::note);
    let note =
        Signal::derive(
            move || if own_note.read().is_empty() { note.clone() } else { own_note.get() },
        );
    let shortcuts = shortcuts.unwrap_or_else(|| handle.shortcuts());
    let is_over = handle.part(|screen| screen.overlay == Overlay::Result);
    let tools = move || {
        view! { <Show when=move || !is_over.get()><Tools handle /></Show> {tools.run()} {G::tools(handle)} }
    };
    let overlays = move || view! { <Curtain handle /> <Veil handle /> }.into_any();
    let awaits_expert = handle.part(|screen| screen.awaits_expert);
    let is_folded = RwSignal::new(false);
    provide_context(ResultFold(is_folded));
    let table = G::table(handle, Box::new(overlays));
    // After the table's own keys: H may end a card's name, and some layouts have R in the square.
    listen_for_tools(handle);
    view! {
        <Frame handle shortcuts note tools>
            <div class="table" inert=move || is_over.get() && !is_folded.get()>{table}</div>
            <Show when=move || is_over.get()>{result.run()}</Show>
        </Frame>
        <Recap handle />
        <Show when=move || awaits_expert.get()><AwaitingExpert on_stand_in=move || handle.act(Intent::StandIn) /></Show>
    }
}

#[component]
fn Tools<G: Drawn>(handle: Handle<G>) -> impl IntoView {
    let tools = handle.part(|screen| screen.tools);
    let (offered, overlay) = (tools.get_untracked(), handle.part(|screen| screen.overlay));
    let press = move |intent: Intent<G>| move || handle.act(intent.clone());
    let hint = offered.hint.map(|_| {
        let off = Signal::derive(move || tools.get().hint != Some(true));
        view! { <Button label=t!("hint") icon="hint" class="quiet icon-only" off on_press=press(Intent::Hint) /> }
    });
    let undo = offered.undo.map(|_| {
        let off = Signal::derive(move || tools.get().undo != Some(true));
        view! { <Button label=t!("undo") icon="undo" class="quiet icon-only repeats" off on_press=press(Intent::Undo) /> }
    });
    let pause = offered.pause.then(|| {
        let pressed = Signal::derive(move || overlay.get() == Overlay::Paused);
        view! { <Button label=t!("pause") icon="pause" class="quiet icon-only" pressed on_press=press(Intent::TogglePause) /> }
    });
    (hint, undo, pause)
}

impl<G: Drawn> Handle<G> {
    /// The keys that work at this table.
    pub fn shortcuts(self) -> Vec<Shortcut> {
        let tools = self.peek(|screen| screen.tools);
        let shared = [
            Some((Named("R"), t!("key-read"))),
            tools.hint.map(|_| (Named("H"), t!("key-hint"))),
            tools.undo.map(|_| (Named("U"), t!("key-undo"))),
            tools.pause.then(|| (Named("P"), t!("key-pause"))),
        ];
        G::shortcuts().into_iter().chain(shared.into_iter().flatten()).collect()
    }
}

/// Says why the game stands still, once that is more than a moment.
#[component]
fn AwaitingExpert(#[prop(into)] on_stand_in: Callback<()>) -> impl IntoView {
    const PATIENCE_MS: u64 = 2_000;
    let is_late = RwSignal::new(false);
    Timer::new().set(PATIENCE_MS, move || is_late.set(true));
    view! {
    <Show when=move || is_late.get()>
    <aside class="waiting-bar" aria-label=t!("expert-download")>
    <p role="alert">{t!("expert-awaited")}</p>
    <Button label=t!("expert-stand-in") on_press=on_stand_in />
    </aside>
    </Show>
    }
}

/// Any tap or key stops fast-forward, but the menu only holds it. The game's table hears the keys that are not used here.
fn stop_racing_on_input<G: Drawn>(handle: Handle<G>) {
    let is_racing = move || handle.peek(|screen| screen.is_racing);
    dom::listen("pointerdown", move |tap| {
        let is_new = !tap_guard::is_echo(tap.unchecked_ref());
        if is_racing()
            && is_new
            && dom::target_within(&tap, ".fast-forward, .menu, dialog").is_none()
        {
            handle.act(Intent::StopFastForward);
        }
    });
    keys::listen(move |key| {
        let stops = is_racing() && !["f", "tab", "shift", "enter", " "].contains(&key);
        stops.then(|| handle.act(Intent::StopFastForward)).is_some()
    });
}

fn listen_for_tools<G: Drawn>(handle: Handle<G>) {
    keys::listen(move |key| {
        let tools = handle.peek(|screen| screen.tools);
        match key {
            "h" => handle.act(Intent::Hint),
            "u" if tools.undo.is_some() => handle.act(Intent::Undo),
            "p" if tools.pause => handle.act(Intent::TogglePause),
            "r" => {
                announce(&handle.peek(|it| G::describe(&it.table, &handle.names.read_untracked())))
            }
            _ => return false,
        }
        true
    });
}
