//! Writing files. One game is a record; everything is a backup, which holds records.

use std::collections::BTreeSet;

use serde_json::json;

use super::archive::{self, Database, GAMES_STEP, SUMMARIES};
use super::format::{FORMAT, encode};
use super::progress::Found;
use super::{Error, Library, settings, tries};

impl<D: Database> Library<D> {
    pub async fn export_game(&self, id: u64) -> Result<String, Error> {
        Ok(self.game(id).await?.to_json().to_string())
    }

    /// Gives `write` the backup in parts, and tells `progress` how many games are done of how many.
    /// After an error the parts are no backup.
    pub async fn export_all(
        &self,
        mut write: impl FnMut(String),
        progress: impl Fn(usize, usize),
    ) -> Result<(), Error> {
        let _writing = self.archive.lock().await;
        // Local storage is read first, since another tab may be moving games out of it.
        let (mut games, mut unreadable, chosen) = {
            let store = self.store();
            let games = store.game_ids().into_iter().filter_map(|id| store.game(id).ok());
            let mut unreadable = archive::map_of(store.unreadable_games());
            let damaged =
                store.buffer.stored(settings::KEY).filter(|_| store.has_unreadable_settings());
            unreadable.extend(damaged.map(|text| (settings::KEY.to_owned(), text)));
            (
                Vec::from_iter(games.map(|game| game.to_stored_json().to_string())),
                unreadable,
                store.chosen_settings(),
            )
        };
        let mut ids = BTreeSet::new();
        self.archive.for_each(SUMMARIES, |(key, _)| ids.extend(archive::id_in(&key))).await?;
        let ids = Vec::from_iter(ids);

        write(format!("{{\"format\":{FORMAT},\"games\":["));
        let mut list = List::default();
        write(list.add(games.drain(..)));
        for (step, chunk) in ids.chunks(GAMES_STEP).enumerate() {
            let keys = chunk.iter().copied().map(archive::game_key).collect();
            for (key, text) in self.archive.entries(keys).await? {
                match archive::read_game(&text) {
                    Ok(_) => games.push(text),
                    // Kept for rescue by hand, where it cannot make an import refuse the rest.
                    Err(_) => _ = unreadable.insert(key, text),
                }
            }
            write(list.add(games.drain(..)));
            progress(step * GAMES_STEP + chunk.len(), ids.len());
        }

        let Found { progress, unreadable: damaged } = self.all_results().await?;
        unreadable.extend(damaged);
        let lists: [(_, Vec<_>); 3] = [
            ("results", progress.outcomes().iter().map(encode).collect()),
            ("daily", progress.attempts().map(|it| encode(&it)).collect()),
            ("puzzles", progress.puzzles().map(|it| encode(&it)).collect()),
        ];
        for (name, items) in lists {
            write(format!("\n],\"{name}\":[{}", List::default().add(items.into_iter())));
        }
        self.archive.check_whole()?;
        let tries = archive::map_of(self.store().buffer.entries(tries::FOLDER));
        write(format!(
            "\n],\"tries\":{},\"settings\":{},\"relays\":{},\"unreadable\":{}}}\n",
            json!(tries),
            json!(chosen),
            json!(self.store().relays()),
            json!(unreadable)
        ));
        Ok(())
    }
}

/// Writes the items of a JSON list in several goes, one to a line.
#[derive(Default)]
struct List {
    has_items: bool,
}

impl List {
    fn add(&mut self, items: impl Iterator<Item = String>) -> String {
        let mut separator =
            || if std::mem::replace(&mut self.has_items, true) { ",\n" } else { "\n" };
        items.map(|item| separator().to_owned() + &item).collect()
    }
}
