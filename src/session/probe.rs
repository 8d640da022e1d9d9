//! What the tests of live tables need from a seat's session, short of working its controls.

pub use super::clock::COUNTDOWN;
use super::{Activity, Ms, Playable, Session};

impl<G: Playable> Session<G> {
    /// The view on screen, with the moves that the host has yet to judge.
    pub fn shown_view(&self) -> G::View {
        self.front_view()
    }

    pub fn unjudged_count(&self) -> usize {
        self.unjudged().len()
    }

    /// Does what the controls do once a tap has named a move. Returns whether it was made or sent.
    pub fn attempt(&mut self, action: G::Action, now: Ms) -> bool {
        self.advance(now);
        !self.is_covered() && self.try_action(self.front, action, &mut |_, _| true)
    }
}
