//! A game with a mailbox, at its table while somebody else has the turn.

use leptos::prelude::*;

use crate::platform::share;
use crate::record::{AnyRecord, Record};
use crate::relay::Status;
use crate::rules::Seat;
use crate::session::{History, Intent, Overlay, Screen};
use crate::ui::kit::{Button, Dialog, LinkButton, WhileSome};
use crate::ui::mailbox;
use crate::ui::route::Route;
use crate::ui::share::TurnLink;
use crate::ui::table::{Drawn, Handle};
use crate::words::{player_name, t};

/// Posts the game whenever it leaves this device's hands, and hands its session each turn that comes.
pub fn follow_mailbox<G: Drawn>(handle: Handle<G>) {
    let record =
        handle.part(|screen| screen.record.clone().filter(|it| it.about.mailbox.is_some()));
    Effect::new(move || _ = record.get().inspect(|record| untrack(|| mailbox::post(record))));
    Effect::new(move || {
        if let Some(record) = mailbox::delivered().and_then(AnyRecord::of_game) {
            untrack(|| handle.act(Intent::CatchUp(Box::new(record))));
        }
    });
}

/// The person who needs the link by hand, since they have never opened it or no relay answers. It is tracked.
pub fn needs_link<G: Drawn>(screen: &Screen<G>) -> Option<Seat> {
    let is_reached = |seat: Seat| screen.about.players[seat].seen.is_some();
    screen.awaited.filter(|&seat| !is_reached(seat) || mailbox::status() == Status::Down)
}

#[component]
pub fn Waiting<G: Drawn>(handle: Handle<G>) -> impl IntoView {
    let awaited = handle.part(|screen| {
        let record = screen.record.as_deref().filter(|_| screen.overlay != Overlay::Result);
        screen.awaited.zip(record.cloned())
    });
    view! { <WhileSome value=awaited let:awaited><WaitingBar awaited /></WhileSome> }
}

#[component]
fn WaitingBar<G: Drawn>(awaited: Memo<(Seat, Record<G>)>) -> impl IntoView {
    let name =
        move || awaited.with(|(seat, record)| player_name(&record.about.players[*seat].name));
    let link = move || History::new(awaited.get().1).turn_link();
    let status = move || {
        let id = awaited.read().1.about.id;
        match mailbox::games().iter().any(|game| game.id == id && game.was_posted()) {
            true => t!("mailbox-waiting", name = name()),
            false => t!("mailbox-sending"),
        }
    };
    let is_open = RwSignal::new(false);
    let nudge = move || {
        let text = t!("mailbox-nudge-text", name = name(), game = G::KIND.title());
        match share::has_sheet() {
            true => share::open_sheet(&format!("{text} {}", share::address(&link()))),
            false => is_open.set(true),
        }
    };
    view! {
        <aside class="waiting-bar" aria-label=t!("mailbox")>
            <p role="status" prop:textContent=status />
            <Button label=move || t!("mailbox-nudge", name = name()) on_press=nudge />
            <Button label=t!("mailbox-by-hand") icon="link" class="quiet icon-only" on_press=move || is_open.set(true) />
        </aside>
        <Show when=move || is_open.get()>
            <Dialog title=t!("turn-send", name = name()) on_close=move || is_open.set(false)>
                <TurnLink record=Signal::derive(move || AnyRecord::from(awaited.get().1)) />
                <LinkButton label=t!("turn-is-here", name = name()) to=Route::Link(link()) />
            </Dialog>
        </Show>
    }
}
