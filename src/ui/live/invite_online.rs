//! The one link for everybody, and what to do when no relay answers.

use leptos::prelude::*;

use super::connection::{self, Outage};
use super::hosting;
use crate::ui::kit::{Button, LinkButton};
use crate::ui::relays::RelayForm;
use crate::ui::route::Route;
use crate::ui::share::Share;
use crate::words::t;

/// Whether the table that this tab hosts has an online invitation.
pub fn is_online() -> bool {
    connection::peek(|connection| connection.hosting()?.host.lobby.keys).is_some()
}

/// The link while it `is_shown`, and otherwise the button that shows it.
#[component]
pub fn InviteOnline(is_shown: RwSignal<bool>) -> impl IntoView {
    Effect::new(move || _ = is_shown.get().then(hosting::invite_online));
    let link = Memo::new(move |_| {
        let keys = connection::read(|connection| connection.hosting()?.host.lobby.keys);
        Some(keys.filter(|_| is_shown.get())?.invitation.to_link())
    });
    let offer = move || {
        view! {
            <Button label=t!("invite-online") icon="link" class="primary" on_press=move || is_shown.set(true) />
            <p class="soft">{t!("invite-online-how")}</p>
        }
    };
    view! {
        <ShowLet some=link let:link fallback=offer>
            <NoRelay />
            <div class="live-link"><Share label=t!("invite-link") link /></div>
        </ShowLet>
    }
}

#[component]
pub fn NoRelay() -> impl IntoView {
    view! {
        <Show when=|| connection::outage() == Some(Outage::NoRelay)>
            <div class="live-trouble">
                <p role="alert">{t!("relays-down")}</p>
                <LinkButton label=t!("relays-other-ways") to=Route::Friends />
                <RelayForm />
            </div>
        </Show>
    }
}
