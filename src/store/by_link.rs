//! The games by link that this device follows. They stay in local storage, where a turn that comes is saved at once.

use serde::Deserialize;

use super::archive::Database;
use super::games::head_key;
use super::{Error, Library, Store, Summary};
use crate::record::{AnyRecord, Call, either};
use crate::rules::Seats;

/// A game that has not changed for this long is followed again only when it is opened.
const FOLLOWED_MS: u64 = 30 * 24 * 60 * 60 * 1_000;
/// The most recently changed.
pub(super) const MAX_FOLLOWED: usize = 48;
/// Where version 1 of mailboxes listed its games.
const OLD_LIST: &str = "live/mailbox/";

#[derive(Deserialize)]
struct OldEntry {
    id: u64,
    letter: OldLetter,
}

#[derive(Deserialize)]
struct OldLetter {
    seen_by: Seats,
}

impl Summary {
    /// A finished game is still followed, for its result and a rematch, if this device has ever said that it has it.
    pub(super) fn is_followed(&self, now: u64) -> bool {
        let about = &self.about;
        about.uses_relays()
            && now.saturating_sub(self.updated) < FOLLOWED_MS
            && (!self.is_finished() || about.players[about.owner()].post.has_got)
    }

    pub fn call(&self) -> Option<Call> {
        self.about.call(self.to_move.filter(|_| !self.is_finished()))
    }
}

impl Store {
    /// The most recently changed first.
    pub fn followed(&self, now: u64) -> Vec<Summary> {
        self.summaries().into_iter().filter(|it| it.is_followed(now)).take(MAX_FOLLOWED).collect()
    }

    /// The games by link that wait for this device's person.
    pub fn calling(&self) -> Vec<Summary> {
        self.summaries().into_iter().filter(|game| game.call().is_some()).collect()
    }

    /// Differs whenever the game does, and costs little.
    pub fn revision(&self, id: u64) -> Option<String> {
        self.buffer.get(&head_key(id))
    }

    pub fn save_any(&mut self, record: &AnyRecord, now: u64) -> Result<(), Error> {
        either!(record, record => self.save(record, now))
    }

    /// Has a game that was just opened followed, even if it is old or lies in the database.
    pub fn follow(&mut self, record: &AnyRecord, now: u64) -> Result<(), Error> {
        let id = record.about().id;
        if record.about().uses_relays() && !self.summary(id).is_ok_and(|it| it.is_followed(now)) {
            self.forget_ending(id);
        }
        self.save_any(record, now)
    }

    /// For a game that has been superseded before it began.
    pub fn discard(&mut self, id: u64) {
        self.release(id);
        self.seen.remove(&id);
    }
}

impl<D: Database> Library<D> {
    /// Moves what the old list of mailboxes knew into its games.
    pub(super) async fn migrate_mailboxes(&self, now: u64) -> Result<(), Error> {
        let keys = self.store().buffer.keys(OLD_LIST);
        for key in keys {
            let Some(OldEntry { id, letter }) = self.store().read(&key) else { continue };
            match self.load(id).await {
                Ok(mut record) => {
                    let about = record.about_mut();
                    about.sit_down(about.owner());
                    for (seat, player) in about.players.iter_mut().enumerate() {
                        player.post.has_seen_result |= letter.seen_by.contains(seat);
                    }
                    self.store().follow(&record, now)?;
                }
                Err(Error::Missing) => {}
                Err(Error::Damaged | Error::Newer) => continue,
                Err(cause) => return Err(cause),
            }
            self.store().buffer.remove(&key);
        }
        Ok(())
    }
}
