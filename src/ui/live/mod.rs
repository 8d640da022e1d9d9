//! Live tables on screen: joining, the lobby, and play.

mod feed;
mod hosting;
mod invite;
mod join;
mod lobby;
mod members;
mod network;
mod play;
mod session;
mod smokestack;
mod stacked;
mod visit;

use leptos::prelude::*;

use super::kit::Keyed;
use super::route::Route;
use super::{game, saves};
use crate::live;
use crate::platform::{dom, time, wake_lock};
use crate::record::link::{Kind, Opened};
use session::Session;
pub use session::is_at_a_table;

const GONE: usize = 0;
const REPLY: usize = 1;
const LOBBY: usize = 2;

pub fn has_table_waiting() -> bool {
    is_at_a_table() || !saves::store(|store| store.live_tables()).is_empty()
}

/// The host's screen. It opens a table unless this tab is at one.
pub fn host() -> AnyView {
    if !is_at_a_table() {
        hosting::begin();
    } else if !session::is_host() {
        return go_to(Route::Guest);
    }
    table()
}

/// Whatever this tab's session calls for.
pub fn table() -> AnyView {
    wake_lock::hold();
    let step = |session: &Session| match (session.guest.room(), session.guest.shown()) {
        _ if session.ended.is_some() => None,
        (None, _) => Some(REPLY),
        (_, None) => Some(LOBBY),
        _ => Some(LOBBY + session.seen.number),
    };
    let steps = Signal::derive(move || vec![session::read(step).unwrap_or(GONE)]);
    view! { <Keyed keys=steps each=|step| untrack(|| screen(step)) /> }.into_any()
}

fn screen(step: usize) -> AnyView {
    window().scroll_to_with_x_and_y(0.0, 0.0);
    time::next_frame(Box::new(|| _ = dom::focus_is_lost().then(|| dom::focus("h1"))));
    match step {
        GONE => {
            let reason = session::peek(|session| session.ended.clone());
            join::way_back(reason.as_deref().unwrap_or("This page is not connected to a table."))
        }
        REPLY => join::reply(),
        LOBBY if session::is_host() => lobby::for_host(),
        LOBBY => lobby::for_guest(),
        _ => play::screen(),
    }
}

/// The screen for an invitation or a reply.
pub fn opened(link: Opened) -> AnyView {
    match live::Signal::read(&link.body) {
        Ok(signal) if link.kind == Kind::Invitation => join::invitation(signal),
        Ok(signal) => join::hand_over(&signal),
        Err(fault) => game::dead_end("This link does not open", &fault.to_string()),
    }
}

fn go_to(route: Route) -> AnyView {
    route.replace();
    ().into_any()
}
