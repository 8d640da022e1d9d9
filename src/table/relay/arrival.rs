//! How a turn link stands to what this device already has of its game.

use crate::record::{About, Record, Written};

#[derive(Clone, Debug, PartialEq)]
pub enum Arrival<G: Written> {
    /// The link goes on from the saved stretch, or is where it stands. This is the two joined.
    Joins(Record<G>),
    /// Some moves before the link's are unknown here, so it begins a stretch.
    Begins,
    /// This device has seen a later turn.
    Old,
    /// The link and this device disagree about a turn, so somebody has played it twice.
    Forked,
}

impl<G: Written> Arrival<G> {
    pub fn of(link: &Record<G>, saved: &Record<G>) -> Self {
        let Some(known) = saved.moves_made().checked_sub(link.about.skipped) else {
            return Arrival::Begins;
        };
        let Some(fresh) = link.moves().get(known..) else { return Arrival::Old };
        let (theirs, ours) = (link.replay(known, &mut |_, _| {}), saved.now());
        let agree =
            theirs.write_position() == ours.write_position() && theirs.seed() == ours.seed();
        let mut joined = saved.clone();
        joined.about = About { skipped: saved.about.skipped, ..link.about.clone() };
        if !agree || !joined.extend(fresh) {
            Arrival::Forked
        } else if link.about.skipped < saved.about.skipped {
            Arrival::Joins(link.clone())
        } else {
            Arrival::Joins(joined)
        }
    }
}
