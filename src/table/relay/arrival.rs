//! How a turn link stands to what this device already has of its game.

use crate::record::{About, Record, Written};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrival {
    /// The link goes on from the saved stretch, or is where it stands.
    Joins,
    /// Some moves before the link's are unknown here, so it begins a stretch.
    Begins,
    /// This device has seen a later turn.
    Old,
    /// The link and this device disagree about a turn, so somebody has played it twice.
    Forked,
}

impl<G: Written> Record<G> {
    /// Places a turn link's record. Only if it joins does it change, to start as early as the saved one.
    pub fn join(&mut self, mut saved: Record<G>) -> Arrival {
        let Some(known) = saved.moves_made().checked_sub(self.about.skipped) else {
            return Arrival::Begins;
        };
        let Some(fresh) = self.moves().get(known..) else { return Arrival::Old };
        let (theirs, ours) = (self.replay(known, &mut |_, _| {}), saved.now());
        let agree =
            theirs.write_position() == ours.write_position() && theirs.seed() == ours.seed();
        if !agree || !saved.extend(fresh) {
            return Arrival::Forked;
        }
        if saved.about.skipped < self.about.skipped {
            saved.about = About { skipped: saved.about.skipped, ..self.about.clone() };
            *self = saved;
        }
        Arrival::Joins
    }
}
