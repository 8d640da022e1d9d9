//! The lobby: the host arranges the table in it, and guests watch.

use leptos::html;

use super::evening::{EndEvening, points_so_far};
use super::invite::{InviteInRoom, invite_anew};
use super::invite_online::{InviteOnline, is_online};
use super::leave::Leave;
use super::members::{AddBot, Lock, Members};
use super::network::ServerForm;
use super::reactions::Reactions;
use super::silence::TableStatus;
use crate::net::live::Room;
use crate::net::tables::host_name;
use crate::platform::time;

use crate::route::Invite;
use crate::rules::{GameKind, MIN_SEATS};
use crate::session::new_game::{self, MATCH_LENGTHS};
use crate::ui::net::live;
use crate::ui::options::RulesForm;
use crate::ui::own_name::OwnName;
use crate::ui::prelude::*;
use crate::ui::saves;

#[component]
pub fn HostLobby(invite: Option<Invite>) -> impl IntoView {
    let name = memo(|| host_name(&saves::settings().name));
    effect(move || {
        let name = name.get();
        live::decide(|host| host.rename(&name));
    });
    // The two kinds of invitation take turns, so that only one link is on screen.
    let shows_online = RwSignal::new(invite.map_or(is_online(), |it| it == Invite::Online));
    let (game, same_room) = (NodeRef::<html::Section>::new(), NodeRef::<html::Section>::new());
    let scroll_to = |part: NodeRef<html::Section>| {
        time::next_frame(move || {
            if let Some(it) = part.try_get_untracked().flatten() {
                it.scroll_into_view();
            }
        })
    };
    let invite_in_room = move || {
        shows_online.set(false);
        scroll_to(same_room);
    };
    if invite == Some(Invite::SameRoom) {
        invite_in_room();
    }
    let room = memo(live::room);
    view! {
        <Page title=t!("live-title") class="live-lobby">
            <div>
                <If when=|| live::read(|table| table.offer().map(drop)).is_some()><section class="panel"><TableStatus /></section></If>
                <section class="panel" aria-label=t!("invite-online")><InviteOnline is_shown=shows_online /></section>
                <section class="panel">
                    <h2>{t!("live-players")}</h2>
                    <Members />
                    <Points />
                    <EndEvening />
                    <OwnName placeholder=t!("live-host-name") />
                    <AddBot />
                    <If when=shows_online><Lock /><Reactions /></If>
                </section>
            </div>
            <div>
                <section node_ref=game class="panel">
                    <h2>{t!("live-game")}</h2>
                    <WhileSome value=room let:room><GameForm room /></WhileSome>
                </section>
                <section node_ref=same_room class="panel live-invite">
                    <If
                        when=move || !shows_online.get()
                        fallback=move || view! { <Button label=t!("invite-in-room") on_press=invite_in_room /> }
                    >
                        <h2>{t!("invite-in-room")}</h2>
                        <InviteInRoom />
                        <ServerForm on_save=invite_anew />
                    </If>
                </section>
                <Leave />
            </div>
            <WhileSome value=room let:room><StartBar room on_change=move || scroll_to(game) /></WhileSome>
        </Page>
    }
}

#[component]
fn Points() -> impl IntoView {
    view! { <p class="live-status" prop:textContent=points_so_far /> }
}

fn next_game(room: &Room) -> String {
    t!("live-next-game", rules = room.setup.to_string(), games = room.match_length)
}

#[component]
fn StartBar(room: Memo<Room>, #[prop(into)] on_change: Callback<()>) -> impl IntoView {
    let is_alone = Signal::derive(move || room.read().next.len() < MIN_SEATS);
    let start = move || {
        if is_alone.get_untracked() { toast(&t!("live-needs-two")) } else { live::deal() }
    };
    view! {
        <div class="live-start">
            <Button label=move || next_game(&room.read()) icon="sliders" class="quiet" on_press=on_change />
            <Button label=t!("live-start") class="primary" off=is_alone on_press=start />
        </div>
    }
}

#[component]
fn GameForm(room: Memo<Room>) -> impl IntoView {
    let setup = memo(move || room.read().setup);
    let players = memo(move || {
        let room = room.read();
        room.next.iter().filter_map(|seat| Some(room.members.get(seat)?.name.clone())).collect()
    });
    let choose = |setup| live::decide(|host| host.choose(setup));
    let kind = memo(move || setup.get().kind());
    let length = move || MATCH_LENGTHS.iter().position(|&it| it == room.read().match_length);
    view! {
        <Choice
            legend=t!("live-what-to-play")
            options=GameKind::ALL.map(|kind| kind.title().into()).into()
            chosen=Signal::derive(move || kind.get() as usize)
            on_choose=move |index: usize| choose(new_game::short_game(GameKind::ALL[index]))
        />
        <RulesForm setup players on_change=choose />
        <If when=move || setup.get().has_clock()>
            <Choice
                legend=t!("options-match")
                options=MATCH_LENGTHS.iter().map(u8::to_string).collect()
                chosen=Signal::derive(move || length().unwrap_or_default())
                on_choose=|index: usize| live::decide(|host| host.lobby.match_length = MATCH_LENGTHS[index])
            />
        </If>
    }
}

#[component]
pub fn GuestLobby() -> impl IntoView {
    let setup = memo(|| live::room().map(|room| room.setup));

    view! {
        <Page title=t!("live-title")>
            <section class="panel">
                <h2>{t!("live-at-table")}</h2>
                <TableStatus usual=t!("live-waiting") />
                <p><b prop:textContent=|| live::room().as_ref().map(next_game) /></p>
                <Members />
                <Points />
                <IfSome some=setup let:setup><LinkButton label=t!("live-read-rules") icon="book" to=Route::RulesOf(setup) /></IfSome>
                <Reactions />
            </section>
            <Leave />
        </Page>
    }
}
