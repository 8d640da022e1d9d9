//! Acts out events: flights, signs, sounds and announcements.

use std::ops::Range;

use leptos::prelude::*;

use super::plate::{points_spot, seat_spot};
use super::touch::Spot;
use super::{Scramble, signs};
use crate::cards::Card;
use crate::platform::flights::Scene;
use crate::rules::Seat;
use crate::rules::smokestack::{Event, HAND, WonSet};
use crate::table::smokestack::Happening;
use crate::ui::art::{BACK, face};
use crate::ui::kit::announce;
use crate::ui::stage::Cue;

const STAGGER_MS: u32 = 45;

impl Scramble {
    pub(super) fn narrate(self, event: Event) {
        let sentence = self.tell(Happening::Event(event));
        if !sentence.is_empty() {
            announce(&sentence);
        }
        if let Some(cue) = self.herald(event) {
            cue.play();
        }
    }

    /// Shows the event's sign, and gives its sound.
    fn herald(self, event: Event) -> Option<Cue> {
        Some(match event {
            Event::Swapped { .. } => Cue::Card,
            Event::Scored { set, .. } => {
                signs::shout(set);
                Cue::Shout
            }
            Event::LockedOut { seat } => {
                signs::flash(seat, "late", "No set");
                self.is_docked(seat).then_some(Cue::Refused)?
            }
            Event::Swept { seat } => {
                signs::flash(seat, "", "Sweep!");
                Cue::Whoosh
            }
            Event::Replenished { .. } => Cue::Whoosh,
            Event::MadGrab { caller } => {
                caller.inspect(|&seat| signs::flash(seat, "", "Grab!"));
                Cue::Thump
            }
            Event::Passed { seat } => {
                signs::flash(seat, "", "Pass");
                return None;
            }
            Event::TurnEnded { .. } => {
                let is_my_turn = self.board().seat_to_move() == Some(self.sitting.you.get()?);
                is_my_turn.then_some(Cue::Chime)?
            }
            Event::Voted { .. } | Event::Ended => return None,
        })
    }

    /// The cards of the square and of the hands fly from the deck.
    pub(super) fn deal(self, scene: &Scene) {
        for place in 0..HAND {
            scene.arrive("deck", &Spot::Square(place).name(), place as u32 * STAGGER_MS);
        }
        for seat in self.board().holders.iter() {
            self.pass_hand(scene, "deck", seat, 200 + seat as u32 * STAGGER_MS);
        }
    }

    /// The cards at these places of the Mad Grab's pile fly in from round the table.
    pub(super) fn spill(self, scene: &Scene, places: Range<usize>) {
        let seats = self.board().seats;
        for (place, card) in
            self.spilled().into_iter().enumerate().take(places.end).skip(places.start)
        {
            scene.arrive(&points_spot(place % seats), &Spot::Pile(card).name(), 0);
        }
    }

    pub(super) fn fly(self, event: Event, scene: &Scene) {
        let board = self.board();
        match event {
            Event::Swapped { seat, give, take } => {
                let Some(square) = self.place_in_square(give) else { return };
                let place = self.hand_of(seat).iter().position(|&card| card == Some(take));
                if let Some(place) = place.filter(|_| self.is_docked(seat)) {
                    let hand = Spot::Hand(seat, place).name();
                    scene.arrive(&square, &hand, 0);
                    scene.arrive(&hand, &square, 0);
                } else {
                    scene.pass(&face(take), &square, &seat_spot(seat), 0);
                    scene.arrive(&seat_spot(seat), &square, 0);
                }
            }
            Event::Scored { set, grabbed } => self.put_aside(scene, set, grabbed),
            Event::Swept { .. } => {
                for holder in board.holders.iter() {
                    self.pass_hand(scene, &seat_spot(board.holders.after(holder)), holder, 0);
                }
            }
            Event::Replenished { gone, fresh } => {
                for (old, new) in gone.into_iter().zip(fresh) {
                    let Some(square) = self.place_in_square(new) else { continue };
                    scene.pass(&face(old), &square, "deck", 0);
                    scene.arrive("deck", &square, 200);
                }
            }
            _ => {}
        }
    }

    fn place_in_square(self, card: Card) -> Option<String> {
        let place = self.board().square?.places.iter().position(|&there| there == card)?;
        Some(Spot::Square(place).name())
    }

    fn put_aside(self, scene: &Scene, set: WonSet, grabbed: bool) {
        for (place, card) in set.cards.iter().enumerate() {
            let from = match grabbed {
                true => Spot::Pile(card).name(),
                false if self.is_docked(set.seat) => Spot::Hand(set.seat, place).name(),
                false => seat_spot(set.seat),
            };
            scene.pass(&face(card), &from, &points_spot(set.seat), 0);
        }
        if self.board().holders.contains(set.seat) {
            self.pass_hand(scene, "deck", set.seat, 120);
        }
    }

    fn pass_hand(self, scene: &Scene, from: &str, seat: Seat, delay_ms: u32) {
        let is_docked = self.is_docked(seat);
        // Two backs are enough to read as a hand, and twelve seats stay light.
        for place in 0..if is_docked { HAND } else { 2 } {
            let delay_ms = delay_ms + place as u32 * STAGGER_MS;
            match is_docked {
                true => scene.arrive(from, &Spot::Hand(seat, place).name(), delay_ms),
                false => scene.pass(BACK, from, &seat_spot(seat), delay_ms),
            }
        }
    }
}
