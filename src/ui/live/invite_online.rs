//! The one link for everybody, and what to do when no relay answers.

use super::connection::{self, Outage};
use super::hosting;
use crate::ui::prelude::*;
use crate::ui::relays::RelayForm;
use crate::ui::share::Share;

/// Whether the table that this tab hosts has an online invitation.
pub fn is_online() -> bool {
    connection::peek(|connection| connection.hosting()?.host.lobby.keys).is_some()
}

/// The link while it `is_shown`, and otherwise the button that shows it.
#[component]
pub fn InviteOnline(is_shown: RwSignal<bool>) -> impl IntoView {
    effect(move || {
        if is_shown.get() {
            hosting::invite_online();
        }
    });
    let link = memo(move || {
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
        <IfSome some=link let:link fallback=offer>
            <NoRelay />
            <div class="live-link"><Share label=t!("invite-link") link /></div>
        </IfSome>
    }
}

#[component]
pub fn NoRelay() -> impl IntoView {
    view! {
        <If when=|| connection::outage() == Some(Outage::NoRelay)>
            <div class="live-trouble">
                <p role="alert">{t!("relays-down")}</p>
                <LinkButton label=t!("relays-other-ways") to=Route::Friends />
                <RelayForm />
            </div>
        </If>
    }
}
