//! The one link for everybody, and what to do when no relay answers.

use crate::net::tables::{Hosting, Silence, Table};
use crate::ui::net::live;
use crate::ui::prelude::*;
use crate::ui::relays::RelayForm;
use crate::ui::share::Share;
use crate::words::sentences;

/// Whether the table that this tab hosts has an online invitation.
pub fn is_online() -> bool {
    live::peek(Table::invitation).is_some()
}

/// The link while it `is_shown`, and otherwise the button that shows it.
#[component]
pub fn InviteOnline(is_shown: RwSignal<bool>) -> impl IntoView {
    effect(move || {
        if is_shown.get() {
            live::as_host(Hosting::invite_online);
        }
    });
    let link =
        memo(move || Some(live::read(Table::invitation).filter(|_| is_shown.get())?.to_link()));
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
    let outage = memo(|| {
        if let Some(Silence::NoRelay(outage)) = live::silence() { Some(outage) } else { None }
    });
    view! {
        <WhileSome value=outage let:outage>
            <div class="live-trouble">
                <p role="alert" prop:textContent=move || sentences([outage.get().to_string(), t!("live-keeps-trying")]) />
                <LinkButton label=t!("relays-other-ways") to=Route::Friends />
                <RelayForm />
            </div>
        </WhileSome>
    }
}
