//! The race: a lane for each player, with their face, their last turn and their track.

use super::flights::seat_spot;
use super::track::Track;
use crate::cards::Card;
use crate::rules::Seat;
use crate::rules::stacked::{Event, State};
use crate::session::stacked::{Input, log, recent};
use crate::ui::art::{Glyph, Icon, Portrait, player_class};
use crate::ui::prelude::*;
use crate::ui::table::Handle;
use crate::words::stacked as words;

#[component]
pub fn Race(handle: Handle<State>) -> impl IntoView {
    let board = handle.peek(|screen| screen.table.view.board);
    view! {
        <section class="race quick-taps" translate="no" aria-label=t!("stacked-stacks") style:--goal=board.options.goal.to_string()>
            {(0..board.seats).map(|seat| view! { <Lane handle seat /> }).collect_view()}
        </section>
    }
}

#[component]
fn Lane(handle: Handle<State>, seat: Seat) -> impl IntoView {
    let lane = handle.part(move |screen| screen.table.lanes[seat].clone());
    let hand_size = memo(move || lane.read().hand_size);
    let is_own = handle.part(move |screen| {
        screen.common.you.or(screen.table.hand.as_ref().map(|_| screen.table.view.seat))
            == Some(seat)
    });
    let (names, portrait) = (handle.names.read_untracked(), handle.shell.portrait(seat));
    let label = if names.you == Some(seat) {
        t!("stacked-your-stacks")
    } else {
        t!("stacked-stacks-of", name = names.name(seat))
    };
    // Play goes down the lanes, and ends at the player's own, next to their hand.
    let row = names.you.map_or(seat, |you| (seat + names.len() - you - 1) % names.len());
    view! {
        <div
            class=format!("lane {}", player_class(portrait))
            class:own=is_own
            class:to-move=move || lane.read().is_to_move
            class:leads=move || lane.read().leads
            class:winner=move || lane.read().has_won
            class:close=move || lane.read().is_close
            class:target=move || lane.read().is_target
            data-drop=seat_spot(seat)
            style:order=row.to_string()
        >
            <span class="lane-face" aria-hidden="true" data-spot=seat_spot(seat) data-key=seat + 1>
                <Portrait number=portrait mood=handle.part(move |screen| recent::mood(screen, seat)) />
                <Icon name="crown" />
            </span>
            <div class="lane-head">
                <h2>
                    <bdi>{names.name(seat)}</bdi>
                    <small role="img" aria-label=move || t!("card-count", count = hand_size.get())><Icon name="cards" />{hand_size}</small>
                </h2>
                {(names.you == Some(seat)).then(|| view! { <Meanwhile handle /> })}
                <LastTurn handle seat />
            </div>
            <Track seat goal=handle.peek(|screen| screen.table.view.board.options.goal) stacks=memo(move || lane.read().stacks.clone()) />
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

/// How far fast-forward has come.
#[component]
fn Meanwhile(handle: Handle<State>) -> impl IntoView {
    let turns = handle.part(|screen| Some(log::turns(screen.meanwhile.as_ref()?).count()));
    view! { <IfSome some=turns let:count><p class="meanwhile">{t!("stacked-meanwhile", count = count)}</p></IfSome> }
}

/// A sign and a card for each thing that the player did. A screen reader gets the sentence.
#[component]
fn LastTurn(handle: Handle<State>, seat: Seat) -> impl IntoView {
    let turn = handle.part(move |screen| recent::last_turn(screen, seat));
    let sentence = move || {
        let turn = turn.read();
        (!turn.is_empty()).then(|| words::turn(&turn, &handle.names.read_untracked()))
    };
    view! {
        <p class="last-turn" role="img" aria-label=sentence hidden=move || turn.read().is_empty()>
            <Each each=move || deeds(&turn.read()) key=|deed| *deed let:deed>
                {deed.icon.map(|name| view! { <Icon name attr:data-deed=name /> })}
                <Glyph card=deed.card />
            </Each>
        </p>
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Deed {
    /// Tells two copies of a card apart.
    index: usize,
    /// `None` if it is the same as that of the deed before.
    icon: Option<&'static str>,
    card: Card,
}

fn deeds(turn: &[Event]) -> Vec<Deed> {
    let (mut deeds, mut last_icon) = (Vec::new(), None);
    for (index, &event) in turn.iter().enumerate() {
        let (icon, card) = match (event, turn.get(index + 1)) {
            // A run shows as its top card.
            (Event::Built { .. }, Some(Event::Built { .. })) => continue,
            (Event::Built { card, .. }, _) => ("up", card),
            (Event::Took { card, .. }, _) => ("undo", card),
            (Event::Blocked { card, .. }, _) => ("block", card),
            (Event::Killed { top, .. }, _) => ("close", top),
            (Event::Discarded { card, .. }, _) => ("bin", card),
            _ => continue,
        };
        let is_new = last_icon.replace(icon) != Some(icon);
        deeds.push(Deed { index, icon: is_new.then_some(icon), card });
    }
    deeds
}
