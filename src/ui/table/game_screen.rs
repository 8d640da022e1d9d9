use wasm_bindgen::JsCast;

use super::frame::Frame;
use super::keys::Keys::Named;
use super::keys::{self, Shortcut};
use super::overlays::Recap;
use super::result::ResultFold;
use super::{GameUi, Handle, Shell};
use crate::platform::dom;
use crate::platform::time::Timer;
use crate::session::{Intent, Overlay};
use crate::ui::prelude::*;
use crate::words::game;

/// A session on screen, in any game and any mode: the bar, the table, and whatever lies over it.
#[component]
pub fn GameScreen<G: GameUi>(
    handle: Handle<G>,
    /// The line beside the title, in place of what wins.
    #[prop(optional, into)]
    note: Signal<String>,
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
    let shell = handle.shell;
    stop_racing_on_input(shell);

    let shortcuts = shortcuts.unwrap_or_else(|| handle.shortcuts());
    let tools = move || view! { {tools.run()} {G::tools(handle)} };
    let table = G::table(handle).into_any();
    // After the table's own keys: H may end a card's name, and some layouts have R in the square.
    listen_for_tools(shell);
    keys::on("r", move || {
        announce(&handle.peek(|it| G::describe(&it.table, &shell.names.read_untracked())))
    });
    view! { <FramedTable shell note tools shortcuts result table /> <Recap handle /> }
}

#[component]
fn FramedTable(
    shell: Shell,
    note: Signal<String>,
    #[prop(into)] tools: ViewFn,
    shortcuts: Vec<Shortcut>,
    result: ViewFn,
    table: AnyView,
) -> impl IntoView {
    on_cleanup(forget_announcements);
    let note = shell.part(move |it| {
        let mut notes = vec![note.get(), game::note(it)];
        notes.retain(|note| !note.is_empty());
        if notes.is_empty() { game::terms(it) } else { notes.join(" · ") }
    });
    let is_over = shell.part(|it| it.overlay == Overlay::Result);
    let tools =
        move || view! { <If when=move || !is_over.get()><Tools shell /></If> {tools.run()} };
    let is_folded = RwSignal::new(false);
    provide_context(ResultFold(is_folded));
    view! {
        <Frame shell shortcuts note tools>
            <div class="table" inert=move || is_over.get() && !is_folded.get()>{table}</div>
            <If when=is_over>{result.run()}</If>
        </Frame>
        <If when=shell.part(|it| it.awaits_expert)><AwaitingExpert on_stand_in=move || shell.act(Intent::StandIn) /></If>
    }
}

#[component]
fn Tools(shell: Shell) -> impl IntoView {
    let tools = shell.part(|it| it.tools);
    let (offered, overlay) = (tools.get_untracked(), shell.part(|it| it.overlay));
    let press = move |intent| move || shell.act(intent);
    // A live table's host can give hints in mid-game.
    let off = Signal::derive(move || tools.get().hint != Some(true));
    let hint = view! {
        <If when=move || tools.get().hint.is_some()>
            <Button label=t!("hint") icon="hint" class="quiet icon-only" off on_press=press(Intent::Hint) />
        </If>
    };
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

impl<G: GameUi> Handle<G> {
    /// The keys that work at this table.
    pub fn shortcuts(self) -> Vec<Shortcut> {
        let tools = self.peek(|screen| screen.common.tools);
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
    <If when=is_late>
    <aside class="waiting-bar" aria-label=t!("expert-download")>
    <p role="alert">{t!("expert-awaited")}</p>
    <Button label=t!("expert-stand-in") on_press=on_stand_in />
    </aside>
    </If>
    }
}

/// Any tap or key stops fast-forward, but the menu only holds it. The game's table hears the keys that are not used here.
fn stop_racing_on_input(shell: Shell) {
    let is_racing = move || shell.common.read_untracked().is_racing;
    dom::listen("pointerdown", move |tap| {
        let is_new = !tap_guard::is_echo(tap.unchecked_ref());
        if is_racing()
            && is_new
            && dom::target_within(&tap, ".fast-forward, .menu, dialog").is_none()
        {
            shell.act(Intent::StopFastForward);
        }
    });
    keys::listen(move |key| {
        let stops = is_racing() && !["f", "tab", "shift", "enter", " "].contains(&key);
        if stops {
            shell.act(Intent::StopFastForward);
        }
        stops
    });
}

fn listen_for_tools(shell: Shell) {
    keys::listen(move |key| {
        let tools = shell.common.read_untracked().tools;
        match key {
            "h" => shell.act(Intent::Hint),
            "u" if tools.undo.is_some() => shell.act(Intent::Undo),
            "p" if tools.pause => shell.act(Intent::TogglePause),

            _ => return false,
        }
        true
    });
}
