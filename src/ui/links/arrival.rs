//! A turn link arriving, and how it stands to the saved game.

use super::join::Join;
use super::sheet::Sheet;
use crate::platform::random;
use crate::record::link::Kind;
use crate::record::{AnyRecord, Arrival, either};
use crate::store::Error;
use crate::ui::prelude::*;
use crate::ui::{launch, saves};

#[component]
pub fn TurnArrives(link: AnyRecord) -> impl IntoView {
    let id = link.about().id;
    let loaded = saves::keep_reading(move || saves::load(id));
    let show = move |saved: Result<AnyRecord, Error>| match saved {
        Ok(saved) if saved.about().own_seat.is_some() => take_up(saved, link.clone()),
        Ok(_) | Err(Error::Missing) => view! { <Join link=link.clone() /> }.into_any(),
        Err(cause) => {
            view! { <DeadEnd title=t!("turn-stuck-title") reason=cause.to_string() /> }.into_any()
        }
    };
    move || loaded.get().map(&show)
}

/// With a mailbox any link is a way back to the game. Without one nothing could settle a fork, so it is refused.
fn take_up(mut game: AnyRecord, link: AnyRecord) -> AnyView {
    let arrival = game.take_up(&link);
    let cause = match arrival {
        Arrival::Old => Some(t!("turn-old")),
        Arrival::Forked => Some(t!("turn-forked")),
        Arrival::Same | Arrival::Later | Arrival::Begins => None,
    };
    if let Some(cause) = cause.filter(|_| game.about().mailbox.is_none()) {
        return view! { <OldLink link cause /> }.into_any();
    }
    either!(&game, game => match arrival {
        Arrival::Begins => saves::begin_stretch(game),
        _ => saves::save(game),
    });
    view! { <Redirect to=Route::Game(game.about().id) /> }.into_any()
}

#[component]
fn OldLink(link: AnyRecord, cause: String) -> impl IntoView {
    // As a game of its own it cannot overwrite the saved one, here or on a friend's device.
    let (saved, mut copy) = (Route::Game(link.about().id), link);
    copy.about_mut().id = random::number();
    launch::handover().write_value().copy = copy.about().id;
    let to = Route::Link(either!(&copy, copy => copy.to_link(Kind::Turn)));
    view! {
        <Sheet kind=copy.kind() heading=t!("turn-old-title")>
            <p>{cause}</p>
            <LinkButton label=t!("turn-go-to-saved") to=saved class="primary" />
            <LinkButton label=t!("turn-play-copy") to />
        </Sheet>
    }
}
