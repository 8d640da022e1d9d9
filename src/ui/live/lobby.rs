//! The lobby: the host arranges the table in it, and guests watch.

use leptos::html;

use super::connection::{self, Outage};
use super::invite::InviteInRoom;
use super::invite_online::{InviteOnline, is_online};
use super::members::{AddBot, Lock, Members, WhoHoldsTheDeck};
use super::network::ServerForm;
use super::reactions::Reactions;
use super::{hosting, peers};
use crate::net::live::{Presence, Room};
use crate::platform::time;
use crate::players::MAX_NAME_CHARS;
use crate::route::Invite;
use crate::rules::{GameKind, MIN_SEATS};
use crate::session::new_game::{self, MATCH_LENGTHS};
use crate::ui::options::RulesForm;
use crate::ui::prelude::*;
use crate::ui::saves;

#[component]
pub fn HostLobby(invite: Option<Invite>) -> impl IntoView {
    let name = RwSignal::new(saves::settings_now().name);
    effect(move || {
        let name = name.get();
        untrack(|| saves::change_settings(|settings| settings.name = name.clone()));
        connection::host(|host| host.rename(&hosting::name_or_host(&name)));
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
    let room = memo(connection::room);
    view! {
        <Page title=t!("live-title") class="live-lobby">
            <div>
                <section class="panel" aria-label=t!("invite-online")><InviteOnline is_shown=shows_online /></section>
                <section class="panel">
                    <h2>{t!("live-players")}</h2>
                    <Members />
                    <TextField label=t!("live-your-name") value=name placeholder=t!("live-host-name") max_chars=MAX_NAME_CHARS />
                    <AddBot />
                    <If when=shows_online><Lock /><Reactions /></If>
                </section>
            </div>
            <div>
                <section node_ref=game class="panel">
                    <h2>{t!("live-game")}</h2>
                    <WhileSome value=room let:room><GameForm room /></WhileSome>
                    <WhoHoldsTheDeck />
                </section>
                <section node_ref=same_room class="panel live-invite">
                    <If
                        when=move || !shows_online.get()
                        fallback=move || view! { <p class="soft">{t!("relays-learn")}</p> <Button label=t!("invite-in-room") on_press=invite_in_room /> }
                    >
                        <h2>{t!("invite-in-room")}</h2>
                        <InviteInRoom />
                        <ServerForm on_save=peers::invite_anew />
                    </If>
                </section>
                <Leave />
            </div>
            <WhileSome value=room let:room><StartBar room on_change=move || scroll_to(game) /></WhileSome>
        </Page>
    }
}

fn present(room: &Room) -> usize {
    room.members.iter().filter(|member| member.presence == Presence::Here).count()
}

fn next_game(room: &Room) -> String {
    t!("live-next-game", rules = room.setup.to_string(), games = room.match_length)
}

#[component]
fn StartBar(room: Memo<Room>, #[prop(into)] on_change: Callback<()>) -> impl IntoView {
    let is_alone = Signal::derive(move || present(&room.read()) < MIN_SEATS);
    let start = move || {
        if is_alone.get_untracked() { toast(&t!("live-needs-two")) } else { hosting::deal() }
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
        let staying = room.members.iter().filter(|member| member.presence != Presence::Left);
        staying.take(room.setup.kind().max_seats()).map(|member| member.name.clone()).collect()
    });
    let choose = |setup| connection::host(|host| host.choose(setup));
    let kind = memo(move || setup.get().kind());
    let length = move || MATCH_LENGTHS.iter().position(|&it| it == room.read().match_length);
    view! {
        <Choice
            legend=t!("live-what-to-play")
            options=GameKind::ALL.map(|kind| kind.title().into()).into()
            chosen=Signal::derive(move || kind.get() as usize)
            on_choose=move |index: usize| choose(new_game::among_people(GameKind::ALL[index]))
        />
        <RulesForm setup players on_change=choose />
        <If when=move || setup.get().has_clock()>
            <Choice
                legend=t!("options-match")
                options=MATCH_LENGTHS.iter().map(u8::to_string).collect()
                chosen=Signal::derive(move || length().unwrap_or_default())
                on_choose=|index: usize| connection::host(|host| host.lobby.match_length = MATCH_LENGTHS[index])
            />
        </If>
    }
}

#[component]
pub fn GuestLobby() -> impl IntoView {
    let setup = memo(|| connection::room().map(|room| room.setup));
    let next_step = || match connection::outage() {
        Some(Outage::HostIsSilent) => t!("live-host-silent"),
        Some(Outage::NoRelay) => t!("live-no-relay"),
        None => t!("live-waiting"),
    };
    view! {
        <Page title=t!("live-title")>
            <section class="panel">
                <h2>{t!("live-at-table")}</h2>
                <p role="status" prop:textContent=next_step />
                <p><b prop:textContent=|| connection::room().as_ref().map(next_game) /></p>
                <Members />
                <IfSome some=setup let:setup><LinkButton label=t!("live-read-rules") icon="book" to=Route::RulesOf(setup) /></IfSome>
                <Reactions />
                <WhoHoldsTheDeck />
            </section>
            <Leave />
        </Page>
    }
}

#[component]
pub fn Leave() -> impl IntoView {
    let (label, question, text) = if connection::is_host() {
        (t!("live-close"), t!("live-close-question"), t!("live-close-text"))
    } else {
        (t!("live-leave"), t!("live-leave-question"), t!("live-leave-text"))
    };
    let is_asking = RwSignal::new(false);
    let on_answer = move |is_sure: bool| {
        is_asking.set(false);
        if is_sure {
            connection::end();
            Route::Home.replace();
        }
    };
    view! {
        <Button label on_press=move || is_asking.set(true) />
        <If when=is_asking>
            <Confirm title=question.clone() text=text.clone() yes=t!("live-leave-yes") no=t!("live-leave-no") on_answer />
        </If>
    }
}
