//! The flights that lead from one layout to the next.

use super::{Layout, Picture, Place};
use crate::cards::Card;

/// Between cards that set off together.
const STAGGER_MS: u32 = 45;
const LONGEST_DELAY_MS: u32 = 180;
/// More would only be a blur.
const MOST_PASSES: usize = 6;
/// So many new pictures are made in one frame. The Mad Grab's pile would otherwise hold up a tap.
const MOST_AT_ONCE: usize = 8;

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
    /// How pictures that have gone fly off, each by its index in the old layout.
    pub departures: Vec<(usize, Flight)>,
    /// Cards that are seen on their way, and neither where they start nor where they land.
    pub passes: Vec<(Option<Card>, Flight)>,
}

impl Picture {
    /// Whether one element can show both. It then slides from one place to the other by itself.
    pub fn is_same(&self, other: &Picture) -> bool {
        (self.id, self.card, self.detail, self.place.w)
            == (other.id, other.card, other.detail, other.place.w)
    }
}

/// For each new picture, the index of the old one whose element goes on to show it.
pub fn kept<P>(old: &Layout<P>, new: &Layout<P>) -> Vec<Option<usize>> {
    let find = |picture| old.pictures.iter().position(|it| it.is_same(picture));
    new.pictures.iter().map(find).collect()
}

/// Leaves out the new pictures that are too many for one frame, and says whether there were any.
pub fn put_off<P>(new: &mut Layout<P>, kept: &mut Vec<Option<usize>>) -> bool {
    let made = (0..kept.len()).filter(|&index| kept[index].is_none());
    let late = Vec::from_iter(made.skip(MOST_AT_ONCE));
    for &index in late.iter().rev() {
        new.pictures.remove(index);
        kept.remove(index);
    }
    !late.is_empty()
}

fn take<T>(items: &mut Vec<T>, is_it: impl Fn(&T) -> bool) -> Option<T> {
    Some(items.remove(items.iter().position(is_it)?))
}

pub fn between<P>(old: &Layout<P>, new: &Layout<P>, kept: &[Option<usize>]) -> Motion {
    let gone = old.pictures.iter().enumerate().filter(|it| !kept.contains(&Some(it.0)));
    let mut gone: Vec<(usize, &Picture)> = gone.collect();
    let (mut trips, mut motion, mut next_delay) = (new.trips.clone(), Motion::default(), 0);
    let start = |id| old.place_of(id).or_else(|| new.place_of(id));
    let mut in_turn = |from, to| {
        let delay_ms = next_delay.min(LONGEST_DELAY_MS);
        next_delay += STAGGER_MS;
        Flight { from, to, delay_ms }
    };

    for (index, picture) in new.pictures.iter().enumerate().filter(|it| kept[it.0].is_none()) {
        let is_its_face = |card: Option<Card>| card.is_some() && card == picture.card;
        // A card that is turned over, or only drawn at another size, stays where it is.
        let stays = |(_, it): &(usize, &Picture)| {
            it.id == picture.id
                && (it.card == picture.card || it.card.is_none() || picture.card.is_none())
        };
        if take(&mut gone, stays).is_some() {
            continue;
        }
        let trip = take(&mut trips, |it| is_its_face(it.card));
        if let Some((_, seen)) = take(&mut gone, |it| is_its_face(it.1.card)) {
            motion
                .arrivals
                .push((index, Flight { from: seen.place, to: picture.place, delay_ms: 0 }));
        } else if let Some(from) = trip.map(|it| it.from).or(picture.from).and_then(start) {
            motion.arrivals.push((index, in_turn(from, picture.place)));
        }
    }

    for trip in &trips[trips.len().saturating_sub(MOST_PASSES)..] {
        let seen = take(&mut gone, |it| it.1.card.is_some() && it.1.card == trip.card);
        let Some(to) = new.place_of(trip.to) else { continue };
        if let Some((index, seen)) = seen {
            motion.departures.push((index, in_turn(seen.place, to)));
        } else if let Some(from) = start(trip.from) {
            motion.passes.push((trip.card, in_turn(from, to)));
        }
    }
    let leaves = |(index, it): (usize, &Picture)| {
        Some((index, Flight { from: it.place, to: new.place_of(it.to?)?, delay_ms: 0 }))
    };
    motion.departures.extend(gone.into_iter().rev().filter_map(leaves).take(MOST_PASSES));
    motion
}
