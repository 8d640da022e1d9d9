//! Live tables on screen: joining, the lobby, and play.

mod banner;
mod claim;
mod connection;
mod hosting;
mod invite;
mod invite_online;
mod join;
mod lobby;
mod members;
mod network;
mod online_visit;
mod peers;
mod play;
mod reactions;
mod visit;
mod waiting;

use leptos::either::{Either, EitherOf6};

pub use banner::LiveBanner;
pub use connection::{is_at_a_table, wake};
pub use join::SignalArrives;

use super::saves;
use crate::platform::{dom, history, tabs, time, wake_lock};
use crate::route::Invite;
use crate::ui::prelude::*;
use claim::ClaimTable;
use connection::{Connection, Role, Side};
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
}

/// After a reload, takes this tab back to the table that it was at, whichever screen is showing.
pub fn resume() {
    match (tabs::note(), Route::current()) {
        (Some(Side::Host), Route::Host(_)) | (None, _) => {}
        (Some(Side::Host), _) => claim::resume_unless_held(),
        (Some(Side::Guest), _) => online_visit::resume(),
    }
}

/// The way to a table that this tab is at, or that this device has not left.
pub fn table_waiting() -> Option<Route> {
    let (hosts, visits) =
        saves::store(|store| (!store.live_tables().is_empty(), store.visit().is_some()));
    match connection::read(|connection| connection.ended.is_none().then(|| connection.side())) {
        Some(side) => Some(side.route()),
        None if hosts => Some(Side::Host.route()),
        None => visits.then_some(Route::Guest),
    }
}

/// Opens a table unless this tab is at one.
#[component]
pub fn HostPage(invite: Option<Invite>) -> impl IntoView {
    if is_at_a_table() && !connection::is_host() {
        return Either::Left(view! { <Redirect to=Route::Guest /> });
    }
    history::set_address(&Route::Host(None).href());
    // Only the first lobby is asked for in this way.
    let invite = StoredValue::new(invite);
    let is_host = || connection::read(|connection| connection.hosting().map(drop)).is_some();
    Either::Right(view! {
        <If when=is_host fallback=ClaimTable><Steps invite /></If>
    })
}

#[component]
pub fn GuestPage() -> impl IntoView {
    if connection::peek(|_| Some(())).is_none() {
        online_visit::resume();
    }
    view! { <Steps invite=StoredValue::new(None) /> }
}

/// Whatever this tab's connection calls for.
#[component]
fn Steps(invite: StoredValue<Option<Invite>>) -> impl IntoView {
    wake_lock::hold();
    let step = |connection: &Connection| match connection.guest.room() {
        _ if connection.ended.is_some() => None,
        None if matches!(connection.role, Role::Guest(_)) => Some(Step::Reply),
        None => Some(Step::Calling),
        Some(_) if connection.guest.is_seated() => Some(Step::Game(connection.games_joined)),
        Some(_) => Some(Step::Lobby),
    };
    let screen = move |step| {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        time::next_frame(|| {
            if dom::focus_is_lost() {
                dom::focus("h1");
            }
        });
        let invite = invite.try_update_value(Option::take).flatten();
        match step {
            Step::Gone => EitherOf6::A(view! { <WayBack /> }),
            Step::Reply => EitherOf6::B(view! { <Reply /> }),
            Step::Calling => EitherOf6::C(view! { <Calling /> }),
            Step::Lobby if connection::is_host() => EitherOf6::D(view! { <HostLobby invite /> }),
            Step::Lobby => EitherOf6::E(view! { <GuestLobby /> }),
            Step::Game(_) => EitherOf6::F(view! { <LiveGame /> }),
        }
    };
    view! { <Remount key=memo(move || connection::read(step).unwrap_or(Step::Gone)) children=screen /> }
}
