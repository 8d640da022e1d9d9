//! The player's own seat: the prompt, the hand and the buttons.

use leptos::html;

use super::flights::hand_spot;
use crate::cards::Card;
use crate::platform::dom;
use crate::rules::stacked::State;
use crate::session::Intent;
use crate::session::stacked::{Hand, HandCard, Held, Input, Play, Question, Says};
use crate::ui::art::{Detail, rank_label};
use crate::ui::prelude::*;
use crate::ui::table::{CardButton, Gesture, Handle};
use crate::words::game::Names;
use crate::words::stacked as words;

/// A fan with more places than this needs two rows on a phone: the hand, and under it the draw.
const ONE_ROW: usize = 12;

#[component]
pub fn OwnSeat(handle: Handle<State>, hand: Memo<Hand>) -> impl IntoView {
    let says = handle.part(move |screen| {
        let says = screen.table.hand.as_ref().map(|hand| &hand.says);
        says.map(|says| words::says(says, &screen.table, &handle.names.read()))
    });
    let cards = NodeRef::<html::Div>::new();
    // The focus goes to the card that the next key would play or discard.
    effect(move || {
        let has_moved = !handle.news.read().is_empty();
        let is_in_hand =
            cards.get_untracked().is_some_and(|cards| cards.matches(":focus-within") == Ok(true));
        let is_my_move = handle.peek(|screen| screen.table.view.is_my_turn());
        let has_picked = hand.read_untracked().cards.iter().any(|card| card.is_selected);
        if has_moved && (dom::focus_is_lost() || (is_in_hand && is_my_move && !has_picked)) {
            _ = [".hand .playable", ".hand .spare", ".hand button", ".actions button"]
                .into_iter()
                .any(dom::focus);
        }
    });
    let is_pinned = Signal::derive(move || hand.read().is_selection_pinned);
    let held = move || hand.read().cards.iter().map(|card| card.held).collect::<Vec<_>>();
    let places = memo(move || hand.read().places);
    let first_row = handle.peek(|it| ONE_ROW.min(it.table.view.board.options.hand.into()));
    let question = memo(move || hand.read().question.clone());
    view! {
        <div class="prompt" class:message=move || matches!(hand.read().says, Says::Notice(_))>
            <p prop:textContent=says />
            <Button label=t!("stacked-pin") icon="pin" class="quiet icon-only" pressed=is_pinned on_press=move || handle.input(Input::TogglePin) />
        </div>
        <div
            node_ref=cards
            class="hand"
            class:large=move || { places.get() > ONE_ROW }
            role="group"
            aria-label=t!("your-hand")
            style=move || format!("--places:{};--first-row:{first_row}", places.get())
        >
            <Each each=held key=|held| *held let:held><HeldCard handle hand held /></Each>
        </div>
        <Actions handle hand />
        <IfSome some=question let:question><AreYouSure handle question /></IfSome>
    }
}

#[component]
fn HeldCard(handle: Handle<State>, hand: Memo<Hand>, held: Held) -> impl IntoView {
    let marks = memo(move || hand.read().cards.iter().find(|card| card.held == held).copied());
    let list = move |words: fn() -> [String; 4]| {
        let on = |card: HandCard| [card.is_playable, card.is_spare, card.is_pinned, card.is_new];
        let words = marks.get().map(on).unwrap_or_default().into_iter().zip(words());
        words.filter_map(|(is_on, word)| is_on.then_some(word)).collect::<Vec<_>>().join(" ")
    };
    let class = move || list(|| ["playable", "spare", "pinned", "new"].map(String::from));
    let note = move || {
        list(|| {
            [
                t!("stacked-mark-playable"),
                t!("stacked-mark-spare"),
                t!("stacked-mark-pinned"),
                t!("stacked-mark-new"),
            ]
        })
    };
    let on_gesture = move |gesture| match gesture {
        Gesture::Tap => handle.input(Input::Tap(held)),
        Gesture::Lift => handle.input(Input::Lift(held)),
        Gesture::Drop(target) => {
            // A second finger may have picked another card meanwhile.
            handle.input(Input::Lift(held));
            let target = target.unwrap_or_default();
            let lane = target.strip_prefix("seat:").and_then(|seat| seat.parse().ok());
            let input =
                lane.map(Input::TapLane).or((target == "discard").then_some(Input::Discard));
            if let Some(input) = input {
                handle.input(input);
            }
        }
    };
    let selected = Signal::derive(move || marks.get().is_some_and(|card| card.is_selected));
    view! {
        <div class="hand-place" data-spot=hand_spot(held) style:--place=move || marks.get().map(|card| card.place.to_string())>
            <CardButton card=held.0 detail=Detail::Fanned selected class note on_gesture on:focus=move |_| handle.input(Input::Focus(held)) />
        </div>
    }
}

fn play_label(play: Option<&Play>, names: &Names) -> String {
    let rank = |card: Card| rank_label(card.rank());
    match play {
        Some(&Play::Block(seat, _)) => t!("stacked-block-button", name = names.name(seat)),
        Some(Play::Build(run)) if run.restarts() => t!("stacked-restart-button"),
        Some(Play::Build(run)) if run.first != run.last => {
            t!("stacked-play-run", first = rank(run.first), last = rank(run.last))
        }
        _ => t!("stacked-play-button"),
    }
}

/// Four buttons that never trade places.
#[component]
fn Actions(handle: Handle<State>, hand: Memo<Hand>) -> impl IntoView {
    let off = |is_lit: fn(&Hand) -> bool| Signal::derive(move || !hand.with(is_lit));
    let press = move |input| move || handle.input(input);
    let play = memo(move || play_label(hand.read().play.as_ref(), &handle.names.read()));
    let discard = memo(move || match hand.read().suggested {
        0 | 1 => t!("stacked-discard-button"),
        count => t!("stacked-discard-several", count = count),
    });
    view! {
        <div class="actions quick-taps" class:idle=move || hand.read().suggested != 0>
            <Button
                label=t!("stacked-fast-forward")
                icon="forward"
                class="fast-forward"
                pressed=Signal::derive(move || hand.read().fast_forward)
                on_press=move || handle.act(Intent::ToggleFastForward)
            />
            <Button label=t!("stacked-draw-button") class="primary" off=off(|hand| hand.can_draw) on_press=press(Input::Draw) />
            <Button label=move || play.get() class="primary play" off=off(|hand| hand.play.is_some()) on_press=press(Input::Play) />
            <Button label=move || discard.get() class="primary" off=off(|hand| hand.can_discard) on_press=press(Input::Discard) />
        </div>
    }
}

#[component]
fn AreYouSure(handle: Handle<State>, question: Question) -> impl IntoView {
    let (text, yes) = match question {
        Question::Kill(top, _) => (t!("stacked-sure-kill", card = top), t!("stacked-kill-it")),
        Question::DiscardPlayable(card) => {
            (t!("stacked-sure-discard", card = card), t!("stacked-discard-it"))
        }
    };
    let on_answer = move |yes| handle.input(Input::Answer(yes));
    view! { <Confirm title=t!("stacked-sure") text yes no=t!("stacked-keep-it") on_answer /> }
}
