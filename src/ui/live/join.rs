//! An invitation or a reply arriving as a link.

use super::connection::{self, Role};
use super::hosting::TabMessage;
use super::network::ServerForm;
use super::{online_visit, peers, visit};
use crate::net::live::{self, Invitation};
use crate::platform::tabs::Tabs;
use crate::platform::time::Timer;
use crate::players::{MAX_NAME_CHARS, stored_name, tidy_name};
use crate::record::link::{Fault, Kind, Opened};
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::ui::share::Share;

const HANDOVER_PATIENCE_MS: u64 = 2_000;

#[component]
pub fn SignalArrives(link: Opened) -> impl IntoView {
    let screen = if Invitation::is_in(&link) {
        Invitation::read(&link).map(online_screen)
    } else {
        live::Signal::read(&link.body).map(|signal| same_room_screen(link.kind, signal))
    };
    screen.unwrap_or_else(|fault: Fault| {
        view! { <DeadEnd title=t!("paste-damaged-title") reason=fault.to_string() /> }.into_any()
    })
}

fn go(to: Route) -> AnyView {
    view! { <Redirect to /> }.into_any()
}

fn back_to_own_table() -> AnyView {
    toast(&t!("join-own"));
    go(Route::Host(None))
}

fn online_screen(invitation: Invitation) -> AnyView {
    if connection::peek(|it| Some(it.hosting()?.host.lobby.keys?.invitation)) == Some(invitation) {
        return back_to_own_table();
    }
    if online_visit::stored().is_some_and(|(joined, _)| joined == invitation) {
        let is_there = connection::peek(|it| Some(matches!(it.role, Role::OnlineGuest(_))));
        if is_there != Some(true) {
            online_visit::resume();
        }
        return go(Route::Guest);
    }
    let on_join = move |name| online_visit::join(invitation, name);
    view! { <Join how=t!("join-how-online") on_join><p class="soft">{t!("relays-learn")}</p></Join> }
        .into_any()
}

fn same_room_screen(kind: Kind, signal: live::Signal) -> AnyView {
    let is_answered = connection::peek(|it| Some(it.visit()?.answers(&signal))) == Some(true);
    match (kind, peers::is_for_this_table(&signal)) {
        (Kind::Invitation, true) => back_to_own_table(),
        (Kind::Invitation, false) if is_answered => go(Route::Guest),
        (Kind::Invitation, false) => {
            let on_join = move |name: String| visit::begin(signal.clone(), &name);
            view! { <Join how=t!("join-how") on_join><div class="panel"><ServerForm /></div></Join> }.into_any()
        }
        (_, true) => {
            if let Err(reason) = peers::take_reply(&signal.seal(Kind::Reply)) {
                toast(&reason);
            }
            go(Route::Host(None))
        }
        (_, false) if connection::is_host() => {
            view! { <DeadEnd title=t!("handover-title") reason=t!("handover-other-table") /> }
                .into_any()
        }
        (_, false) => view! { <HandOver reply=signal.seal(Kind::Reply) /> }.into_any(),
    }
}

#[component]
fn Join(
    how: String,
    #[prop(into)] on_join: Callback<(String,)>,
    children: Children,
) -> impl IntoView {
    let name = RwSignal::new(saves::settings_now().name);
    let join = Callback::new(move |()| {
        let name = tidy_name(&name.get_untracked());
        if stored_name(&name).is_none() {
            return toast(&t!("join-needs-name"));
        }
        saves::change_settings(|settings| settings.name = name.clone());
        on_join.run((name,));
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
                <p>{how}</p>
                <TextField label=t!("live-your-name") value=name max_chars=MAX_NAME_CHARS />
                <p class="live-refusal">{connection::is_at_a_table().then(|| t!("join-leaves-table"))}</p>
                <Button label=t!("join") icon="live" class="primary" on_press=join />
            </form>
            {children()}
        </Page>
    }
}

/// Passes a reply to the lobby that waits for it in another tab.
#[component]
fn HandOver(reply: String) -> impl IntoView {
    let (status, is_lost, timer) =
        (RwSignal::new(t!("handover-looking")), RwSignal::new(false), Timer::new());
    let others = Tabs::listen(move |message| {
        if let TabMessage::ReplyTaken(outcome) = message {
            timer.cancel();
            is_lost.try_set(false);
            status.try_set(outcome.err().unwrap_or(t!("handover-done")));
        }
        None
    });
    others.tell(&TabMessage::Reply(reply.clone()));
    StoredValue::new_local(others);
    timer.set(HANDOVER_PATIENCE_MS, move || {
        status.set(t!("handover-lost"));
        is_lost.set(true);
    });
    view! {
        <Page title=t!("handover-title")>
            <section class="panel">
                <p role="status" prop:textContent=status />
                <If when=is_lost><Share label=t!("join-reply-link") link=reply.clone() /></If>
            </section>
        </Page>
    }
}
