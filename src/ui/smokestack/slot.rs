//! One place for a card, with the marks that help a player.

use leptos::either::EitherOf3;

use super::flights::spot_name;
use crate::cards::Card;
use crate::rules::smokestack::{HAND, State};
use crate::session::smokestack::{CardMarks, Input, Slot, Spot, Table, Target};
use crate::ui::art::{CardBack, CardFace, Detail};
use crate::ui::prelude::*;
use crate::ui::table::{CardButton, Gesture, Handle};

#[component]
pub fn CardSlot(handle: Handle<State>, spot: Spot, detail: Detail) -> impl IntoView {
    let slot = handle.part(move |screen| screen.table.slot(spot));
    let button =
        memo(
            move || {
                if let Slot::Button(card, marks) = slot.get() { Some((card, marks)) } else { None }
            },
        );
    let picture = move || match slot.get() {
        Slot::Picture(card) => EitherOf3::A(view! { <CardFace card detail /> }),
        Slot::Covered => EitherOf3::B(view! { <CardBack /> }),
        _ => EitherOf3::C(()),
    };
    view! {
        <WhileSome value=button let:button><SlotButton handle spot button detail /></WhileSome>
        <If when=move || button.read().is_none()><span class="slot" data-spot=spot_name(spot)>{picture}</span></If>
    }
}

#[component]
fn SlotButton(
    handle: Handle<State>,
    spot: Spot,
    button: Memo<(Card, CardMarks)>,
    detail: Detail,
) -> impl IntoView {
    let marks = move || button.get().1;
    let class = move || {
        let CardMarks { is_pointed, completes, is_partner, .. } = marks();
        let mark = if is_pointed {
            "pointed"
        } else if completes {
            "completes"
        } else {
            ""
        };
        format!("{mark} {}", if is_partner { "partner" } else { "" })
    };
    let on_gesture = move |gesture| {
        handle.input(match gesture {
            Gesture::Tap => Input::Tap(spot),
            Gesture::Lift => Input::Lift(spot),
            Gesture::Drop(name) => {
                Input::Drop(spot, name.and_then(|name| handle.peek(|it| target(&name, &it.table))))
            }
        });
    };
    view! {
        <CardButton
            card=Signal::derive(move || button.get().0)
            spot=spot_name(spot)
            selected=Signal::derive(move || marks().is_picked)
            on_gesture
            class
            note=move || if marks().completes { t!("smokestack-makes-a-set") } else { String::new() }
            detail
            attr:data-key=move || super::keyboard::key_of(spot)
        />
    }
}

/// What the element with this `data-drop` is.
fn target(name: &str, table: &Table) -> Option<Target> {
    let mut seats = table.docks.iter().map(|dock| dock.seat);
    let hands = seats.clone().flat_map(|seat| (0..HAND).map(move |place| Spot::Hand(seat, place)));
    let spot = hands.chain((0..HAND).map(Spot::Square)).find(|&spot| spot_name(spot) == name);
    spot.map(Target::Spot)
        .or_else(|| seats.find(|seat| name == format!("dock-{seat}")).map(Target::Dock))
}
