//! The ways to play with other people, side by side.

use super::art::Icon;
use crate::route::Invite;
use crate::rules::GameKind;
use crate::session::new_game::Way;
use crate::ui::prelude::*;

#[component]
pub fn FriendsPage() -> impl IntoView {
    let each_game = |way, id: &'static str| {
        GameKind::ALL.map(|kind| {
            let name = t!(id, game = kind.title());
            view! { <LinkButton label=kind.title() to=Route::OptionsFor(kind, way) attr:aria-label=name /> }
        })
    };
    view! {
        <Page title=t!("friends-title") class="friends">
            <WayToPlay icon="link" name=t!("friends-online") text=t!("friends-online-text")>
                <LinkButton label=t!("friends-online-open") to=Route::Host(Some(Invite::Online)) class="primary" />
            </WayToPlay>
            <WayToPlay icon="live" name=t!("friends-room") text=t!("friends-room-text")>
                <LinkButton label=t!("friends-room-open") to=Route::Host(Some(Invite::SameRoom)) />
            </WayToPlay>
            <WayToPlay icon="cards" name=t!("friends-device") text=t!("friends-device-text")>
                {each_game(Way::PassTheDevice, "friends-device-game")}
            </WayToPlay>
            <WayToPlay icon="calendar" name=t!("friends-turns") text=t!("friends-turns-text")>
                {each_game(Way::Links, "friends-turns-game")}
            </WayToPlay>
            <p class="soft">{t!("relays-learn")}</p>
        </Page>
    }
}

#[component]
fn WayToPlay(icon: &'static str, name: String, text: String, children: Children) -> impl IntoView {
    view! {
        <section class="panel">
            <h2><Icon name=icon /> {name}</h2>
            <p>{text}</p>
            <div class="row">{children()}</div>
        </section>
    }
}
