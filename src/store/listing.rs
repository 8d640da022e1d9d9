//! The list of games, a page at a time, with each match as one row.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::archive::{self, Database, FINISHED, IN_PROGRESS};
use super::{Error, Library, Summary};
use crate::record::Series;

/// A game, or a match.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// A match's latest game.
    pub game: Summary,
    /// The games of the match before that one, latest first.
    pub earlier: Vec<Summary>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listing {
    /// The most recently played first.
    pub in_progress: Vec<Row>,
    /// The same, with the games that are kept to be watched. There may be more than were asked for.
    pub finished: Vec<Row>,
    pub unreadable: Vec<(u64, Error)>,
    /// Whether the browser forbids the database, so that only local storage is listed.
    pub is_partial: bool,
}

impl Summary {
    /// The match with this game counted, once it has been played out.
    pub fn series_after(&self) -> Option<Series> {
        let series = self.about.series.as_ref().filter(|_| !self.winners.is_empty())?;
        Some(series.with_scores(|seat| self.scores[seat]))
    }
}

impl Row {
    pub fn ids(&self) -> impl Iterator<Item = u64> {
        [&self.game].into_iter().chain(&self.earlier).map(|game| game.about.id)
    }

    fn first(&self) -> &Summary {
        self.earlier.last().unwrap_or(&self.game)
    }

    fn lacks_earlier_games(&self) -> bool {
        self.first().about.series.as_ref().is_some_and(|series| series.played > 0)
    }

    /// A match has no id, so its games are known by the players and the running score that they share.
    fn follows(&self, game: &Summary) -> bool {
        let (next, about) = (self.first(), &game.about);
        let names =
            |game: &Summary| Vec::from_iter(game.about.players.iter().map(|it| it.name.clone()));
        (next.setup, next.about.watched) == (game.setup, about.watched)
            && next.about.series == game.series_after()
            && names(next) == names(game)
    }
}

/// Puts each game under the later game of its match, if there is one.
fn rows(mut games: Vec<Summary>) -> Vec<Row> {
    // A match's next game can be dealt in the millisecond in which the last one ends.
    tiny_sort::stable::sort_by_key(&mut games, |game| {
        Reverse((game.updated, game.about.series.as_ref().map(|it| it.played)))
    });
    let (mut rows, mut open) = (Vec::<Row>::new(), Vec::<usize>::new());
    for game in games {
        let is_followed = |&row: &usize| game.about.series.is_some() && rows[row].follows(&game);
        let row = match open.iter().rposition(is_followed) {
            Some(at) => {
                rows[open[at]].earlier.push(game);
                open.remove(at)
            }
            None => {
                rows.push(Row { game, earlier: Vec::new() });
                rows.len() - 1
            }
        };
        open.extend(rows[row].lacks_earlier_games().then_some(row));
    }
    rows
}

impl<D: Database> Library<D> {
    /// Every game in progress, and more than `finished` finished rows if there are that many.
    pub async fn list(&self, finished: usize) -> Result<Listing, Error> {
        let (mut games, mut unreadable, mut known) = (Vec::new(), Vec::new(), HashSet::new());
        let mut add = |games: &mut Vec<_>, id, game| match game {
            Err(Error::Missing) => {}
            _ if !known.insert(id) => {}
            Ok(game) => games.push(game),
            Err(cause) => unreadable.push((id, cause)),
        };
        let (ids, blind_reads) = (self.store().game_ids(), self.archive.blind_reads());
        for id in ids {
            let store = self.store();
            add(&mut games, id, store.latest_stretch(id).and_then(|_| store.summary(id)));
        }
        for folder in [IN_PROGRESS, FINISHED] {
            let (mut cursor, mut enough) = (folder.to_owned(), finished);
            loop {
                let page = self.archive.next(folder, &mut cursor).await?;
                let ids = page.iter().filter_map(|(key, _)| archive::id_in(key));
                for (key, text) in
                    self.archive.entries(ids.map(archive::summary_key).collect()).await?
                {
                    if let Some(id) = archive::id_in(&key) {
                        add(&mut games, id, archive::read_summary(id, &text));
                    }
                }
                if page.is_empty() {
                    break;
                }
                if folder == FINISHED && games.len() > enough {
                    if fills_page(rows(games.clone()), finished) {
                        break;
                    }
                    enough = 2 * games.len();
                }
            }
        }
        let (in_progress, finished) =
            rows(games).into_iter().partition(|row| row.game.is_in_progress());
        let is_partial = self.archive.blind_reads() != blind_reads;
        Ok(Listing { in_progress, finished, unreadable, is_partial })
    }
}

/// Whether there are more than `wanted` finished rows, and no match to be shown lacks a game.
fn fills_page(rows: Vec<Row>, wanted: usize) -> bool {
    let (in_progress, finished): (Vec<_>, Vec<_>) =
        rows.into_iter().partition(|row| row.game.is_in_progress());
    finished.len() > wanted
        && !in_progress.iter().chain(&finished[..wanted]).any(Row::lacks_earlier_games)
}
