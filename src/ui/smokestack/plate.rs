//! A seat's name plate, with the word that shows over it for a moment.

use leptos::either::Either;
use leptos::prelude::*;

use super::flights::{points_spot, seat_spot};
use crate::cards::Card;
use crate::rules::Seat;
use crate::rules::smokestack::{Event, State};
use crate::session::News;
use crate::ui::art::{CardBack, CardFace, Detail, Icon};
use crate::ui::table::Handle;
use crate::words::t;

/// The name, the points, a brick for each set, and whether the seat has voted or has the turn.
#[component]
pub fn Plate(
    handle: Handle<State>,
    seat: Seat,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let plate = handle.part(move |screen| screen.table.plates[seat]);
    let status = move || match plate.get() {
        plate if plate.has_voted => t!("smokestack-plate-voted", count = plate.sets),
        plate => t!("smokestack-plate", count = plate.sets),
    };
    let sign = latest(handle, move |news| sign(news, seat));
    view! {
        <div
            class="plate"
            class:to-move=move || plate.get().is_to_move
            class:voted=move || plate.get().has_voted
            class:locked=move || plate.get().is_locked
        >
            <bdi>{handle.names.read_untracked().name(seat)}</bdi>
            <b class="points" data-spot=points_spot(seat)>{move || plate.get().points}</b>
            <span class="unseen">" " {status}</span>
            <span class="bricks" style:--sets=move || plate.get().sets.to_string() />
            {children.map(|children| children())}
            <span class="vote"><Icon name="replenish" /></span>
            <span class="sign" aria-hidden="true">
                <For each=move || sign.get() key=|sign| sign.0 let:sign><b class=sign.1.0>{sign.1.1}</b></For>
            </span>
        </div>
    }
}

/// The `index`th of `count` rivals, clockwise from the player's left.
#[component]
pub fn Rival(handle: Handle<State>, seat: Seat, index: usize, count: usize) -> impl IntoView {
    let cards = handle.part(move |screen| {
        let fan =
            screen.table.rivals.iter().filter(|rival| rival.0 == seat).flat_map(|rival| &rival.1);
        fan.copied().enumerate().collect::<Vec<_>>()
    });
    let picture = |(_, card): (usize, Option<Card>)| match card {
        Some(card) => Either::Left(view! { <CardFace card detail=Detail::Mini /> }),
        None => Either::Right(view! { <CardBack /> }),
    };
    view! {
        <Plate handle seat attr:style=format!("--index:{index};--count:{count}")>
            <span class="fan" data-spot=seat_spot(seat)><For each=move || cards.get() key=|card| *card children=picture /></span>
        </Plate>
    }
}

/// The last thing that `find` found in the news, with a serial number, so that each new one plays its animation.
pub fn latest<T: Clone + Send + Sync + 'static>(
    handle: Handle<State>,
    find: impl Fn(&News<State>) -> Option<T> + 'static,
) -> ReadSignal<Option<(usize, T)>> {
    let (latest, set_latest) = signal(None);
    Effect::new(move |before: Option<usize>| {
        let found = handle.news.read().iter().rev().find_map(&find);
        // What is there at first happened before this was shown.
        before.zip(found).inspect(|found| set_latest.set(Some(found.clone())));
        before.map_or(0, |serial| serial + 1)
    });
    latest
}

/// The class and the word of the sign over a seat.
fn sign(news: &News<State>, over: Seat) -> Option<(&'static str, String)> {
    let events = match news {
        News::TooLate(miss) if miss.seat == over => return Some(("late", t!("sign-too-late"))),
        News::Moved(events) => events,
        _ => return None,
    };
    events.iter().find_map(|&event| match event {
        Event::Scored { set, .. } if set.seat == over => {
            Some(("scores", format!("+{}", set.kind.points())))
        }
        Event::LockedOut { seat } if seat == over => Some(("late", t!("sign-no-set"))),
        Event::Swept { seat } if seat == over => Some(("", t!("sign-sweep"))),
        Event::MadGrab { caller } if caller == Some(over) => Some(("", t!("sign-grab"))),
        Event::Passed { seat } if seat == over => Some(("", t!("sign-pass"))),
        _ => None,
    })
}
