//! The STACKED! table: what a touch on each part means, and the dialogs that it opens.

use super::log::LogPopup;

use super::{keyboard, narration};
use crate::cards::Card;
use crate::layout::Detail;
use crate::layout::stacked::{Part, PileKind};
use crate::platform::dom;
use crate::rules::stacked::State;
use crate::session::Intent;
use crate::session::stacked::{Input, Question};
use crate::ui::art::CardFace;
use crate::ui::prelude::*;
use crate::ui::table::{Handle, Layer, Touch};

#[component]
pub fn StackedTable(handle: Handle<State>) -> impl IntoView {
    keyboard::listen(handle);
    narration::chime_at_decisions(handle);
    keep_focus_in_hand(handle);
    let (shows_out, shows_log) = (RwSignal::new(false), RwSignal::new(false));
    let on_touch = move |touch| match touch {
        Touch::Tap(Part::Pile { kind: PileKind::Out, .. }) => shows_out.set(true),
        Touch::Tap(Part::Log) => shows_log.set(true),
        Touch::Tap(Part::FastForward { .. }) => handle.act(Intent::ToggleFastForward),
        touch => {
            for input in inputs(touch).into_iter().flatten() {
                handle.input(input);
            }
        }
    };
    let question = handle.part(|screen| screen.table.hand.as_ref()?.question.clone());
    let out = handle.part(|screen| screen.table.view.board.out);
    let face = |card: Card| view! { <CardFace card detail=Detail::Mini /> };

    view! {
        <Layer handle on_touch />
        <IfSome some=question let:question><AreYouSure handle question /></IfSome>
        <LogPopup handle is_open=shows_log />
        <Popup is_open=shows_out title=t!("stacked-out-title")>
            <p>{t!("stacked-out-text")}</p>
            <div class="row out-cards">{move || out.get().iter().map(face).collect_view()}</div>
        </Popup>
    }
}

fn inputs(touch: Touch<Part>) -> [Option<Input>; 2] {
    let input = match touch {
        Touch::Tap(Part::Held(card)) => Input::Tap(card.held),
        Touch::Focus(Part::Held(card)) => Input::Focus(card.held),
        Touch::Lift(Part::Held(card)) => Input::Lift(card.held),
        Touch::Drop(Part::Held(card), under) => {
            let target = |part| match part {
                Part::Lane(seat, _) => Some(Input::TapLane(seat)),
                Part::Pile { kind: PileKind::Discard, .. } | Part::Reach => Some(Input::Discard),
                _ => None,
            };
            // A second finger may have picked another card meanwhile.
            return [Some(Input::Lift(card.held)), under.into_iter().find_map(target)];
        }
        Touch::Tap(Part::LaneButton { seat, .. }) => Input::TapLane(seat),
        Touch::Tap(Part::Draw { .. } | Part::Pile { kind: PileKind::Deck, .. }) => Input::Draw,
        Touch::Tap(Part::Pile { kind: PileKind::Discard, .. }) => Input::TapDiscardPile,
        Touch::Tap(Part::Take(card)) => Input::Take(Some(card)),
        Touch::Tap(Part::Pin { .. }) => Input::TogglePin,
        Touch::Tap(Part::Play(_)) => Input::Play,
        Touch::Tap(Part::Block(seat, card)) => Input::BlockWith(seat, card),
        Touch::Tap(Part::Discard { .. }) => Input::Discard,
        _ => return [None; 2],
    };
    [Some(input), None]
}

/// After a move, the focus goes to the card that the next key would play or discard, and never to one that is a real choice to discard.
fn keep_focus_in_hand(handle: Handle<State>) {
    effect(move || {
        let has_moved = !handle.news.read().is_empty();
        let may_choose = handle.peek(|screen| {
            let has_picked = screen.table.hand.as_ref()?.cards.iter().any(|card| card.is_selected);
            Some(screen.table.view.is_my_turn() && !has_picked)
        });
        let Some(may_choose) = may_choose.filter(|_| has_moved) else { return };
        if dom::focus_is_lost() || (may_choose && dom::find(".hand :focus").is_some()) {
            for selector in
                [".hand .playable", ".hand .spare", ".draw[aria-disabled=false]", ".discard"]
            {
                if dom::focus(selector) {
                    break;
                }
            }
        }
    });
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
