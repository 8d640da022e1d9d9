//! A live game: what goes round either game's table.

use leptos::prelude::*;

use super::{hosting, invite, lobby, members, session, smokestack, stacked};
use crate::live::{Presence, Room};
use crate::rules::Seat;
use crate::ui::kit::{Button, Confirm, Dialog, Keyed, When, watch};
use crate::ui::stage::ResultPanel;

pub fn screen() -> AnyView {
    let is_open = RwSignal::new(false);
    let tools = ViewFn::from(move || {
        view! { <Button label="Who is here" icon="live" class="quiet icon-only" on_press=move || is_open.set(true) /> }
            .into_any()
    });
    let table = stacked::table(tools.clone()).or_else(|| smokestack::table(tools));
    let table = table.unwrap_or_else(|| ().into_any());
    // The last return starts the game again, so nothing may lie over the table then.
    let mut were_absent = false;
    watch(move || {
        let are_absent = !absent().is_empty();
        if std::mem::replace(&mut were_absent, are_absent) && !are_absent {
            is_open.set(false);
        }
    });
    let host_is_silent = || session::read(|session| Some(session.host_is_silent)) == Some(true);
    view! {
        <div class="live-play">
            {table}
            <aside class="live-notices" aria-label="Connections" aria-live="polite">
                <When is=Signal::derive(host_is_silent)>
                    <div><p>"The host’s device is not answering. The game waits for it."</p></div>
                </When>
                <Keyed keys=Signal::derive(absent) each=move |seat| absence(seat, is_open) />
            </aside>
        </div>
        <When is=is_open>{dialog(is_open)}</When>
    }
    .into_any()
}

/// The line beside the title.
pub fn note() -> &'static str {
    if session::is_host() {
        "This device holds the deck"
    } else {
        "The host’s device holds the deck"
    }
}

pub fn is_over() -> bool {
    session::read(|session| session.seen.record.as_ref().map(drop)).is_some()
}

pub fn result() -> AnyView {
    let Some(record) = session::peek(|session| session.seen.record.clone()) else {
        return ().into_any();
    };
    let you = session::peek(|session| Some(session.guest.room()?.you));
    if session::is_host() {
        view! {
            <ResultPanel record you on_again=hosting::deal>
                <Button label="Change game or seats" on_press=|| session::host(|host| host.clear_table()) />
            </ResultPanel>
        }
        .into_any()
    } else {
        view! { <ResultPanel record you><p class="soft">"Stay here: the host deals the next game."</p></ResultPanel> }
            .into_any()
    }
}

fn absent() -> Vec<Seat> {
    let Some(room) = session::room() else { return Vec::new() };
    (0..room.seated).filter(|&seat| room.members[seat].presence != Presence::Here).collect()
}

fn absence(seat: Seat, is_open: RwSignal<bool>) -> AnyView {
    let member = move || session::room()?.members.get(seat).cloned();
    let fate = move || match member().map(|member| member.presence) {
        _ if is_over() => " has dropped.",
        Some(Presence::StoodIn) => " has dropped. A bot plays until they are back.",
        _ => " has dropped. The game waits for them.",
    };
    let offer_of_bot = |room: &Room, seat: Seat| {
        (room.members[seat].presence == Presence::Dropped).then(|| "Let a bot play".into())
    };
    view! {
        <div>
            <p><bdi>{move || member().map(|member| member.player.name).unwrap_or_default()}</bdi> {move || fate().to_owned()}</p>
            <When is=session::is_host()>
                <Button label="Invite back" on_press=move || is_open.set(true) />
            </When>
            {members::control(seat, ("", ""), offer_of_bot, |seat| session::host(|host| host.stand_in(seat)))}
            {members::control(seat, ("", "primary"), members::offer_of_seat, members::give_seat)}
        </div>
    }
    .into_any()
}

fn dialog(is_open: RwSignal<bool>) -> AnyView {
    let is_asking = RwSignal::new(false);
    let end = move |is_sure: bool| {
        is_asking.set(false);
        if is_sure {
            session::host(|host| host.clear_table());
        }
    };
    let for_host = move || {
        view! {
            <h3>"Invite someone, or bring them back"</h3>
            {invite::steps()}
            <Button label="End this game" on_press=move || is_asking.set(true) />
        }
        .into_any()
    };
    view! {
        <Dialog title="Who is here" on_close=move || is_open.set(false)>
            {members::list()}
            <p class="soft">{move || members::who_holds_the_deck()}</p>
            {if session::is_host() { for_host() } else { lobby::leave_button() }}
        </Dialog>
        <When is=is_asking>
            <Confirm
                title="End this game?"
                text="An unfinished game is lost for everyone. You all go back to the lobby."
                yes="End it"
                no="Play on"
                on_answer=end
            />
        </When>
    }
    .into_any()
}
