use super::{Intent, Ms, Playable, Screen, Session};
use crate::record::Record;

/// What a table runs: a session, or a lesson, a puzzle, a replay or a game by link round one.
pub trait Activity<G: Playable> {
    fn session(&self) -> &Session<G>;
    fn session_mut(&mut self) -> &mut Session<G>;
    fn act(&mut self, intent: Intent, now: Ms);
    fn input(&mut self, input: G::Input, now: Ms);
    /// Lets time pass, and makes the moves that have come due.
    fn advance(&mut self, now: Ms);
    /// When to call [`advance`](Activity::advance) next. Ask again after every other call.
    fn next_wake(&self) -> Option<Ms>;
    fn screen(&self) -> Screen<G>;

    /// Hands `save` each record that has changed since the last call.
    fn save(&mut self, save: &mut dyn FnMut(&Record<G>)) {
        self.session_mut().save_changes(save);
    }
}

impl<G: Playable> Activity<G> for Session<G> {
    fn session(&self) -> &Session<G> {
        self
    }

    fn session_mut(&mut self) -> &mut Session<G> {
        self
    }

    fn act(&mut self, intent: Intent, now: Ms) {
        self.catch_up_with(now);
        self.heed(intent);
    }

    fn input(&mut self, input: G::Input, now: Ms) {
        self.input_vetted(input, now, &mut |_, _| true);
    }

    fn advance(&mut self, now: Ms) {
        self.advance_vetted(now, &mut |_, _| true);
    }

    fn next_wake(&self) -> Option<Ms> {
        self.wake_time()
    }

    fn screen(&self) -> Screen<G> {
        self.show()
    }
}
