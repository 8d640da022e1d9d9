//! Keeps local storage small by moving things to the database. This is also how released saves migrate.
//!
//! Everything is copied before it is removed, and copying twice changes nothing, so any step may be the last.

use super::archive::{self, Database, GAMES_STEP, IN_PROGRESS};
use super::merge::Merger;
use super::{Error, Library};

/// This many games in progress stay in local storage, the most recently played.
pub(super) const GAMES_AT_HAND: usize = 12;

impl<D: Database> Library<D> {
    /// It opens the database only if there is something to move.
    pub async fn tidy(&self, now: u64) -> Result<(), Error> {
        let (in_progress, finished): (Vec<_>, Vec<_>) =
            self.store().summaries().into_iter().partition(|game| game.is_in_progress());
        let games = finished.iter().chain(in_progress.iter().skip(GAMES_AT_HAND));
        for games in games.collect::<Vec<_>>().chunks(GAMES_STEP) {
            let _writing = self.archive.lock().await;
            let mut batch = Merger::new(self);
            for game in games {
                match batch.move_in(game.about.id).await {
                    Ok(()) | Err(Error::Missing | Error::Damaged | Error::Newer) => {}
                    Err(cause) => return Err(cause),
                }
            }
            batch.commit().await?;
        }
        self.remove_leftovers().await?;
        self.move_progress(now).await?;
        self.note_database();
        Ok(())
    }

    /// Finishes removing the games whose removal was cut off.
    async fn remove_leftovers(&self) -> Result<(), Error> {
        let ids = self.store().game_ids();
        for id in ids {
            let is_headless = || !self.store().has_game(id);
            if is_headless() && self.archive.game(id).await.is_ok() && is_headless() {
                self.store().release(id);
            }
        }
        Ok(())
    }

    /// Brings the database's latest games in progress into local storage, where Continue finds them.
    pub(super) async fn bring_to_hand(&self) -> Result<(), Error> {
        let _writing = self.archive.lock().await;
        let latest = self.archive.next(IN_PROGRESS, &mut IN_PROGRESS.to_owned()).await?;
        for id in latest.iter().take(GAMES_AT_HAND).filter_map(|(key, _)| archive::id_in(key)) {
            let Ok(game) = self.archive.game(id).await else { continue };
            let is_absent = !self.store().has_game(id);
            if is_absent && self.store().insert(&game).is_ok() {
                self.archive.write(&archive::game_changes(&game, false)).await?;
            }
        }
        Ok(())
    }
}
