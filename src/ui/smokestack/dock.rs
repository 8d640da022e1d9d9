//! A player's own part of the table: the hand, the calls, and a line that says what to do.

use super::flights::seat_spot;
use super::plate::Plate;
use super::slot::CardSlot;
use crate::platform::time;
use crate::rules::Seat;
use crate::rules::smokestack::{Action, HAND, State};
use crate::session::smokestack::{Call, Input, Row, Says, Spot};
use crate::ui::art::Detail;
use crate::ui::prelude::*;
use crate::ui::table::Handle;
use crate::words::smokestack as words;

#[component]
pub fn Dock(handle: Handle<State>, seat: Seat) -> impl IntoView {
    let says = handle.part(move |screen| {
        let says = screen.table.dock(seat)?.says.as_ref()?;
        Some((
            words::says(says, &screen.table, &handle.names.read()),
            matches!(says, Says::Notice(_)),
        ))
    });
    let row = handle.part(move |screen| screen.table.dock(seat).map(|dock| dock.row));
    let calls = handle.part(move |screen| {
        screen.table.dock(seat).map(|dock| dock.calls.clone()).unwrap_or_default()
    });
    let label = if handle.peek(|screen| screen.table.dock(seat).is_some_and(|dock| dock.is_yours)) {
        t!("your-hand")
    } else {
        t!("smokestack-hand-of", name = handle.names.read_untracked().name(seat))
    };
    let slots = move |spot: fn(Seat, usize) -> Spot, detail| {
        (0..HAND)
            .map(|place| view! { <CardSlot handle spot=spot(seat, place) detail /> })
            .collect_view()
    };
    let is_claimed =
        move || if let Some(Row::PileTools { claimed }) = row.get() { claimed } else { None };
    view! {
        <div class="edge" data-seat=seat data-drop=format!("dock-{seat}")>
            <div class="dock" role="group" aria-label=label>
                <Plate handle seat />
                <p class="advice" class:answer=move || says.read().as_ref().is_some_and(|says| says.1) prop:textContent=move || says.get().map(|says| says.0) />
                <div class="held" data-spot=seat_spot(seat)>{slots(Spot::Hand, Detail::Full)}</div>
                <div class="calls quick-taps">
                    <If when=move || matches!(row.get(), Some(Row::OwnSquare(_)))>{slots(Spot::OwnSquare, Detail::Mini)}</If>
                    <If when=move || matches!(row.get(), Some(Row::PileTools { .. }))>
                        <SortButton handle label=t!("smokestack-by-rank") by_suit=false />
                        <SortButton handle label=t!("smokestack-by-suit") by_suit=true />
                    </If>
                    <If when=move || is_claimed().is_some()>
                        <Button
                            label=t!("smokestack-my-pick")
                            pressed=Signal::derive(move || is_claimed() == Some(true))
                            on_press=move || handle.input(Input::ClaimPile(seat))
                        />
                    </If>
                    <Each each=move || calls.get() key=|call| std::mem::discriminant(&call.action) let:call>
                        <CallButton handle seat action=call.action calls />
                    </Each>
                </div>
            </div>
        </div>
    }
}

#[component]
fn CallButton(
    handle: Handle<State>,
    seat: Seat,
    action: Action,
    calls: Memo<Vec<Call>>,
) -> impl IntoView {
    let (label, icon) = match action {
        Action::Call => (t!("smokestack-call-button"), "shout"),
        Action::Sweep => (t!("smokestack-sweep-button"), "sweep"),
        Action::Replenish => (t!("smokestack-replenish-button"), "replenish"),
        Action::MadGrab => (t!("smokestack-mad-grab-button"), "cards"),
        _ => (t!("smokestack-pass-button"), "next"),
    };
    let is = move |mark: fn(&Call) -> bool| {
        calls.read().iter().any(|call| call.action == action && mark(call))
    };
    let off = Signal::derive(move || !is(|call| call.is_allowed));
    // Round a tabletop a rival's move can bring the buttons back in place of cards.
    let since = handle.peek(|screen| screen.table.is_tabletop).then(time::now);
    view! {
        <span data-since=since class:urged=move || is(|call| call.is_urged)>
            <Button label icon off on_press=move || handle.input(Input::Press(seat, action)) />
        </span>
    }
}

#[component]
fn SortButton(handle: Handle<State>, label: String, by_suit: bool) -> impl IntoView {
    let pressed = handle.part(move |screen| screen.table.by_suit == by_suit);
    view! { <Button label pressed=Signal::from(pressed) on_press=move || handle.input(Input::SortBySuit(by_suit)) /> }
}
