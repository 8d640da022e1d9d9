//! The lobby: the host arranges the table in it, and guests watch.

use leptos::prelude::*;

use super::invite::Invite;
use super::members::{AddBot, Members, WhoHoldsTheDeck};
use super::network::ServerForm;
use super::{connection, hosting};
use crate::live::Room;
use crate::new_game;
use crate::players::MAX_NAME_CHARS;
use crate::rules::{GameKind, MIN_SEATS};
use crate::ui::kit::{Button, Choice, Confirm, LinkButton, Page, TextField, WhileSome, toast};
use crate::ui::options::RulesForm;
use crate::ui::route::Route;
use crate::ui::saves;
use crate::words::t;

#[component]
pub fn HostLobby() -> impl IntoView {
    let name = RwSignal::new(saves::settings_now().name);
    Effect::new(move || {
        let name = name.get();
        untrack(|| saves::change_settings(|settings| settings.name = name.clone()));
        connection::host(|host| host.rename(&hosting::name_or_host(&name)));
    });
    view! {
        <Page title=t!("live-title") class="live-lobby">
            <section class="panel live-invite">
                <h2>{t!("live-invite")}</h2>
                <Invite />
                <ServerForm on_save=hosting::invite_anew />
            </section>
            <section class="panel">
                <h2>{t!("live-players")}</h2>
                <TextField label=t!("live-your-name") value=name placeholder=t!("live-host-name") max_chars=MAX_NAME_CHARS />
                <Members />
                <AddBot />
            </section>
            <section class="panel">
                <h2>{t!("live-game")}</h2>
                <WhileSome value=Memo::new(|_| connection::room()) let:room><GameForm room /></WhileSome>
                <WhoHoldsTheDeck />
            </section>
            <Leave />
        </Page>
    }
}

#[component]
fn GameForm(room: Memo<Room>) -> impl IntoView {
    let setup = Memo::new(move |_| room.read().setup);
    let seats = Signal::derive(move || {
        room.read().members.len().clamp(MIN_SEATS, setup.get().kind().max_seats())
    });
    let choose = |setup| connection::host(|host| host.choose(setup));
    let is_alone = Signal::derive(move || room.read().members.len() < MIN_SEATS);
    let start = move || {
        if is_alone.get_untracked() { toast(&t!("live-needs-two")) } else { hosting::deal() }
    };
    let kind = Memo::new(move |_| setup.get().kind());
    view! {
        <Choice
            legend=t!("live-what-to-play")
            options=GameKind::ALL.map(|kind| kind.title().into()).into()
            chosen=Signal::derive(move || kind.get() as usize)
            on_choose=move |index: usize| choose(new_game::among_people(GameKind::ALL[index]))
        />
        <RulesForm setup seats on_change=choose />
        <Button label=t!("live-start") icon="play" class="primary" off=is_alone on_press=start />
    }
}

#[component]
pub fn GuestLobby() -> impl IntoView {
    let setup = Memo::new(|_| connection::room().map(|room| room.setup));
    let next_step = || match connection::room() {
        _ if connection::host_is_silent() => t!("live-host-silent"),
        Some(room) if room.game.is_some() => t!("live-sitting-out"),
        _ => t!("live-waiting"),
    };
    view! {
        <Page title=t!("live-title")>
            <section class="panel">
                <h2>{t!("live-at-table")}</h2>
                <p role="status">{next_step}</p>
                <p><b>{move || setup.get().map(|setup| setup.to_string())}</b></p>
                <Members />
                <WhoHoldsTheDeck />
                <ShowLet some=setup let:setup><LinkButton label=t!("live-read-rules") icon="book" to=Route::RulesOf(setup) /></ShowLet>
            </section>
            <Leave />
        </Page>
    }
}

#[component]
pub fn Leave() -> impl IntoView {
    let (label, question) = match connection::is_host() {
        true => (t!("live-close"), t!("live-close-question")),
        false => (t!("live-leave"), t!("live-leave-question")),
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
        <Show when=move || is_asking.get()>
            <Confirm title=question.clone() text=t!("live-leave-text") yes=t!("live-leave-yes") no=t!("live-leave-no") on_answer />
        </Show>
    }
}
