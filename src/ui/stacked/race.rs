//! The race: a lane for each player, in which their stacks climb thirteen rungs.

use leptos::prelude::*;

use super::Controls;
use crate::cards::{Card, Suit};
use crate::platform::dom;
use crate::rules::Seat;
use crate::rules::stacked::{Move, Stack, State};
use crate::table::counted;
use crate::table::stacked::runs::run_to;
use crate::table::stacked::story::{describe_seat, describe_stack};
use crate::ui::art::{self, Detail};
use crate::ui::kit::{Keyed, When, classes};
use crate::ui::stage::Sitting;

/// From this height a stack is shown as close to winning.
const CLOSE: u8 = 10;

pub fn seat_spot(seat: Seat) -> String {
    format!("seat:{seat}")
}

pub fn top_spot(seat: Seat, suit: Suit) -> String {
    format!("top:{seat}:{suit}")
}

pub fn blocker_spot(seat: Seat, suit: Suit) -> String {
    format!("blocker:{seat}:{suit}")
}

pub fn race(controls: Controls, covered: Signal<bool>) -> AnyView {
    let seats = controls.sitting.view.get_untracked().board.seats;
    view! {
        <section class="race quick-taps" aria-label="Stacks">
            <div class="race-rungs" aria-hidden="true">
                {["K", "J", "9", "7", "5", "3", "A"].map(|rank| view! { <span>{rank}</span> }).into_iter().collect_view()}
            </div>
            {(0..seats).map(|seat| lane(controls, seat, covered)).collect_view()}
        </section>
    }
    .into_any()
}

fn lane(controls: Controls, seat: Seat, covered: Signal<bool>) -> AnyView {
    let sitting = controls.sitting;
    let stacks = Memo::new(move |_| controls.view().board.stacks[seat]);
    let board = move || sitting.later(|| controls.view().board);
    let is_target = Signal::derive(move || {
        let (view, selected) = sitting.later(|| (controls.view(), controls.selected()));
        selected.is_some_and(|held| match seat == view.seat {
            true => run_to(&view, held.0).is_ok(),
            false => view.check(Move::Block(seat, held.0)).is_ok(),
        })
    });
    let class = move || {
        let board = board();
        let flags = [
            (true, "lane"),
            (board.turn == seat && board.winners().is_empty(), "to-move"),
            (board.winners().contains(seat), "winner"),
            (board.stacks[seat].tallest() >= CLOSE, "close"),
            (is_target.get(), "target"),
        ];
        classes(&flags)
    };
    let summary = move || sitting.tell(|cast| describe_seat(&controls.view().board, seat, cast));
    let tap = move |_| match controls.selected() {
        Some(_) if !covered.get() => controls.put_on(seat),
        _ => controls.say(summary()),
    };
    let target_name = move || match sitting.you.get() == Some(seat) {
        true => "Your stacks".into(),
        false => format!("Stacks of {}", sitting.name(seat)),
    };
    let hand_size = move || board().hand_sizes[seat];
    let suits = Signal::derive(move || {
        stacks.get().iter().map(|stack| stack.top.suit() as usize).collect()
    });
    let each = move |suit: usize| {
        let suit = Suit::ALL[suit];
        // A stack that an undo has taken away is drawn as an Ace until its view goes too.
        let gone = Stack { top: Card::new(1, suit), blocked: false };
        ladder(
            sitting,
            seat,
            suit,
            Signal::derive(move || stacks.get().of_suit(suit).unwrap_or(gone)),
        )
    };
    view! {
        <div class=class data-drop=seat_spot(seat) style:--stacks=move || stacks.get().iter().count().to_string()>
            <h2 class="lane-head" data-spot=seat_spot(seat)>
                <bdi>{move || sitting.name(seat)}</bdi>
                <small role="img" aria-label=move || counted(hand_size(), "card")>
                    {art::icon("cards")}
                    {move || hand_size().to_string()}
                </small>
            </h2>
            <div class="lane-stacks">
                <Keyed keys=suits each />
            </div>
            <button
                type="button"
                class="lane-target"
                aria-label=target_name
                tabindex=move || if is_target.get() { "0" } else { "-1" }
                on:click=tap
            />
        </div>
    }
    .into_any()
}

fn ladder(sitting: Sitting<State>, seat: Seat, suit: Suit, stack: Signal<Stack>) -> AnyView {
    let roomy = dom::matches_media("(min-width: 700px) and (min-height: 600px)");
    let detail = if roomy { Detail::Full } else { Detail::Mini };
    let need =
        |card: Card| view! { <span>{art::rank_label(card.rank())} {art::suit(card.suit())}</span> };
    let in_words = Memo::new(move |_| sitting.later(|| stack.get()));
    view! {
        <div
            class=format!("ladder {}", art::suit_class(suit))
            class:blocked=move || stack.get().blocked
            role="group"
            aria-label=move || describe_stack(in_words.get())
            style:--height=move || stack.get().height().to_string()
        >
            <div class="ladder-tower">
                {art::pip_column(suit)}
                <span data-spot=top_spot(seat, suit)>{move || art::card(stack.get().top, detail)}</span>
                <When is=Signal::derive(move || stack.get().blocked)>
                    <span class="blocker" data-spot=blocker_spot(seat, suit)>
                        {move || stack.get().blocker().map(|blocker| art::card(blocker, detail))}
                    </span>
                </When>
            </div>
            <p class="ladder-needs" aria-hidden="true">{move || { let it = in_words.get(); (it.height() + 1..=13.min(it.height() + 1 + u8::from(it.blocked))).map(move |rank| crate::cards::Card::new(rank, suit)) }.map(need).collect_view()}</p>
        </div>
    }
    .into_any()
}
