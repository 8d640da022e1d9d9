//! How a turn link stands to what this device already has of its game.

use crate::record::{About, Record};
use crate::session::{History, Playable};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrival {
    /// The link goes on from the saved stretch, or is where it stands.
    Joins,
    /// Some moves before the link's are unknown here, so it begins a stretch.
    Begins,
    /// The link's turn has been taken up on this device, and is not finished.
    UnderWay,
    /// This device has seen a later turn.
    Old,
    /// The link and this device disagree about a turn, so somebody has played it twice.
    Forked,
}

impl<G: Playable> Record<G> {
    /// Places a turn link's record. If it joins, it changes to start as early as the saved one.
    pub fn join(&mut self, mut saved: Record<G>) -> Arrival {
        (self.about.own_seat, self.about.copy) = (saved.about.own_seat, saved.about.copy);
        let Some(known) = saved.moves_made().checked_sub(self.about.skipped) else {
            return Arrival::Begins;
        };
        let Some(fresh) = self.moves().get(known..) else {
            let playing = History::new(saved.clone()).playing();
            let taken_up_at = playing.and_then(|seat| saved.about.players[seat].seen);
            return if taken_up_at == Some(self.moves_made()) {
                Arrival::UnderWay
            } else {
                Arrival::Old
            };
        };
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
