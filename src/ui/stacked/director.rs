//! Acts out events: flights, sounds and announcements.

use leptos::prelude::*;

use super::Controls;
use super::controls::Held;
use super::race::{blocker_spot, seat_spot, top_spot};
use crate::cards::Card;
use crate::platform::flights::Scene;
use crate::platform::{dom, time};
use crate::rules::Seat;
use crate::rules::stacked::{Event, View};
use crate::table::listed;
use crate::table::stacked::prompt::prompt;
use crate::table::stacked::story;
use crate::ui::art::{BACK, face};
use crate::ui::kit::announce;
use crate::ui::stage::Cue;

/// Between cards that travel together.
const STAGGER_MS: u32 = 55;
/// Of a long burst of events, as in a fast replay, only the last are acted out.
const MOST_ACTED: usize = 16;

pub fn direct(controls: Controls, covered: Signal<bool>) {
    let sitting = controls.sitting;
    if sitting.log.read_untracked().is_empty() {
        sitting.act_out_arrival(move |scene| deal(&controls.view(), scene));
    }
    sitting.direct(move |events, scene| {
        fly(&events[events.len().saturating_sub(MOST_ACTED)..], &controls.view(), scene);
    });
    sitting.narrate(move |events| {
        let is_racing = controls.is_racing();
        sound(events, is_racing);
        for turn in story::turns(events).filter(|turn| !is_racing || !story::is_idle(turn)) {
            announce(&sitting.tell(|cast| story::tell(turn, cast)));
        }
        if !covered.get() && !is_racing && controls.view().is_my_turn() {
            announce_prompt(controls);
        }
        // By then the hand's marks are up to date.
        time::soon(Box::new(keep_focus));
    });
}

fn keep_focus() {
    if dom::focus_is_lost() {
        _ = [".hand .playable", ".hand button", ".actions button"].into_iter().any(dom::focus);
    }
}

pub fn announce_prompt(controls: Controls) {
    let view = controls.view();
    if let Some(before) = controls.before_draw.get_value() {
        let new =
            Held::all(view.hand).into_iter().filter(|&Held(card, copy)| copy >= before.count(card));
        announce(&format!(
            "New: {}.",
            listed(&new.map(|held| held.0.to_string()).collect::<Vec<_>>(), "and")
        ));
    }
    announce(&controls.sitting.tell(|cast| prompt(&view, cast)));
}

fn deal(view: &View, scene: &Scene) {
    for (held, order) in Held::all(view.hand).into_iter().zip(0..) {
        scene.arrive("deck", &held.spot(), order * STAGGER_MS);
    }
    for (seat, order) in
        (0..view.board.seats).cycle().zip(0..9).filter(|&(seat, _)| seat != view.seat)
    {
        scene.pass(BACK, "deck", &seat_spot(seat), order * STAGGER_MS);
    }
}

fn fly(events: &[Event], view: &View, scene: &Scene) {
    // A card leaves from its place in the hand if it was seen there, and otherwise from its player.
    let source = |seat: Seat, card: Card| {
        let spot = Held(card, view.hand.count(card)).spot();
        if seat == view.seat && scene.had(&spot) { spot } else { seat_spot(seat) }
    };
    let (mut delay, mut new_cards_from) = (0, "deck");
    for (index, &event) in events.iter().enumerate() {
        // Only the last card to land on a pile is the one that it shows.
        let later = &events[index + 1..];
        match event {
            Event::Drew { seat, count } => {
                (0..count.min(3) as u32)
                    .filter(|_| seat != view.seat || view.hand.len() == 0)
                    .for_each(|order| {
                        scene.pass(BACK, "deck", &seat_spot(seat), order * STAGGER_MS);
                    });
                continue;
            }
            Event::Took { seat, .. } if seat == view.seat && view.hand.len() > 0 => {
                new_cards_from = "discard"
            }
            Event::Took { seat, card } => {
                scene.pass(&face(card), "discard", &seat_spot(seat), delay)
            }
            Event::Built { seat, card } => {
                let is_buried = later.iter().any(|event| matches!(event, Event::Built { .. }));
                land(
                    scene,
                    card,
                    &source(seat, card),
                    &top_spot(seat, card.suit()),
                    delay,
                    is_buried,
                );
            }
            Event::Discarded { seat, card } => {
                let is_buried = later.iter().any(|event| matches!(event, Event::Discarded { .. }));
                land(scene, card, &source(seat, card), "discard", delay, is_buried);
            }
            Event::Blocked { seat, target, card } => {
                scene.arrive(&source(seat, card), &blocker_spot(target, card.suit()), 0)
            }
            Event::Unblocked { seat, blocker } => {
                scene.pass(&face(blocker), &blocker_spot(seat, blocker.suit()), "out", delay)
            }
            Event::Killed { seat, top } => {
                scene.pass(&face(top), &top_spot(seat, top.suit()), "out", delay)
            }
            Event::Reshuffled { .. } => {
                (0..5).for_each(|order| scene.pass(BACK, "discard", "deck", order * STAGGER_MS))
            }
            Event::TurnEnded { .. } | Event::Won { .. } | Event::Called => continue,
        }
        delay += STAGGER_MS;
    }
    for spot in Held::all(view.hand).into_iter().map(Held::spot) {
        scene.arrive(if scene.had(&spot) { &spot } else { new_cards_from }, &spot, 0);
    }
}

fn land(scene: &Scene, card: Card, from: &str, to: &str, delay_ms: u32, is_buried: bool) {
    if is_buried {
        scene.pass(&face(card), from, to, delay_ms)
    } else {
        scene.arrive(from, to, delay_ms)
    }
}

/// One sound for the lot: that of the last event that matters.
fn sound(events: &[Event], is_racing: bool) {
    let cue = events.iter().rev().find_map(|event| match event {
        Event::Built { card, .. } => Some(Cue::Climb(card.rank())),
        Event::Blocked { .. } => Some(Cue::Thump),
        Event::Reshuffled { .. } => Some(Cue::Whoosh),
        _ => None,
    });
    if let Some(cue) = cue.or((!is_racing && !events.is_empty()).then_some(Cue::Card)) {
        cue.play();
    }
}
