//! Acts out events: flights, signs, sounds and announcements.

use leptos::prelude::*;

use super::touch::Spot;
use super::{Scramble, signs};
use crate::cards::Card;
use crate::platform::time;
use crate::rules::Seat;
use crate::rules::smokestack::{Event, HAND, WonSet};
use crate::table::smokestack::Happening;
use crate::ui::kit::announce;
use crate::ui::stage::{Cue, Scene};

const STAGGER_MS: u32 = 45;

fn seat_spot(seat: Seat) -> String {
    format!("seat-{seat}")
}

impl Scramble {
    pub(super) fn act_out(self, events: &[Event], scene: &Scene) {
        for &event in events {
            let sentence = self.tell(Happening::Event(event));
            if !sentence.is_empty() {
                announce(&sentence);
            }
        }
        // After the announcements, so that the page is laid out once for both.
        for &event in events {
            if let Some(cue) = self.perform(event, scene) {
                cue.play();
            }
        }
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

    fn perform(self, event: Event, scene: &Scene) -> Option<Cue> {
        let board = self.board();
        Some(match event {
            Event::Swapped { seat, give, take } => {
                let square = self.place_in_square(give)?;
                let place = self.hand_of(seat).iter().position(|&card| card == Some(take));
                if let Some(place) = place.filter(|_| self.is_docked(seat)) {
                    let hand = Spot::Hand(seat, place).name();
                    scene.arrive(&square, &hand, 0);
                    scene.arrive(&hand, &square, 0);
                } else {
                    scene.pass(Some(take), &square, &seat_spot(seat), 0);
                    scene.arrive(&seat_spot(seat), &square, 0);
                }
                Cue::Card
            }
            Event::Scored { set, grabbed } => {
                self.put_aside(scene, set, grabbed);
                Cue::Shout
            }
            Event::LockedOut { seat } => {
                signs::flash(seat, "late", "No set");
                self.is_docked(seat).then_some(Cue::Refused)?
            }
            Event::Swept { seat } => {
                signs::flash(seat, "", "Sweep!");
                for holder in board.holders.iter() {
                    self.pass_hand(scene, &seat_spot(board.holders.after(holder)), holder, 0);
                }
                Cue::Whoosh
            }
            Event::Replenished { gone, fresh } => {
                for (old, new) in gone.into_iter().zip(fresh) {
                    let square = self.place_in_square(new)?;
                    scene.pass(Some(old), &square, "deck", 0);
                    scene.arrive("deck", &square, 200);
                }
                Cue::Whoosh
            }
            Event::MadGrab { caller } => {
                caller.inspect(|&seat| signs::flash(seat, "", "Grab!"));
                for (index, card) in board.pile.iter().enumerate() {
                    let from = seat_spot(index % board.seats);
                    scene.arrive(&from, &Spot::Pile(card).name(), index as u32 * 6);
                }
                Cue::Thump
            }
            Event::Passed { seat } => {
                signs::flash(seat, "", "Pass");
                return None;
            }
            Event::TurnEnded { .. } => {
                (board.seat_to_move() == Some(self.sitting.you.get()?)).then_some(Cue::Chime)?
            }
            Event::Voted { .. } | Event::Ended => return None,
        })
    }

    fn place_in_square(self, card: Card) -> Option<String> {
        let place = self.board().square?.places.iter().position(|&there| there == card)?;
        Some(Spot::Square(place).name())
    }

    fn put_aside(self, scene: &Scene, set: WonSet, grabbed: bool) {
        time::after_frame(Box::new(move || signs::shout(set)));
        for (place, card) in set.cards.iter().enumerate() {
            let from = match grabbed {
                true => Spot::Pile(card).name(),
                false if self.is_docked(set.seat) => Spot::Hand(set.seat, place).name(),
                false => seat_spot(set.seat),
            };
            scene.pass(Some(card), &from, &format!("points-{}", set.seat), 0);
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
                false => scene.pass(None, from, &seat_spot(seat), delay_ms),
            }
        }
    }
}
