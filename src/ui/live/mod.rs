//! Live tables on screen: joining, the lobby, and play.

mod connection;
mod hosting;
mod invite;
mod join;
mod lobby;
mod members;
mod network;
mod play;
mod visit;

use leptos::either::{Either, EitherOf5};
use leptos::prelude::*;

pub use join::SignalArrives;

use super::kit::{Redirect, Remount};
use super::route::Route;
use super::saves;
use crate::platform::{dom, time, wake_lock};
use connection::Connection;
use join::{Reply, WayBack};
use lobby::{GuestLobby, HostLobby};
use play::LiveGame;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Step {
    Gone,
    Reply,
    Lobby,
    /// With a number that differs for every game that this tab sits down to.
    Game(usize),
}

/// Whether this tab is at a table, or this device has hosted a game that was cut off.
pub fn has_table_waiting() -> bool {
    connection::is_at_a_table() || !saves::store(|store| store.live_tables()).is_empty()
}

/// Opens a table unless this tab is at one.
#[component]
pub fn HostPage() -> impl IntoView {
    if !connection::is_at_a_table() {
        hosting::begin();
    }
    match connection::is_host() {
        true => Either::Left(view! { <LivePage /> }),
        false => Either::Right(view! { <Redirect to=Route::Guest /> }),
    }
}

/// Whatever this tab's connection calls for.
#[component]
pub fn LivePage() -> impl IntoView {
    wake_lock::hold();
    let step = |connection: &Connection| match connection.guest.room() {
        _ if connection.ended.is_some() => None,
        None => Some(Step::Reply),
        Some(_) if connection.guest.is_seated() => Some(Step::Game(connection.games_joined)),
        Some(_) => Some(Step::Lobby),
    };
    let screen = |step| {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        time::next_frame(|| _ = dom::focus_is_lost().then(|| dom::focus("h1")));
        match step {
            Step::Gone => EitherOf5::A(view! { <WayBack /> }),
            Step::Reply => EitherOf5::B(view! { <Reply /> }),
            Step::Lobby if connection::is_host() => EitherOf5::C(view! { <HostLobby /> }),
            Step::Lobby => EitherOf5::D(view! { <GuestLobby /> }),
            Step::Game(_) => EitherOf5::E(view! { <LiveGame /> }),
        }
    };
    view! { <Remount key=Memo::new(move |_| connection::read(step).unwrap_or(Step::Gone)) children=screen /> }
}
