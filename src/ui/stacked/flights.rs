//! The places that cards fly between, and the flights of each event.

use crate::cards::{Card, Suit};
use crate::platform::flights::Scene;
use crate::rules::Seat;
use crate::rules::stacked::{Event, View};
use crate::session::stacked::Held;
use crate::ui::art::{BACK, face};

/// Between cards that travel together.
const STAGGER_MS: u32 = 55;
/// Of a long burst of events, as in a fast replay, only the last are acted out.
const MOST_ACTED: usize = 16;

pub fn hand_spot(Held(card, copy): Held) -> String {
    format!("hand:{}:{copy}", card.index())
}

pub fn seat_spot(seat: Seat) -> String {
    format!("seat:{seat}")
}

pub fn top_spot(seat: Seat, suit: Suit) -> String {
    format!("top:{seat}:{suit:?}")
}

pub fn blocker_spot(seat: Seat, suit: Suit) -> String {
    format!("blocker:{seat}:{suit:?}")
}

pub fn deal(view: &View, scene: &Scene) {
    for (held, order) in Held::all(view.hand).zip(0..) {
        scene.arrive("deck", &hand_spot(held), order * STAGGER_MS);
    }
    for (seat, order) in
        (0..view.board.seats).cycle().zip(0..9).filter(|&(seat, _)| seat != view.seat)
    {
        scene.pass(BACK, "deck", &seat_spot(seat), order * STAGGER_MS);
    }
}

pub fn fly(events: &[Event], view: &View, scene: &Scene) {
    let events = &events[events.len().saturating_sub(MOST_ACTED)..];
    // A card leaves from its place in the hand if it was seen there, and otherwise from its player.
    let source = |seat: Seat, card: Card| {
        let spot = hand_spot(Held(card, view.hand.count(card)));
        if seat == view.seat && scene.had(&spot) { spot } else { seat_spot(seat) }
    };
    let (mut delay, mut new_cards_from) = (0, "deck");
    for (index, &event) in events.iter().enumerate() {
        // Only the last card to land on a pile is the one that it shows.
        let later = &events[index + 1..];
        match event {
            Event::Drew { seat, count } => {
                for order in
                    (0..count.min(3) as u32).filter(|_| seat != view.seat || view.hand.len() == 0)
                {
                    scene.pass(BACK, "deck", &seat_spot(seat), order * STAGGER_MS);
                }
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
                for order in 0..5 {
                    scene.pass(BACK, "discard", "deck", order * STAGGER_MS);
                }
            }
            Event::TurnEnded { .. } | Event::Won { .. } | Event::Called => continue,
        }
        delay += STAGGER_MS;
    }
    for spot in Held::all(view.hand).map(hand_spot).filter(|spot| !scene.had(spot)) {
        scene.arrive(new_cards_from, &spot, 0);
    }
}

fn land(scene: &Scene, card: Card, from: &str, to: &str, delay_ms: u32, is_buried: bool) {
    if is_buried {
        scene.pass(&face(card), from, to, delay_ms)
    } else {
        scene.arrive(from, to, delay_ms)
    }
}
