//! The ways to play with other people, on one phone's screen.

use super::relays::AboutRelays;
use crate::route::Invite;
use crate::rules::GameKind;
use crate::session::new_game::Way;
use crate::ui::prelude::*;

#[component]
pub fn FriendsPage() -> impl IntoView {
    let on_this_device = GameKind::ALL.map(|kind| {
        let (to, name) = (
            Route::OptionsFor(kind, Way::PassTheDevice),
            t!("friends-device-game", game = kind.title()),
        );
        view! { <LinkButton label=kind.title() to attr:aria-label=name /> }
    });
    view! {
        <Page title=t!("friends-title") class="friends">
            <div class="panel">
                <LinkButton label=t!("friends-link") icon="link" to=Route::ByLink class="primary" />
                <p>{t!("friends-link-text")}</p>
            </div>
            <div class="panel">
                <LinkButton label=t!("friends-online-open") icon="live" to=Route::Host(Some(Invite::Online)) class="primary" />
                <p>{t!("friends-online-text")}</p>
            </div>
            <div class="panel">
                <LinkButton label=t!("friends-room-open") to=Route::Host(Some(Invite::SameRoom)) />
                <p class="soft">{t!("friends-room-text")}</p>
            </div>
            <section class="panel" aria-label=t!("friends-device")>
                <div class="row">{on_this_device}</div>
                <p class="soft">{t!("friends-device-text")}</p>
            </section>
            <div class="friends-more"><LinkButton label=t!("friends-open-link") icon="open" to=Route::Paste class="quiet" /><AboutRelays /></div>
        </Page>
    }
}
