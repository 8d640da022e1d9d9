//! Hints and undo. Either marks the game as assisted when it gives the player something that they did not know.

use super::playable::Undo;
use super::referee::Referee;
use super::{InTurns, Notice, Playable, Session};

impl<G: Playable> Session<G> {
    /// Round a tabletop a hint would be for everybody's eyes.
    pub(super) fn offers_hints(&self) -> bool {
        let is_private = self.real_time().is_none() || self.about().solo().is_some();
        self.is_given_hints || (self.is_local() && is_private)
    }

    pub(super) fn hint(&mut self) {
        if !self.offers_hints() || !self.shows_hand {
            return;
        }
        let seat = self.front;
        match G::hint(&self.referee.view(seat), self.time()) {
            Ok(hint) => {
                self.about_mut().assisted = true;
                self.tell(seat, Notice::Hint(hint));
                self.follow();
            }
            Err(remark) => self.refuse(seat, Notice::NoHint(remark)),
        }
    }

    pub(super) fn offers_undo(&self) -> bool {
        self.is_local() && self.real_time().is_none()
    }

    /// Anyone may take back what has revealed nothing. Against bots alone there is no limit.
    pub(super) fn undo_point(&self) -> Option<Undo> {
        let history = self.history().filter(|_| self.offers_undo() && !self.is_over())?;
        let mut undo = G::Turns::undo_point(history, self.front)?;
        if let Some(press) = self.presses.last().filter(|press| press.contains(&undo.moves)) {
            undo.moves = press.start;
        }

        (!undo.assisted || self.about().solo().is_some()).then_some(undo)
    }

    pub(super) fn refuse_undo(&mut self) {
        if self.offers_undo() && self.shows_hand {
            self.refuse(self.front, Notice::NothingToUndo);
        }
    }

    pub(super) fn undo(&mut self) {
        let (Some(undo), Referee::Local(history)) = (self.undo_point(), &mut self.referee) else {
            return self.refuse_undo();
        };
        history.rewind(undo.moves);
        self.presses.retain(|press| press.start < undo.moves);
        self.about_mut().assisted |= undo.assisted;
        self.forget_declined();
        self.halt();
        self.cut();
        self.tell(self.front, Notice::Undone { assisted: undo.assisted });
    }
}
