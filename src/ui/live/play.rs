//! A live game: what goes round any game's table.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::either::Either;
use leptos::prelude::*;

use super::invite::Invite;
use super::lobby::Leave;
use super::members::{GiveSeat, HostButton, Members, WhoHoldsTheDeck, room_with};
use super::{connection, hosting};
use crate::live::{Host, Presence, Room};
use crate::rules::{Seat, with_game};
use crate::session::{Overlay, Session};
use crate::ui::kit::{Button, Confirm, Dialog, WhileSome};
use crate::ui::table::{Drawn, GameScreen, Handle, ResultPanel};
use crate::words::t;

#[component]
pub fn LiveGame() -> impl IntoView {
    with_game!(untrack(connection::room)?.setup.kind(), G => {
        let session = connection::peek(|connection| connection.guest.session::<G>())?;
        Some(view! { <Seated session /> }.into_any())
    })
}

#[component]
fn Seated<G: Drawn>(session: Rc<RefCell<Session<G>>>) -> impl IntoView {
    let (handle, is_open) = (Handle::shared(session, connection::carry), RwSignal::new(false));
    Effect::new(move || {
        connection::read(|_| Some(()));
        handle.refresh();
    });
    let absent = Memo::new(|_| {
        let absent = |room: Room| {
            (0..room.seated).filter(|&seat| room.members[seat].presence != Presence::Here).collect()
        };
        connection::room().map_or(Vec::new(), absent)
    });
    // The last return starts the game again, so nothing may lie over the table then.
    Effect::new(move || _ = absent.read().is_empty().then(|| is_open.set(false)));
    let is_over = handle.part(|screen| screen.overlay == Overlay::Result);
    let note = if connection::is_host() { t!("live-note-host") } else { t!("live-note-guest") };
    let tools = move || view! { <Button label=t!("live-who") icon="live" class="quiet icon-only" on_press=move || is_open.set(true) /> };
    let result = move || match connection::is_host() {
        true => Either::Left(view! {
            <ResultPanel handle on_again=hosting::deal>
                <Button label=t!("live-change") on_press=|| connection::host(Host::clear_table) />
            </ResultPanel>
        }),
        false => Either::Right(
            view! { <ResultPanel handle><p class="soft">{t!("live-stay")}</p></ResultPanel> },
        ),
    };
    view! {
        <div class="live-play">
            <GameScreen handle note tools result />
            <aside class="live-notices" aria-label=t!("live-connections") aria-live="polite">
                <Show when=connection::host_is_silent><div><p>{t!("live-game-waits-for-host")}</p></div></Show>
                <For each=move || absent.get() key=|seat| *seat let:seat>
                    <WhileSome value=room_with(seat) let:room>
                        <Absence room seat is_over on_invite=move || is_open.set(true) />
                    </WhileSome>
                </For>
            </aside>
        </div>
        <Show when=move || is_open.get()><WhoIsHere on_close=move || is_open.set(false) /></Show>
    }
}

#[component]
fn Absence(
    room: Memo<Room>,
    seat: Seat,
    is_over: Memo<bool>,
    #[prop(into)] on_invite: Callback<()>,
) -> impl IntoView {
    let presence = move || room.read().members[seat].presence;
    let text = move || {
        let name = room.read().members[seat].name.clone();
        match presence() {
            _ if is_over.get() => t!("live-dropped", name = name),
            Presence::StoodIn => t!("live-dropped-stood-in", name = name),
            _ => t!("live-dropped-waiting", name = name),
        }
    };
    let offer_of_bot = move || (presence() == Presence::Dropped).then(|| t!("live-stand-in"));
    view! {
        <div>
            <p>{text}</p>
            {connection::is_host().then(|| view! { <Button label=t!("live-invite-back") on_press=on_invite /> })}
            <HostButton label=offer_of_bot decide=move |host| host.stand_in(seat) />
            <GiveSeat room seat class="primary" />
        </div>
    }
}

#[component]
fn WhoIsHere(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let is_asking = RwSignal::new(false);
    let on_answer = move |is_sure: bool| {
        is_asking.set(false);
        is_sure.then(|| connection::host(Host::clear_table));
    };
    view! {
        <Dialog title=t!("live-who") on_close>
            <Members />
            <WhoHoldsTheDeck />
            <Show when=connection::is_host fallback=Leave>
                <h3>{t!("live-invite-more")}</h3>
                <Invite />
                <Button label=t!("live-end") on_press=move || is_asking.set(true) />
            </Show>
        </Dialog>
        <Show when=move || is_asking.get()>
            <Confirm title=t!("live-end-question") text=t!("live-end-text") yes=t!("live-end-yes") no=t!("live-end-no") on_answer />
        </Show>
    }
}
