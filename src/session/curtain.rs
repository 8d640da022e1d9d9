//! Hides each hand until its owner has the device, where people take turns at one.

use super::{Controller, InTurns, Playable, Session};

use crate::rules::Seat;

impl<G: Playable> Session<G> {
    pub(super) fn is_shared(&self) -> bool {
        self.real_time().is_none() && self.people_here().len() > 1
    }

    /// Takes the hand away once its turn is over.
    pub(super) fn lower_curtain(&mut self) {
        if self.shows_hand && self.is_shared() && self.to_move() != Some(self.front) {
            (self.shows_hand, self.shows_recap) = (false, false);
            self.controls = G::Controls::default();
        }
    }

    /// The person whom the curtain calls: the one whose turn it is, if it does not play itself.
    pub(super) fn called(&self) -> Option<Seat> {
        let seat = self.to_move().filter(|&seat| self.seats[seat] == Controller::Here)?;
        (!self.shows_hand && self.idle_action(seat).is_none()).then_some(seat)
    }

    pub(super) fn lift_curtain(&mut self) {
        let Some(seat) = self.called() else { return };
        (self.front, self.shows_hand) = (seat, true);
        self.shows_recap = !self.since_turn_of(seat).is_empty();
        self.halt();
        self.cut();
    }

    /// The events since the seat's last turn ended.
    pub(super) fn since_turn_of(&self, seat: Seat) -> &[G::Event] {
        let mut stretches =
            self.referee.events().rsplit(|&event| G::Turns::ended_by(event) == Some(seat));
        stretches.next().unwrap_or_default()
    }
}
