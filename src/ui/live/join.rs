//! The guest's half of joining, and the tab in which a host opens a reply.

use leptos::either::EitherOf4;
use leptos::prelude::*;

use super::network::{Reach, ServerForm, Trouble};
use super::{connection, hosting, visit};
use crate::live;
use crate::platform::peer;
use crate::platform::time::Timer;
use crate::players::{MAX_NAME_CHARS, tidy_name};
use crate::record::link::{Kind, Opened};
use crate::ui::kit::{Button, DeadEnd, LinkButton, Page, Redirect, TextField, toast};
use crate::ui::route::Route;
use crate::ui::saves;
use crate::ui::share::Share;
use crate::words::t;

const HANDOVER_PATIENCE_MS: u64 = 2_000;

/// The screen for an invitation or a reply.
#[component]
pub fn SignalArrives(link: Opened) -> impl IntoView {
    let dead_end = |title, reason| EitherOf4::A(view! { <DeadEnd title reason /> });
    let go = |to| EitherOf4::B(view! { <Redirect to /> });
    let signal = match live::Signal::read(&link.body) {
        Ok(signal) => signal,
        Err(fault) => return dead_end(t!("paste-damaged-title"), fault.to_string()),
    };
    let is_answered =
        connection::peek(|connection| Some(connection.visit()?.answers(&signal))) == Some(true);
    match (link.kind, hosting::is_for_this_table(&signal)) {
        (Kind::Invitation, true) => {
            toast(&t!("join-own"));
            go(Route::Host)
        }
        (Kind::Invitation, false) if is_answered => go(Route::Guest),
        (Kind::Invitation, false) => EitherOf4::C(view! { <Join invitation=signal /> }),
        (_, true) => {
            _ = hosting::take_reply(&signal.seal(Kind::Reply)).inspect_err(|reason| toast(reason));
            go(Route::Host)
        }
        (_, false) if connection::is_host() => {
            dead_end(t!("handover-title"), t!("handover-other-table"))
        }
        (_, false) => EitherOf4::D(view! { <HandOver reply=signal.seal(Kind::Reply) /> }),
    }
}

#[component]
fn Join(invitation: live::Signal) -> impl IntoView {
    let name = RwSignal::new(saves::settings_now().name);
    let join = Callback::new(move |()| {
        let name = tidy_name(&name.get_untracked());
        if name.is_empty() {
            return toast(&t!("join-needs-name"));
        }
        saves::change_settings(|settings| settings.name = name.clone());
        visit::begin(invitation.clone(), name);
        Route::Guest.replace();
    });
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        join.run(());
    };
    view! {
        <Page title=t!("join-title")>
            <form class="panel" on:submit=submit>
                <h2>{t!("join-heading")}</h2>
                <p>{t!("join-how")}</p>
                <TextField label=t!("live-your-name") value=name max_chars=MAX_NAME_CHARS />
                <p class="live-refusal">{connection::is_at_a_table().then(|| t!("join-leaves-table"))}</p>
                <Button label=t!("join") icon="live" class="primary" on_press=join />
            </form>
            <div class="panel"><ServerForm /></div>
        </Page>
    }
}

/// Shown until the host has taken the reply.
#[component]
pub fn Reply() -> impl IntoView {
    let link = Memo::new(|_| connection::read(|connection| connection.visit()?.reply.clone()));
    view! {
        <Page title=t!("join-title")>
            <section class="panel live-invite">
                <h2>{t!("join-show")}</h2>
                <p>{t!("join-show-how")}</p>
                <ShowLet some=link let:link fallback=|| view! { <p class="soft live-making">{t!("join-making")}</p> }>
                    <Share label=t!("join-reply-link") link />
                </ShowLet>
                <p>{t!("join-wait")}</p>
                <Trouble />
                <Reach />
            </section>
        </Page>
    }
}

/// Shown to a guest who has no connection any more.
#[component]
pub fn WayBack() -> impl IntoView {
    let reason = connection::peek(|connection| connection.ended.clone())
        .unwrap_or(t!("network-not-connected"));
    view! {
        <Page title=t!("live-title")>
            <section class="panel">
                <h2>{reason}</h2>
                <p>{t!("join-way-back")}</p>
                <LinkButton label=t!("go-home") to=Route::Home class="primary" />
            </section>
        </Page>
    }
}

/// Passes a reply to the lobby that waits for it in another tab.
#[component]
fn HandOver(reply: String) -> impl IntoView {
    let (status, is_lost, timer) =
        (RwSignal::new(t!("handover-looking")), RwSignal::new(false), Timer::new());
    peer::hear_tabs(move |text| {
        let Some(refusal) = text.strip_prefix(hosting::ANSWER) else { return };
        timer.cancel();
        is_lost.try_set(false);
        status.try_set(if refusal.is_empty() { t!("handover-done") } else { refusal.into() });
    });
    peer::tell_tabs(&reply);
    timer.set(HANDOVER_PATIENCE_MS, move || {
        status.set(t!("handover-lost"));
        is_lost.set(true);
    });
    view! {
        <Page title=t!("handover-title")>
            <section class="panel">
                <p role="status">{status}</p>
                <Show when=move || is_lost.get()><Share label=t!("join-reply-link") link=reply.clone() /></Show>
            </section>
        </Page>
    }
}
