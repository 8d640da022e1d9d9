//! A game with a mailbox, at its table while somebody else has the turn.

use crate::net::relay::Status;
use crate::platform::{share, time};
use crate::record::{AnyRecord, Record};
use crate::rules::Seat;
use crate::session::{History, Overlay, Screen};
use crate::ui::mailbox;
use crate::ui::prelude::*;
use crate::ui::share::TurnLink;
use crate::ui::table::{GameUi, Handle};
use crate::words::player_name;

/// Posts the game whenever it leaves this device's hands, and hands its session each turn that comes.
pub fn follow_mailbox<G: GameUi>(handle: Handle<G>) {
    let record =
        handle.part(|screen| screen.record.clone().filter(|it| it.about.mailbox.is_some()));
    effect(move || {
        if let Some(record) = record.get() {
            untrack(|| mailbox::post(&record));
        }
    });
    effect(move || {
        if let Some(record) = mailbox::delivered().and_then(AnyRecord::of_game) {
            handle.change(|session| session.catch_up(record, time::now()));
        }
    });
}

/// The person who needs the link by hand, since they have never opened it or no relay answers. It is tracked.
pub fn needs_link<G: GameUi>(screen: &Screen<G>) -> Option<Seat> {
    let is_reached = |seat: Seat| screen.common.about.players[seat].seen.is_some();
    screen.common.awaited.filter(|&seat| !is_reached(seat) || mailbox::status() == Status::Down)
}

#[component]
pub fn Waiting<G: GameUi>(handle: Handle<G>) -> impl IntoView {
    let awaited = handle.part(|screen| {
        let record = screen.record.as_deref().filter(|_| screen.common.overlay != Overlay::Result);
        screen.common.awaited.zip(record.cloned())
    });
    view! { <WhileSome value=awaited let:awaited><WaitingBar awaited /></WhileSome> }
}

#[component]
fn WaitingBar<G: GameUi>(awaited: Memo<(Seat, Record<G>)>) -> impl IntoView {
    let name =
        move || awaited.with(|(seat, record)| player_name(&record.about.players[*seat].name));
    let link = move || History::new(awaited.get().1).turn_link();
    let status = move || {
        let id = awaited.read().1.about.id;
        if mailbox::games().iter().any(|game| game.id == id && game.was_posted()) {
            t!("mailbox-waiting", name = name())
        } else {
            t!("mailbox-sending")
        }
    };
    let is_open = RwSignal::new(false);
    let nudge = move || {
        let text = t!("mailbox-nudge-text", name = name(), game = G::KIND.title());
        if share::has_sheet() {
            share::open_sheet(&format!("{text} {}", share::address(&link())))
        } else {
            is_open.set(true)
        }
    };
    view! {
        <aside class="waiting-bar" aria-label=t!("mailbox")>
            <p role="status" prop:textContent=status />
            <Button label=move || t!("mailbox-nudge", name = name()) on_press=nudge />
            <Button label=t!("mailbox-by-hand") icon="link" class="quiet icon-only" on_press=move || is_open.set(true) />
        </aside>
        <Popup is_open title=t!("turn-send", name = name())>
            <TurnLink record=Signal::derive(move || AnyRecord::from(awaited.get().1)) />
            <LinkButton label=t!("turn-is-here", name = name()) to=Route::Link(link()) />
        </Popup>
    }
}
