//! The screens that make and open links.

mod arrival;
mod challenge;
mod paste;
mod record;
mod share;
mod share_game;
mod turn;

use leptos::prelude::*;

pub use challenge::verdict;
pub use paste::paste_page;
pub use share::Share;
pub use share_game::{share_button, share_dialog};
pub use turn::{between_turns, is_between_turns, leave_table};

use super::art::{self, Detail};
use super::kit::Page;
use crate::record::link::{self, Kind};
use crate::rules::GameKind;

/// The screen for a link in the address bar. Nothing is saved unless the link is whole.
pub fn open(fragment: &str) -> AnyView {
    let opened = match link::open(fragment) {
        Ok(opened) => opened,
        Err(fault) => return paste::damaged(fault.to_string()),
    };
    match (opened.kind, opened.record()) {
        (Kind::Invitation | Kind::Reply, _) => super::live::opened(opened),
        (_, Err(cause)) => paste::damaged(cause.to_string()),
        (Kind::Turn, Ok(record)) => arrival::arrive(record),
        (Kind::Challenge, Ok(record)) => challenge::invite(record),
        (_, Ok(record)) => record::show(record),
    }
}

/// The page that link screens share: a panel with a heading and three cards face down, and others below it.
fn sheet(kind: GameKind, heading: String, content: Vec<AnyView>, below: Vec<AnyView>) -> AnyView {
    let fan = [(); 3].map(|()| art::picture(None, Detail::Full)).into_iter().collect_view();
    view! {
        <Page title=kind.title() class="by-link">
            <div class="panel">
                <div class="by-link-head"><h2>{heading}</h2> <div>{fan}</div></div>
                {content}
            </div>
            {below}
        </Page>
    }
    .into_any()
}

fn paragraph(text: String) -> AnyView {
    view! { <p>{text}</p> }.into_any()
}
