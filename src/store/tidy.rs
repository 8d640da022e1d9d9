//! Keeps local storage small by moving things to the database. This is also how released saves migrate.
//!
//! Everything is copied before it is removed, and copying twice changes nothing, so any step may be the last.

use super::archive::{self, Database, FINISHED, GAMES_STEP, IN_PROGRESS};
use super::by_link::MAX_FOLLOWED;
use super::merge::Merger;
use super::{Error, Library};

/// This many games in progress stay in local storage, the most recently played, beside those that are followed.
pub(super) const GAMES_AT_HAND: usize = 12;

impl<D: Database> Library<D> {
    /// It opens the database only if there is something to move.
    pub async fn tidy(&self, now: u64) -> Result<(), Error> {
        let migrated = self.migrate_mailboxes(now).await;
        let followed = self.store().followed(now);
        let mut games = self.store().summaries();
        games.retain(|game| followed.iter().all(|it| it.about.id != game.about.id));
        let (in_progress, finished): (Vec<_>, Vec<_>) =
            games.into_iter().partition(|game| game.is_in_progress());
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
        migrated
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

    /// Brings the database's latest games in progress into local storage, where Continue finds them, and those
    /// that are to be followed.
    pub(super) async fn bring_to_hand(&self, now: u64) -> Result<(), Error> {
        let _writing = self.archive.lock().await;
        let mut ids = Vec::new();
        for (folder, at_hand) in [(IN_PROGRESS, GAMES_AT_HAND), (FINISHED, 0)] {
            let latest = self.archive.next(folder, &mut folder.to_owned()).await?;
            let latest = Vec::from_iter(latest.iter().filter_map(|(key, _)| archive::id_in(key)));
            ids.extend(latest.iter().take(at_hand));
            let keys = latest.into_iter().skip(at_hand).map(archive::summary_key).collect();
            let followed =
                self.archive.entries(keys).await?.into_iter().filter_map(|(key, text)| {
                    let game = archive::read_summary(archive::id_in(&key)?, &text).ok()?;
                    game.is_followed(now).then_some(game.about.id)
                });
            ids.extend(followed.take(MAX_FOLLOWED));
        }
        for id in ids {
            let Ok(game) = self.archive.game(id).await else { continue };
            let is_absent = !self.store().has_game(id);
            if is_absent && self.store().insert(&game).is_ok() {
                self.archive.write(&archive::game_changes(&game, false)).await?;
            }
        }
        Ok(())
    }
}
