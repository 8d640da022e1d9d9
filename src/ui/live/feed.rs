//! Keeps a table's [`Sitting`] in step with the session.

use leptos::prelude::*;

use super::session::{self, Session};
use crate::rules::Game;
use crate::ui::stage::Sitting;

/// Picks one game's view and log out of the session.
pub type Source<G> = fn(&Session) -> Option<(<G as Game>::View, &[<G as Game>::Event])>;

#[derive(Clone, Copy)]
pub struct Feed<G: Game> {
    pub sitting: Sitting<G>,
    source: Source<G>,
    /// A table that is on its way out must not be fed the next game.
    number: usize,
}

impl<G: Game> Feed<G> {
    pub fn new(source: Source<G>) -> Option<Self> {
        session::peek(|session| {
            let ((view, log), room) = (source(session)?, session.guest.room()?);
            let sitting = Sitting::new(view, room.players(), Some(room.you), log.to_vec());
            Some(Feed { sitting, source, number: session.seen.number })
        })
    }

    pub fn catch_up(self) {
        let told = self.sitting.log.with_untracked(Vec::len);
        let news = session::peek(|session| {
            let (view, log) =
                (self.source)(session).filter(|_| session.seen.number == self.number)?;
            Some((view, log.get(told..)?.to_vec()))
        });
        if let Some((view, events)) = news
            && (view != self.sitting.view.get_untracked() || !events.is_empty())
        {
            self.sitting.show(view, &events);
        }
    }
}
