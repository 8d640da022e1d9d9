//! A guest's screens while it is not at the table: before it is admitted, and after it has gone.

use super::connection::{self, Ending, Outage};
use super::invite_online::NoRelay;
use super::network::{Reach, Trouble};
use super::online_visit;
use crate::net::live::Farewell;
use crate::ui::prelude::*;
use crate::ui::share::Share;

/// Shown until the host has taken the reply.
#[component]
pub fn Reply() -> impl IntoView {
    let link = memo(|| connection::read(|connection| connection.visit()?.reply.clone()));
    view! {
        <Page title=t!("join-title")>
            <section class="panel live-invite">
                <h2>{t!("join-show")}</h2>
                <p>{t!("join-show-how")}</p>
                <IfSome some=link let:link fallback=|| view! { <p class="soft live-making">{t!("join-making")}</p> }>
                    <Share label=t!("join-reply-link") link />
                </IfSome>
                <p>{t!("join-wait")}</p>
                <Trouble />
                <Reach />
            </section>
        </Page>
    }
}

/// Shown until an online host has answered.
#[component]
pub fn Calling() -> impl IntoView {
    let status = || match connection::outage() {
        None => t!("join-calling"),
        Some(Outage::HostIsSilent) => t!("join-unanswered"),
        Some(Outage::NoRelay) => String::new(),
    };
    let give_up = || {
        connection::end();
        Route::Home.replace();
    };
    view! {
        <Page title=t!("join-title")>
            <section class="panel">
                <p role="status" prop:textContent=status />
                <NoRelay />
                <Button label=t!("join-give-up") on_press=give_up />
            </section>
        </Page>
    }
}

/// Shown to a guest who has no connection any more.
#[component]
pub fn WayBack() -> impl IntoView {
    let ending = connection::peek(|connection| connection.ended.clone());
    let can_retake =
        ending == Some(Ending::Farewell(Farewell::Replaced)) && online_visit::stored().is_some();
    let (reason, advice) = match ending {
        Some(Ending::Farewell(farewell @ (Farewell::Full | Farewell::Locked))) => {
            (farewell.to_string(), Some(t!("join-ask-host")))
        }
        Some(Ending::Farewell(farewell)) => (farewell.to_string(), None),
        Some(Ending::Fault(reason)) => (reason, Some(t!("join-way-back"))),
        None => (t!("network-not-connected"), Some(t!("join-way-back"))),
    };
    view! {
        <Page title=t!("live-title")>
            <section class="panel">
                <h2>{reason}</h2>
                {advice.map(|advice| view! { <p>{advice}</p> })}
                {can_retake.then(|| view! { <Button label=t!("join-retake") on_press=online_visit::resume /> })}
                <LinkButton label=t!("go-home") to=Route::Home class="primary" />
            </section>
        </Page>
    }
}
