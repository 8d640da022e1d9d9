//! A guest's screens while it is not at the table: before it is admitted, and after it has gone.

use super::invite_online::NoRelay;
use super::leave::leave_now;
use super::network::{Reach, Trouble};
use super::silence::{WaysOn, silence_text};
use crate::net::live::Farewell;
use crate::net::tables::{Ending, Role, Silence, Table, Tables, Visit};
use crate::ui::net::live;
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::ui::share::Share;

/// Shown until the host has taken the reply.
#[component]
pub fn Reply() -> impl IntoView {
    let link = memo(|| {
        live::read(
            |table| if let Role::Near(visit) = &table.role { visit.reply.clone() } else { None },
        )
    });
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
    let status = || match live::silence() {
        Some(Silence::NoRelay(_)) => String::new(),
        _ => silence_text().unwrap_or(t!("join-calling")),
    };
    view! {
        <Page title=t!("join-title")>
            <section class="panel">
                <p role="status" prop:textContent=status />
                <NoRelay />
                <WaysOn />
                <Button label=t!("join-give-up") on_press=leave_now />
            </section>
        </Page>
    }
}

/// Shown to a guest who has no connection any more.
#[component]
pub fn WayBack() -> impl IntoView {
    let ending = live::peek(Table::ending);
    let can_retake = ending == Some(Ending::Farewell(Farewell::Replaced))
        && saves::store(|store| Visit::stored(store)).is_some();
    let (reason, advice) = match ending {
        Some(Ending::Farewell(farewell @ (Farewell::Full | Farewell::Locked))) => {
            (farewell.to_string(), Some(t!("join-ask-host")))
        }
        Some(Ending::Farewell(farewell)) => (farewell.to_string(), None),
        Some(Ending::Refused(breach)) => (breach.to_string(), Some(t!("join-way-back"))),
        Some(Ending::Closed { was_admitted: true }) => {
            (t!("network-lost"), Some(t!("join-way-back")))
        }
        Some(Ending::Closed { was_admitted: false }) => {
            (t!("network-invitation-closed"), Some(t!("join-way-back")))
        }
        None => (t!("network-not-connected"), Some(t!("join-way-back"))),
    };
    view! {
        <Page title=t!("live-title")>
            <section class="panel">
                <h2>{reason}</h2>
                {advice.map(|advice| view! { <p>{advice}</p> })}
                {can_retake.then(|| view! { <Button label=t!("join-retake") on_press=|| live::act(Tables::resume_visit) /> })}
                <LinkButton label=t!("go-home") to=Route::Home class="primary" />
            </section>
        </Page>
    }
}
