//! A seat's plate, with the word that shows over it for a moment.

use leptos::either::Either;

use super::flights::{points_spot, seat_spot};
use crate::cards::Card;
use crate::rules::Seat;
use crate::rules::smokestack::{Event, State};
use crate::session::News;
use crate::ui::art::{CardBack, CardFace, CardPicture, Detail, Icon, Portrait, player_class};
use crate::ui::prelude::*;
use crate::ui::table::Handle;

/// The face and the name, a chimney as tall as the points, and whether the seat has voted or has the turn.
#[component]
pub fn Plate(
    handle: Handle<State>,
    seat: Seat,
    /// The name by which cards fly to the face.
    #[prop(optional)]
    face_spot: Option<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let plate = handle.part(move |screen| screen.table.plates[seat]);
    let (points, portrait) = (memo(move || plate.get().points), handle.shell.portrait(seat));
    let status = memo(move || (plate.get().sets, plate.get().has_voted));
    let status = move || match status.get() {
        (count, true) => t!("smokestack-plate-voted", points = points.get(), count = count),
        (count, false) => t!("smokestack-plate", points = points.get(), count = count),
    };
    let sign = latest(handle, move |news| sign(news, seat));
    view! {
        <div
            class=format!("plate {}", player_class(portrait))
            translate="no"
            class:to-move=move || plate.get().is_to_move
            class:leads=move || plate.get().leads
            class:voted=move || plate.get().has_voted
            class:locked=move || plate.get().is_locked
        >
            <Portrait number=portrait mood=memo(move || plate.get().mood) attr:data-spot=face_spot />
            <Icon name="crown" />
            <bdi>{handle.names.read_untracked().name(seat)}</bdi>
            <span class="plate-chimney" data-spot=points_spot(seat)>
                <span class="brickwork" style:--points=move || points.get().to_string() />
                <b class="points">{points}</b>
            </span>
            <span class="unseen">" " {status}</span>
            {children.map(|children| children())}
            <span class="vote"><Icon name="replenish" /></span>
            <span class="sign" aria-hidden="true">
                <Each each=move || sign.get() key=|sign| sign.0 let:sign><b class=sign.1.0>{sign.1.1}</b></Each>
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
    let took = handle.part(move |screen| screen.table.plates[seat].took);
    view! {
        <Plate handle seat face_spot=seat_spot(seat) attr:style=format!("--index:{index};--count:{count}")>
            <span class="fan"><Each each=move || cards.get() key=|card| *card children=picture /></span>
            <Each each=move || took.get() key=|card| *card let:card>
                <span class="took"><CardPicture card detail=Detail::Mini /></span>
            </Each>
        </Plate>
    }
}

/// The last thing that `find` found in the news, with a serial number, so that each new one plays its animation.
pub fn latest<T: Clone + Send + Sync + 'static>(
    handle: Handle<State>,
    find: impl Fn(&News<State>) -> Option<T> + 'static,
) -> ReadSignal<Option<(usize, T)>> {
    let (latest, set_latest) = signal(None);
    let mut serial = 0;
    after_change(
        move || handle.news.read().iter().rev().find_map(&find),
        move |found| {
            if let Some(found) = found {
                serial += 1;
                set_latest.set(Some((serial, found)));
            }
        },
    );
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
        Event::LockedOut { seat } if seat == over => Some(("late", t!("sign-no-set"))),
        Event::Swept { seat } if seat == over => Some(("", t!("sign-sweep"))),
        Event::MadGrab { caller } if caller == Some(over) => Some(("", t!("sign-grab"))),
        Event::Passed { seat } if seat == over => Some(("", t!("sign-pass"))),
        _ => None,
    })
}
