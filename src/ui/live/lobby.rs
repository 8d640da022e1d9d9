//! The lobby: the host arranges the table in it, and guests watch.

use leptos::prelude::*;

use super::{hosting, invite, members, network, session};
use crate::live::Setup;
use crate::players::MAX_NAME_CHARS;
use crate::rules::stacked::Options;
use crate::rules::{GameKind, MIN_SEATS, smokestack};
use crate::ui::kit::{
    Button, Choice, Confirm, LinkButton, Page, TextField, Toggle, When, toast, watch,
};
use crate::ui::route::Route;
use crate::ui::saves;

const SWEEP_RESTS: [u64; 4] = [0, 5_000, 15_000, 30_000];

pub fn for_host() -> AnyView {
    let name = RwSignal::new(saves::settings_now().name);
    watch(move || {
        let name = name.get();
        untrack(|| {
            saves::change_settings(|settings| settings.name = name.clone());
            session::host(|host| host.rename(&name));
        });
    });
    let is_alone =
        Signal::derive(|| session::room().is_none_or(|room| room.members.len() < MIN_SEATS));
    let start = move || match is_alone.get_untracked() {
        true => toast("A game needs two players. Invite a guest, or add a bot."),
        false => hosting::deal(),
    };
    view! {
        <Page title="Live table" class="live-lobby">
            <section class="panel live-invite">
                <h2>"Invite a guest"</h2>
                {invite::steps()}
                {network::server_form()}
            </section>
            <section class="panel">
                <h2>"Players"</h2>
                <TextField label="Your name" value=name placeholder="Host" max_chars=MAX_NAME_CHARS />
                {members::list()}
                {members::bot_adder()}
            </section>
            <section class="panel">
                <h2>"Game"</h2>
                {game_form()}
                <Button label="Start the game" icon="play" class="primary" off=is_alone on_press=start />
                <p class="soft">{move || members::who_holds_the_deck()}</p>
            </section>
            {leave_button()}
        </Page>
    }
    .into_any()
}

pub fn for_guest() -> AnyView {
    let next_step = || match session::room() {
        _ if session::read(|session| Some(session.host_is_silent)) == Some(true) => {
            "The host’s device is not answering. Its page may be in the background."
        }
        Some(room) if room.game.is_some() => {
            "A game is going on without you. Wait for the next, or for the host to give you a seat."
        }
        _ => "Keep this page open. The game appears here when the host starts it.",
    };
    view! {
        <Page title="Live table">
            <section class="panel">
                <h2>"You are at the table"</h2>
                <p role="status">{move || next_step().to_owned()}</p>
                <p><b>{move || describe(setup())}</b></p>
                {members::list()}
                <p class="soft">{move || members::who_holds_the_deck()}</p>
                {move || view! { <LinkButton label="Read the rules meanwhile" icon="book" to=Route::Rules(setup().kind()) /> }.into_any()}
            </section>
            {leave_button()}
        </Page>
    }
    .into_any()
}

pub fn leave_button() -> AnyView {
    let label = if session::is_host() { "Close the table" } else { "Leave the table" };
    let is_asking = RwSignal::new(false);
    let on_answer = move |is_sure: bool| {
        is_asking.set(false);
        if is_sure {
            session::end();
            Route::Home.replace();
        }
    };
    view! {
        <Button label on_press=move || is_asking.set(true) />
        <When is=is_asking>
            <Confirm title=format!("{label}?") text="Coming back takes a new invitation." yes="Leave" no="Stay" on_answer />
        </When>
    }
    .into_any()
}

fn setup() -> Setup {
    session::room().map_or(Setup::Stacked(Options::default()), |room| room.setup)
}

fn options() -> smokestack::Options {
    match setup() {
        Setup::Smokestack(options) => options,
        Setup::Stacked(_) => Default::default(),
    }
}

fn choose(setup: Setup) {
    session::host(|host| host.choose(setup));
}

fn describe(setup: Setup) -> String {
    let mut text = String::from(setup.kind().title());
    match setup {
        Setup::Stacked(Options::CLASSIC) => text += " at the Classic pace",
        Setup::Stacked(_) => text += " at the Brisk pace",
        Setup::Smokestack(options) => {
            text += if options.jokers { ", with jokers" } else { "" };
            text += if options.ranks_only { ", ranks only" } else { "" };
            if options.sweep_rest_ms > 0 {
                text += &format!(", {} s between sweeps", options.sweep_rest_ms / 1000);
            }
        }
    }
    text
}

fn game_form() -> AnyView {
    let is_stacked = || setup().kind() == GameKind::Stacked;
    let games = [Setup::Stacked(Options::BRISK), Setup::Smokestack(Default::default())];
    let rest = || SWEEP_RESTS.iter().position(|&rest| rest == options().sweep_rest_ms).unwrap_or(0);
    let set = |options| choose(Setup::Smokestack(options));
    view! {
        <Choice
            legend="What to play"
            options={(&["STACKED!", "Smokestack"]).iter().map(|label| label.to_string()).collect()}
            chosen=Signal::derive(move || usize::from(!is_stacked()))
            on_choose=move |index: usize| choose(games[index])
        />
        <When is=Signal::derive(is_stacked)>
            <Choice
                legend="Pace: Brisk draws 5 cards a turn, and ends much sooner"
                options={(&["Classic", "Brisk"]).iter().map(|label| label.to_string()).collect()}
                chosen=Signal::derive(|| usize::from(setup() == Setup::Stacked(Options::BRISK)))
                on_choose=|index: usize| choose(Setup::Stacked([Options::CLASSIC, Options::BRISK][index]))
            />
        </When>
        <When is=Signal::derive(move || !is_stacked())>
            <Toggle
                label="Two wild jokers"
                is_on=Signal::derive(|| options().jokers)
                on_toggle=move |jokers| set(smokestack::Options { jokers, ..untrack(options) })
            />
            <Toggle
                label="Ranks only: a set is four of a rank"
                is_on=Signal::derive(|| options().ranks_only)
                on_toggle=move |ranks_only| set(smokestack::Options { ranks_only, ..untrack(options) })
            />
            <Choice
                legend="Rest after a Chimney Sweep"
                options={(&["None", "5 s", "15 s", "30 s"]).iter().map(|label| label.to_string()).collect()}
                chosen=Signal::derive(rest)
                on_choose=move |index: usize| {
                    set(smokestack::Options { sweep_rest_ms: SWEEP_RESTS[index], ..untrack(options) })
                }
            />
        </When>
    }
    .into_any()
}
