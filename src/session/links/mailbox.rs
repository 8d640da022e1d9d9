//! A game by link whose turns arrive by themselves. Its table stays on screen while the others play.

use super::Arrival;
use crate::record::{About, Record};
use crate::rules::Seat;
use crate::session::referee::Referee;
use crate::session::{Controller, Ms, Playable, Session};

impl About {
    /// The seat of this device in a game with a mailbox, once its person has said who they are.
    pub(in crate::session) fn mailbox_seat(&self) -> Option<Seat> {
        let is_known = |&seat: &Seat| self.players[seat].seen.is_some();
        self.mailbox.and(self.own_seat).filter(is_known)
    }

    /// The person at `seat` has opened the link during somebody else's turn.
    pub fn sit_down(&mut self, seat: Seat) {
        self.own_seat = Some(seat);
        self.players[seat].seen.get_or_insert(self.skipped);
    }
}

impl<G: Playable> Record<G> {
    /// As [`join`](Record::join), for a turn that has come unasked to the person at `seat`.
    pub fn join_delivered(&mut self, saved: Record<G>, seat: Seat) -> Arrival {
        let Some(own) = saved.about.players.get(seat).cloned() else { return Arrival::Forked };
        if saved.about.players.len() != self.about.players.len() {
            return Arrival::Forked;
        }
        let arrival = self.join(saved);
        // They may have changed their choices since they last sent a turn.
        (self.about.players[seat], self.about.own_seat) = (own, Some(seat));
        arrival
    }
}

impl<G: Playable> Session<G> {
    /// The person on another device whose decision a game by link waits for.
    pub(in crate::session) fn awaited(&self) -> Option<Seat> {
        let seat = self.to_move().filter(|&seat| self.seats[seat] == Controller::Away)?;
        (self.is_by_link() && self.idle_action(seat).is_none()).then_some(seat)
    }

    /// Nobody else plays at this device, so its person need not say who they are at each turn.
    pub(in crate::session) fn take_up_own_turn(&mut self) {
        let is_own = self.seats.contains(&Controller::Away) && self.to_move() == Some(self.front);
        if is_own
            && self.is_by_link()
            && let Referee::Local(history) = &mut self.referee
            && history.playing().is_none()
        {
            history.take_up_turn();
        }
    }

    /// Goes on to a later state of this game, move by move if none is missing.
    pub fn catch_up(&mut self, record: Record<G>, now: Ms) {
        self.now = self.now.max(now);
        let Some(known) = self.history().map(|history| history.record()) else { return };
        if record.about.id != known.about.id || record.moves_made() <= known.moves_made() {
            return;
        }
        let goes_on = self.awaited().is_some() && record.start() == known.start();
        match record.moves().strip_prefix(known.moves()).filter(|_| goes_on) {
            Some(fresh) => {
                *self.about_mut() = record.about.clone();
                for &mv in fresh {
                    _ = self.play(mv);
                }
            }
            None => {
                let Session { preferences, is_held, has_stand_in, .. } = *self;
                *self = Session {
                    preferences,
                    is_held,
                    has_stand_in,
                    ..Session::local(record, false, self.now)
                };
                self.cut();
            }
        }
    }
}
