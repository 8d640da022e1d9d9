//! The flights that lead from one layout to the next.

use super::{Layout, Picture, Place};
use crate::cards::Card;

/// Between cards that set off together.
const STAGGER_MS: u32 = 45;
const LONGEST_DELAY_MS: u32 = 180;
/// Each costs a picture of its own, and more would only be a blur.
const MOST_PASSES: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    pub from: Place,
    pub to: Place,
    pub delay_ms: u32,
}

#[derive(Debug, Default, PartialEq)]
pub struct Motion {
    /// How pictures that are new come in, each by its index in the new layout.
    pub arrivals: Vec<(usize, Flight)>,
    /// Cards that are seen on their way, and not where they land.
    pub passes: Vec<(Option<Card>, Flight)>,
}

impl Picture {
    /// Whether one element can show both. It then slides from one place to the other by itself.
    pub fn is_same(&self, other: &Picture) -> bool {
        (self.id, self.card, self.detail, self.place.w)
            == (other.id, other.card, other.detail, other.place.w)
    }
}

fn take<T>(items: &mut Vec<T>, is_it: impl Fn(&T) -> bool) -> Option<T> {
    Some(items.remove(items.iter().position(is_it)?))
}

pub fn between<P>(old: &Layout<P>, new: &Layout<P>) -> Motion {
    let is_in =
        |layout: &Layout<P>, it: &Picture| layout.pictures.iter().any(|other| other.is_same(it));
    let mut gone: Vec<&Picture> = old.pictures.iter().filter(|it| !is_in(new, it)).collect();
    let (mut trips, mut motion, mut next_delay) = (new.trips.clone(), Motion::default(), 0);
    let start = |id| old.place_of(id).or_else(|| new.place_of(id));
    let mut in_turn = |from, to| {
        let delay_ms = next_delay.min(LONGEST_DELAY_MS);
        next_delay += STAGGER_MS;
        Flight { from, to, delay_ms }
    };

    for (index, picture) in new.pictures.iter().enumerate().filter(|(_, it)| !is_in(old, it)) {
        let is_its_face = |card: Option<Card>| card.is_some() && card == picture.card;
        // A card that is turned over, or only drawn at another size, stays where it is.
        let stays = |it: &&Picture| {
            it.id == picture.id
                && (it.card == picture.card || it.card.is_none() || picture.card.is_none())
        };
        if take(&mut gone, stays).is_some() {
            continue;
        }
        let trip = take(&mut trips, |it| is_its_face(it.card));
        if let Some(seen) = take(&mut gone, |it| is_its_face(it.card)) {
            motion
                .arrivals
                .push((index, Flight { from: seen.place, to: picture.place, delay_ms: 0 }));
        } else if let Some(from) = trip.map(|it| it.from).or(picture.from).and_then(start) {
            motion.arrivals.push((index, in_turn(from, picture.place)));
        }
    }

    for trip in &trips[trips.len().saturating_sub(MOST_PASSES)..] {
        let seen = take(&mut gone, |it| it.card.is_some() && it.card == trip.card);
        let from = seen.map(|it| it.place).or_else(|| start(trip.from));
        if let (Some(from), Some(to)) = (from, new.place_of(trip.to)) {
            motion.passes.push((trip.card, in_turn(from, to)));
        }
    }
    let leaves = |it: &Picture| {
        Some((it.card, Flight { from: it.place, to: new.place_of(it.to?)?, delay_ms: 0 }))
    };
    motion.passes.extend(gone.into_iter().rev().filter_map(leaves).take(MOST_PASSES));
    motion
}
