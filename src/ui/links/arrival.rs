//! A turn link arriving, and how it stands to the saved game.

use leptos::prelude::*;

use super::{paragraph, sheet, turn};
use crate::platform::random;
use crate::record::link::Kind;
use crate::record::{AnyRecord, either};
use crate::store::Error;
use crate::table::relay::Arrival;
use crate::ui::game::dead_end;
use crate::ui::kit::LinkButton;
use crate::ui::route::Route;
use crate::ui::saves;

pub fn arrive(link: AnyRecord) -> AnyView {
    crate::ui::game::later(saves::load(link.about().id), move |saved| place(link.clone(), saved))
}

fn place(mut link: AnyRecord, saved: Result<AnyRecord, Error>) -> AnyView {
    let arrival = match (&mut link, saved) {
        (_, Err(Error::Missing)) => Arrival::Begins,
        (_, Err(cause)) => return dead_end("This game cannot go on here", &cause.to_string()),
        (AnyRecord::Stacked(link), Ok(AnyRecord::Stacked(saved))) => link.join(*saved),
        (AnyRecord::Smokestack(link), Ok(AnyRecord::Smokestack(saved))) => link.join(*saved),
        _ => Arrival::Forked,
    };
    let cause = match arrival {
        Arrival::Joins | Arrival::Begins => return turn::receive(link, arrival == Arrival::Begins),
        Arrival::Old => "This device has seen a later turn of this game.",
        Arrival::Forked => {
            "This device has seen this game go another way, so a turn has been played twice."
        }
    };
    // As a game of its own it cannot overwrite the saved one, here or on a friend's device.
    let saved = Route::Game(std::mem::replace(&mut link.about_mut().id, random::number()));
    let copy = Route::Link(either!(&link, link => link.to_link(Kind::Turn)));
    let content = vec![
        paragraph(cause.into()),
        view! { <LinkButton label="Go to the saved game" to=saved class="primary" /> }.into_any(),
        view! { <LinkButton label="Play from this link, as a copy" to=copy /> }.into_any(),
    ];
    sheet(link.kind(), "An old link".into(), content, Vec::new())
}
