//! Live tables on screen: joining, the lobby, play and the podium.

mod banner;
mod claim;
mod evening;
mod invite;
mod invite_online;
mod join;
mod leave;
mod lobby;
mod members;
mod network;
mod play;
mod reactions;
mod silence;
mod waiting;

pub use banner::LiveBanner;
pub use join::SignalArrives;

use super::net::live;
use super::saves;
use crate::net::tables::{Role, Silence, Table, Tables, Visit};
use crate::platform::{dom, history, time, wake_lock};
use crate::route::Invite;
use crate::ui::prelude::*;
use claim::ClaimTable;
use evening::Podium;
use lobby::{GuestLobby, HostLobby};
use play::LiveGame;
use waiting::{Calling, Reply, WayBack};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Step {
    Gone,
    Reply,
    Calling,
    Lobby,
    /// With a number that differs for every game that this tab sits down to.
    Game(usize),
    Podium,
}

/// The way to a table that this tab is at, or that this device has not left.
pub fn table_waiting() -> Option<Route> {
    let (hosts, visits) =
        saves::store(|store| (!store.live_tables().is_empty(), Visit::stored(store).is_some()));
    live::route().or(hosts.then_some(Route::Host(None))).or(visits.then_some(Route::Guest))
}

/// Opens a table. A guest at another is asked first, unless its host may have gone.
#[component]
pub fn HostPage(invite: Option<Invite>) -> impl IntoView {
    history::set_address(&Route::Host(None).href());
    // Only the first lobby is asked for in this way.
    let invite = StoredValue::new(invite);
    let is_stranded = untrack(live::silence) == Some(Silence::HostMayHaveGone);
    let is_guest = RwSignal::new(live::is_at_a_table() && !live::is_host() && !is_stranded);
    let ask = move || {
        view! {
            <Page title=t!("live-title")>
                <section class="panel">
                    <h2>{t!("claim-guest")}</h2>
                    <LinkButton label=t!("live-to-table") to=Route::Guest class="primary" />
                    <Button label=t!("claim-leave") on_press=move || is_guest.set(false) />
                </section>
            </Page>
        }
    };
    view! {
        <If when=move || !is_guest.get() fallback=ask>
            <If when=|| live::read_all(Tables::is_host) fallback=ClaimTable><Steps invite /></If>
        </If>
    }
}

#[component]
pub fn GuestPage() -> impl IntoView {
    if live::peek(|_| Some(())).is_none() {
        live::act(Tables::resume_visit);
    }
    view! { <Steps invite=StoredValue::new(None) /> }
}

/// Whatever this tab's table calls for.
#[component]
fn Steps(invite: StoredValue<Option<Invite>>) -> impl IntoView {
    wake_lock::hold();
    let step = |table: &Table| {
        let step = match (&table.role, table.room()) {
            (Role::Gone(_), _) => Step::Gone,
            (Role::Near(_), None) => Step::Reply,
            (_, None) => Step::Calling,
            (_, Some(_)) if table.guest.is_seated() => Step::Game(table.games_joined),
            (_, Some(room)) if room.is_ended => Step::Podium,
            (_, Some(_)) => Step::Lobby,
        };
        Some((step, table.serial))
    };
    let screen = move |(step, _)| {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        time::next_frame(|| {
            if dom::focus_is_lost() {
                dom::focus("h1");
            }
        });
        match step {
            Step::Gone => WayBack().into_any(),
            Step::Reply => Reply().into_any(),
            Step::Calling => Calling().into_any(),
            Step::Lobby if live::is_host() => {
                view! { <HostLobby invite=invite.try_update_value(Option::take).flatten() /> }
                    .into_any()
            }
            Step::Lobby => GuestLobby().into_any(),
            Step::Game(_) => LiveGame().into_any(),
            Step::Podium => Podium().into_any(),
        }
    };
    view! { <Remount key=memo(move || live::read(step).unwrap_or((Step::Gone, 0))) children=screen /> }
}
