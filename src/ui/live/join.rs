//! The guest's half of joining, and the tab in which a host opens a reply.

use leptos::prelude::*;

use super::{hosting, network, session, visit};
use crate::live;
use crate::platform::peer;
use crate::platform::time::Timer;
use crate::players::{MAX_NAME_CHARS, tidy_name};
use crate::record::link::Kind;
use crate::ui::kit::{Button, Keyed, LinkButton, Page, TextField, When, toast};
use crate::ui::links::Share;
use crate::ui::route::Route;
use crate::ui::{game, saves};

const HANDOVER_PATIENCE_MS: u64 = 2_000;

pub fn invitation(signal: live::Signal) -> AnyView {
    if hosting::is_for_this_table(&signal) {
        toast("That is your own invitation. A guest opens it on their device.");
        return super::go_to(Route::Host);
    }
    if session::peek(|session| Some(session.visit()?.answers(&signal))) == Some(true) {
        return super::go_to(Route::Guest);
    }
    let warning = if session::is_at_a_table() {
        "Joining takes this tab away from the table it is at."
    } else {
        ""
    };
    let name = RwSignal::new(saves::settings_now().name);
    let join = Callback::new(move |()| {
        let name = tidy_name(&name.get_untracked());
        if name.is_empty() {
            return toast("Type a name first, so that the others know who you are.");
        }
        saves::change_settings(|settings| settings.name = name.clone());
        visit::begin(signal.clone(), name);
        Route::Guest.replace();
    });
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        join.run(());
    };
    view! {
        <Page title="Join a live table">
            <form class="panel" on:submit=submit>
                <h2>"There is a seat for you"</h2>
                <p>"Give your name, and you get a reply to show to the host. That connects your two devices."</p>
                <TextField label="Your name" value=name max_chars=MAX_NAME_CHARS />
                <p class="live-refusal">{warning}</p>
                <Button label="Join" icon="live" class="primary" on_press=join />
            </form>
            <div class="panel">{network::server_form()}</div>
        </Page>
    }
    .into_any()
}

/// Shown until the host has taken the reply.
pub fn reply() -> AnyView {
    let link = || session::read(|session| session.visit()?.reply.clone());
    let show = move |_| match untrack(link) {
        Some(link) => view! { <Share label="Reply link" link /> }.into_any(),
        None => view! { <p class="soft live-making">"Making your reply…"</p> }.into_any(),
    };
    view! {
        <Page title="Join a live table">
            <section class="panel live-invite">
                <h2>"Show this to the host"</h2>
                <p>"The host presses “Scan the reply” and points their camera at this code. Or send them the link."</p>
                <Keyed keys=Signal::derive(move || vec![usize::from(link().is_some())]) each=show />
                <p>"Keep this page open. It moves on by itself once the host has your reply."</p>
                {network::trouble()}
                <p class="soft">{move || network::reach()}</p>
            </section>
        </Page>
    }
    .into_any()
}

/// Shown to a guest who has no connection any more.
pub fn way_back(reason: &str) -> AnyView {
    let reason = reason.to_owned();
    view! {
        <Page title="Live table">
            <section class="panel">
                <h2>{reason}</h2>
                <p>
                    "To come back, ask the host for a new invitation and open it in this browser. If your game is still going on, you get your seat and your cards again."
                </p>
                <LinkButton label="Go to the first screen" to=Route::Home class="primary" />
            </section>
        </Page>
    }
    .into_any()
}

/// Passes a reply to the lobby that waits for it, in this tab or another.
pub fn hand_over(signal: &live::Signal) -> AnyView {
    let link = signal.seal(Kind::Reply);
    if hosting::is_for_this_table(signal) {
        _ = hosting::take_reply(&link).inspect_err(|reason| toast(reason));
        return super::go_to(Route::Host);
    }
    if session::is_host() {
        return game::dead_end("A guest’s reply", "That reply is for another table than yours.");
    }
    let (status, is_lost) =
        (RwSignal::new(String::from("Looking for your lobby…")), RwSignal::new(false));
    let timer = Timer::new();
    peer::hear_tabs(Box::new(move |text| {
        let Some(refusal) = text.strip_prefix(hosting::ANSWER) else { return };
        timer.cancel();
        is_lost.try_set(false);
        status.try_set(match refusal {
            "" => "Your lobby has the reply. Close this tab and go back to the lobby’s.".into(),
            reason => reason.into(),
        });
    }));
    peer::tell_tabs(&link);
    timer.set(HANDOVER_PATIENCE_MS, move || {
        status.set(
            "No lobby in this browser has answered. If you are the host, copy this reply and paste \
             it into your lobby. If you are the guest, send it to the host."
                .into(),
        );
        is_lost.set(true);
    });
    view! {
        <Page title="A guest’s reply">
            <section class="panel">
                <p role="status">{move || status.get()}</p>
                <When is=is_lost><Share label="Reply link" link=link.clone() /></When>
            </section>
        </Page>
    }
    .into_any()
}
