//! Why nothing gets through, and the ways on from a host who has gone.

use super::leave::leave_now;
use crate::net::Device;
use crate::net::tables::{Silence, Tables};
use crate::ui::net::live;
use crate::ui::prelude::*;
use crate::words::{player, sentences};

/// Tracked. A host hears of relays only if somebody at the table needs one.
pub fn silence_text() -> Option<String> {
    live::read(|table| {
        if let Some(offer) = table.offer() {
            return Some(t!("live-offer", name = player(&offer.name)));
        }
        let needs_relay = table.hosting().is_none_or(|it| it.host.has_online_members());
        match table.silence? {
            Silence::NoRelay(outage) => {
                needs_relay.then(|| sentences([outage.to_string(), t!("live-keeps-trying")]))
            }
            Silence::Host if table.room().is_none() => Some(t!("join-unanswered")),
            Silence::Host if table.guest.is_playing() => Some(t!("live-game-waits-for-host")),
            Silence::Host => Some(t!("live-host-silent")),
            Silence::HostMayHaveGone => Some(t!("live-host-gone")),
        }
    })
}

#[component]
pub fn WaysOn() -> impl IntoView {
    let go = |act: fn(&mut Tables, &mut Device)| {
        move || {
            live::act(act);
            untrack(live::route).unwrap_or(Route::Home).replace();
        }
    };
    let offerer = memo(|| live::read(|table| Some(table.offer()?.name.clone())));
    view! {
        <IfSome some=offerer let:name>
            <Button label=t!("live-follow", name = player(&name)) class="primary" on_press=go(Tables::follow_offer) />
        </IfSome>
        <If when=|| live::read(|table| Some(table.can_take_over())) == Some(true)>
            <Button label=t!("live-take-over") class="primary" on_press=go(Tables::take_over) />
        </If>
        <If when=|| live::silence() == Some(Silence::HostMayHaveGone) && live::read(|it| Some(it.guest.is_seated())) == Some(true)>
            <Button label=t!("live-leave") on_press=leave_now />
        </If>
    }
}

/// For the screens between games. `usual` is said while all is well.
#[component]
pub fn TableStatus(#[prop(optional)] usual: String) -> impl IntoView {
    view! { <p class="live-status" role="status" prop:textContent=move || silence_text().unwrap_or(usual.clone()) /> <WaysOn /> }
}
