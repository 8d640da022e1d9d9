//! A player's track from the Ace to the finish. The active stack runs along it, and blocked ones lie on it as tokens.

use super::flights::{blocker_spot, top_spot};
use crate::cards::{ACE, Card, Rank, Suit};
use crate::rules::Seat;
use crate::session::stacked::LaidStack;
use crate::ui::art::{CardFace, Detail, Glyph, rank_label};
use crate::ui::prelude::*;
use crate::words::stacked as words;

#[component]
pub fn Track(seat: Seat, goal: Rank, stacks: Memo<Vec<LaidStack>>) -> impl IntoView {
    let printed =
        |rank: Rank| view! { <i style:--rank=rank.to_string() data-rank=rank_label(rank) /> };
    let of_suit = move |suit: Suit| {
        let value =
            memo(move || stacks.read().iter().find(|laid| laid.stack.top.suit() == suit).cloned());
        view! { <WhileSome value let:laid><Stack seat suit laid /></WhileSome> }
    };
    view! {
        <div class="track">
            <div class="track-ranks" aria-hidden="true">{(ACE..=goal).map(printed).collect_view()}</div>
            <If when=move || stacks.read().is_empty()><p class="unseen">{t!("stacked-lane-empty")}</p></If>
            {Suit::ALL.map(of_suit)}
        </div>
    }
}

#[component]
fn Stack(seat: Seat, suit: Suit, laid: Memo<LaidStack>) -> impl IntoView {
    let top = memo(move || laid.read().stack.top);
    let blocker = memo(move || laid.read().stack.blocker());
    let beneath = move || {
        let ranks = (ACE..top.get().rank()).filter(move |_| blocker.read().is_none());
        ranks.map(move |rank| Card::new(rank, suit)).collect::<Vec<_>>()
    };
    let next = move || laid.read().needs.first().copied().filter(|_| blocker.read().is_none());
    let glyph = |class: &'static str| move |card: Card| view! { <span class=class style:--rank=card.rank().to_string()><Glyph card /></span> };
    view! {
        <div
            class="stack"
            class:blocked=move || blocker.read().is_some()
            role="group"
            aria-label=move || words::describe_stack(laid.read().stack, laid.get().needs)
            style:--place=move || laid.read().token_place.unwrap_or_default().to_string()
        >
            <Each each=beneath key=|card| *card children=glyph("stack-edge") />
            <Each each=next key=|card| *card children=glyph("stack-needs") />
            <span class="stack-top" data-spot=top_spot(seat, suit) style:--rank=move || top.get().rank().to_string()>
                <CardFace card=top detail=Detail::Mini />
            </span>
            <Each each=move || blocker.get() key=|card| *card let:card>
                <span class="blocker" data-spot=blocker_spot(seat, suit)><CardFace card detail=Detail::Mini /></span>
            </Each>
        </div>
    }
}
