//! The places that cards fly between, and the flights of each event.

use crate::cards::Card;
use crate::platform::flights::Scene;
use crate::rules::Seat;
use crate::rules::smokestack::{Event, HAND, WonSet};
use crate::session::smokestack::{Slot, Spot, Table};
use crate::ui::art::{BACK, face};

const STAGGER_MS: u32 = 45;

pub fn spot_name(spot: Spot) -> String {
    match spot {
        Spot::Hand(seat, place) => format!("hand-{seat}-{place}"),
        Spot::Square(place) => format!("square-{place}"),
        Spot::OwnSquare(seat, place) => format!("reach-{seat}-{place}"),
        Spot::Pile(card) => format!("pile-{}", card.index()),
    }
}

pub fn seat_spot(seat: Seat) -> String {
    format!("seat-{seat}")
}

pub fn points_spot(seat: Seat) -> String {
    format!("points-{seat}")
}

/// The cards of the square and of the hands fly from the deck.
pub fn deal(table: &Table, scene: &Scene) {
    for place in 0..HAND {
        scene.arrive("deck", &spot_name(Spot::Square(place)), place as u32 * STAGGER_MS);
    }
    for seat in table.view.board.holders.iter() {
        pass_hand(table, scene, "deck", seat, 200 + seat as u32 * STAGGER_MS);
    }
}

pub fn fly(event: Event, table: &Table, scene: &Scene) {
    let board = &table.view.board;
    let in_square = |card: Card| {
        let place = board.square?.places.iter().position(|&there| there == card)?;
        Some(spot_name(Spot::Square(place)))
    };
    match event {
        Event::Swapped { seat, give, take } => {
            let Some(square) = in_square(give) else { return };
            let is_taken = |slot: &Slot| slot.card() == Some(take);
            if let Some(place) =
                table.dock(seat).and_then(|dock| dock.hand.iter().position(is_taken))
            {
                let hand = spot_name(Spot::Hand(seat, place));
                scene.arrive(&square, &hand, 0);
                scene.arrive(&hand, &square, 0);
            } else {
                scene.pass(&face(take), &square, &seat_spot(seat), 0);
                scene.arrive(&seat_spot(seat), &square, 0);
            }
        }
        Event::Scored { set, grabbed } => put_aside(table, scene, set, grabbed),
        Event::Swept { .. } => {
            for holder in board.holders.iter() {
                pass_hand(table, scene, &seat_spot(board.holders.after(holder)), holder, 0);
            }
        }
        Event::Replenished { gone, fresh } => {
            for (old, new) in gone.into_iter().zip(fresh) {
                let Some(square) = in_square(new) else { continue };
                scene.pass(&face(old), &square, "deck", 0);
                scene.arrive("deck", &square, 200);
            }
        }
        _ => {}
    }
}

fn put_aside(table: &Table, scene: &Scene, set: WonSet, grabbed: bool) {
    for (place, card) in set.cards.iter().enumerate() {
        let from = match grabbed {
            true => spot_name(Spot::Pile(card)),
            false if table.dock(set.seat).is_some() => spot_name(Spot::Hand(set.seat, place)),
            false => seat_spot(set.seat),
        };
        scene.pass(&face(card), &from, &points_spot(set.seat), 0);
    }
    if table.view.board.holders.contains(set.seat) {
        pass_hand(table, scene, "deck", set.seat, 120);
    }
}

fn pass_hand(table: &Table, scene: &Scene, from: &str, seat: Seat, delay_ms: u32) {
    let is_docked = table.dock(seat).is_some();
    // Two backs are enough to read as a hand, and twelve seats stay light.
    for place in 0..if is_docked { HAND } else { 2 } {
        let delay_ms = delay_ms + place as u32 * STAGGER_MS;
        if is_docked {
            scene.arrive(from, &spot_name(Spot::Hand(seat, place)), delay_ms)
        } else {
            scene.pass(BACK, from, &seat_spot(seat), delay_ms)
        }
    }
}
