//! The deck, the discard pile with the discards that are within reach, and the cards out of play.

use leptos::either::Either;

use super::log::LogButton;
use crate::cards::Card;
use crate::rules::stacked::State;
use crate::session::stacked::{self, Input};
use crate::ui::art::{CardBack, CardFace, CardPicture, Detail};
use crate::ui::prelude::*;
use crate::ui::table::Handle;

#[component]
pub fn Piles(handle: Handle<State>) -> impl IntoView {
    let shows_out = RwSignal::new(false);
    let (deck, discard) =
        (handle.part(|screen| screen.table.deck), handle.part(|screen| screen.table.discard));
    let (out, out_cards) =
        (handle.part(|screen| screen.table.out), handle.part(|screen| screen.table.view.board.out));
    let has_reach = handle.peek(|screen| screen.table.view.board.options.reach > 1);
    let face = |card: Card| view! { <CardFace card detail=Detail::Mini /> };
    view! {
        <section class="piles quick-taps" aria-label=t!("stacked-piles")>
            <Pile spot="deck" title=t!("stacked-deck") pile=deck on_tap=move || handle.input(Input::Draw) />
            <Pile spot="discard" title=t!("stacked-discards") pile=discard on_tap=move || handle.input(Input::TapDiscardPile) />
            {has_reach.then(|| view! { <WithinReach handle /> })}
            <Pile spot="out" title=t!("stacked-out") pile=out on_tap=move || shows_out.set(true) />
            <LogButton handle />
        </section>
        <Popup is_open=shows_out title=t!("stacked-out-title")>
            <p>{t!("stacked-out-text")}</p>
            <div class="row out-cards">{move || out_cards.get().iter().map(face).collect_view()}</div>
        </Popup>
    }
}

#[component]
fn Pile(
    spot: &'static str,
    title: String,
    pile: Memo<stacked::Pile>,
    #[prop(into)] on_tap: Callback<()>,
) -> impl IntoView {
    let name = title.clone();
    let name = move || match pile.get() {
        stacked::Pile { size, top: Some(card), .. } => {
            t!("stacked-pile-face-up", pile = &name, count = size, card = card)
        }
        stacked::Pile { size, .. } => t!("stacked-pile", pile = &name, count = size),
    };
    // Keyed by height in the pile, so that the card which is covered stays as it is.
    let cards = move || {
        let stacked::Pile { size, top, under, .. } = pile.get();
        let top = (size > 0).then_some((top.map(|_| size), top));
        top.into_iter().chain(under.map(|card| (Some(size - 1), Some(card)))).collect::<Vec<_>>()
    };
    let picture = |(_, face): (Option<usize>, Option<Card>)| match face {
        Some(card) => Either::Left(view! { <CardPicture card detail=Detail::Mini /> }),
        None => Either::Right(view! { <CardBack /> }),
    };
    view! {
        <div class="pile" data-drop=spot>
            <button
                type="button"
                class:lit=move || pile.get().is_lit
                class:thick=move || { pile.get().size > 1 }
                aria-label=name
                on:click=move |_| on_tap.run(())
            >
                <span class="pile-cards" data-spot=spot>
                    <Each each=cards key=|card| *card children=picture />
                </span>
            </button>
            <p aria-hidden="true">{title} " " <b translate="no">{move || pile.get().size}</b></p>
        </div>
    }
}

/// Uppermost first. Those that may be taken are buttons.
#[component]
fn WithinReach(handle: Handle<State>) -> impl IntoView {
    let cards =
        handle.part(|screen| Vec::from_iter(screen.table.within_reach.iter().copied().enumerate()));
    let each = move |(_, (card, may_take)): (usize, (Card, bool))| {
        let face = view! { <CardFace card detail=Detail::Mini /> };
        if !may_take {
            return Either::Right(face);
        }
        let take = move |_| handle.input(Input::Take(Some(card)));
        Either::Left(
            view! { <button type="button" aria-label=t!("stacked-take-card", card = card) on:click=take>{face}</button> },
        )
    };
    view! {
        <div class="reach" role="group" tabindex="0" aria-label=t!("stacked-within-reach")>
            <Each each=move || cards.get() key=|card| *card children=each />
        </div>
    }
}
