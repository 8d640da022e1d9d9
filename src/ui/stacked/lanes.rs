//! The race: a lane for each player, in which their stacks climb a rung for each rank.

use leptos::prelude::*;

use super::flights::{blocker_spot, seat_spot, top_spot};
use crate::cards::{ACE, Card, Suit};
use crate::platform::dom;
use crate::rules::Seat;
use crate::rules::stacked::{Stack, State};
use crate::session::stacked::Input;
use crate::ui::art::{self, CardFace, Detail, Icon, PipColumn, SuitShape};
use crate::ui::kit::WhileSome;
use crate::ui::table::Handle;
use crate::words::{stacked as words, t};

#[component]
pub fn Race(handle: Handle<State>) -> impl IntoView {
    let board = handle.peek(|screen| screen.table.view.board);
    let rungs = (ACE..=board.options.goal)
        .rev()
        .step_by(2)
        .map(|rank| view! { <span>{art::rank_label(rank)}</span> });
    view! {
        <section class="race quick-taps" aria-label=t!("stacked-stacks") style:--goal=board.options.goal.to_string()>
            <div class="race-rungs" aria-hidden="true">{rungs.collect_view()}</div>
            {(0..board.seats).map(|seat| view! { <Lane handle seat /> }).collect_view()}
        </section>
    }
}

#[component]
fn Lane(handle: Handle<State>, seat: Seat) -> impl IntoView {
    let lane = handle.part(move |screen| screen.table.lanes[seat].clone());
    let hand_size = Memo::new(move |_| lane.read().hand_size);
    let names = handle.names.read_untracked();
    let label = if names.you == Some(seat) {
        t!("stacked-your-stacks")
    } else {
        t!("stacked-stacks-of", name = names.name(seat))
    };
    let ladder = move |suit: Suit| {
        let value = Memo::new(move |_| {
            lane.read().stacks.iter().find(|(stack, _)| stack.top.suit() == suit).cloned()
        });
        view! { <WhileSome value let:stack><Ladder seat suit stack /></WhileSome> }
    };
    view! {
        <div
            class="lane"
            class:to-move=move || lane.read().is_to_move
            class:winner=move || lane.read().has_won
            class:close=move || lane.read().is_close
            class:target=move || lane.read().is_target
            data-drop=seat_spot(seat)
            style:--stacks=move || lane.read().stacks.len().to_string()
        >
            <h2 class="lane-head" data-spot=seat_spot(seat)>
                <bdi>{names.name(seat)}</bdi>
                <small role="img" aria-label=move || t!("card-count", count = hand_size.get())><Icon name="cards" />{hand_size}</small>
            </h2>
            <div class="lane-stacks" data-empty=t!("stacked-lane-empty")>{Suit::ALL.map(ladder)}</div>
            <button
                type="button"
                class="lane-target"
                aria-label=label
                tabindex=move || if lane.read().is_target { "0" } else { "-1" }
                on:click=move |_| handle.input(Input::TapLane(seat))
            />
        </div>
    }
}

/// A stack, with the cards that it needs next.
#[component]
fn Ladder(seat: Seat, suit: Suit, stack: Memo<(Stack, Vec<Card>)>) -> impl IntoView {
    let is_roomy = dom::matches_media("(min-width: 700px) and (min-height: 600px)");
    let detail = if is_roomy { Detail::Full } else { Detail::Mini };
    let (top, blocker) =
        (Memo::new(move |_| stack.read().0.top), Memo::new(move |_| stack.read().0.blocker()));
    view! {
        <div
            class=format!("ladder {}", art::suit_class(suit))
            class:blocked=move || blocker.read().is_some()
            role="group"
            aria-label=move || words::describe_stack(stack.read().0, stack.get().1)
            style:--height=move || top.get().rank().to_string()
        >
            <div class="ladder-tower">
                <PipColumn suit />
                <span data-spot=top_spot(seat, suit)><CardFace card=top detail /></span>
                <For each=move || blocker.get() key=|card| *card let:card>
                    <span class="blocker" data-spot=blocker_spot(seat, suit)><CardFace card detail /></span>
                </For>
            </div>
            <p class="ladder-needs" aria-hidden="true" data-label=t!("stacked-needs")>
                <For each=move || stack.get().1 key=|card| *card let:card>
                    <span>{art::rank_label(card.rank())} <SuitShape suit /></span>
                </For>
            </p>
        </div>
    }
}
