//! Adding games to the database without losing any: of two copies the later is kept, or both if they disagree.

use super::archive::{self, Changes, Database};
use super::games::head_key;
use super::saved_game::SavedGame;
use super::{Error, Library};
use crate::cards::SEED_LIMIT;
use crate::record::{AnyRecord, Arrival, Record, Written, either};

/// What became of a game that was added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merged {
    Added,
    /// It carried on from the device's copy, and replaced it.
    Advanced,
    /// The device had all of it.
    Known,
    /// It disagreed with the device's copy, and is kept beside it.
    Copied,
}

/// Changes to the database's games that are written together.
pub struct Merger<'a, D> {
    library: &'a Library<D>,
    changes: Changes,
    /// The games that leave local storage afterwards, each with the head that it was read with.
    moved: Vec<(u64, Option<String>)>,
}

impl<'a, D: Database> Merger<'a, D> {
    pub fn new(library: &'a Library<D>) -> Self {
        Merger { library, changes: Changes::new(), moved: Vec::new() }
    }

    async fn archived(&self, id: u64) -> Result<SavedGame, Error> {
        match self.changes.get(&archive::game_key(id)) {
            Some(Some(text)) => archive::read_game(text),
            _ => self.library.archive.game(id).await,
        }
    }

    fn put(&mut self, game: &SavedGame, replaced: Option<&SavedGame>) {
        self.changes.extend(replaced.into_iter().flat_map(|old| archive::game_changes(old, false)));
        self.changes.extend(archive::game_changes(game, true));
    }

    /// Moves a game from local storage. Fails with [`Error::Damaged`] or [`Error::Newer`] if it must stay.
    pub async fn move_in(&mut self, id: u64) -> Result<(), Error> {
        let head = self.library.store().buffer.get(&head_key(id));
        let local = self.library.store().game(id)?;
        match self.archived(id).await {
            Err(Error::Missing) => self.put(&local, None),
            Err(cause) => return Err(cause),
            Ok(archived) => match join(&local, &archived) {
                Some(joined) => self.put(&joined, Some(&archived)),
                None => {
                    self.put(&local, Some(&archived));
                    self.put(&into_copy(archived), None);
                }
            },
        }
        self.moved.push((id, head));
        Ok(())
    }

    /// Adds a game from a file or a link.
    pub async fn add(&mut self, mut game: SavedGame) -> Result<Merged, Error> {
        if game.id() == 0 {
            game.record.about_mut().id = fingerprint(&game.record, "");
        }
        let mut if_new = Merged::Added;
        loop {
            match self.add_under_its_id(&game).await {
                Ok(Some(Merged::Added)) => return Ok(if_new),
                Ok(Some(merged)) => return Ok(merged),
                Ok(None) | Err(Error::Damaged | Error::Newer) => {
                    (game, if_new) = (into_copy(game), Merged::Copied);
                }
                Err(cause) => return Err(cause),
            }
        }
    }

    /// `None` if the device's game of that id disagrees.
    async fn add_under_its_id(&mut self, game: &SavedGame) -> Result<Option<Merged>, Error> {
        let id = game.id();
        if self.library.store().has_game(id) && !self.moved.iter().any(|moved| moved.0 == id) {
            let local = self.library.store().game(id)?;
            match join(&local, game) {
                Some(joined) if joined == local => return Ok(Some(Merged::Known)),
                Some(_) => self.move_in(id).await?,
                None => return Ok(None),
            }
        }
        let ours = match self.archived(id).await {
            Err(Error::Missing) => {
                self.put(game, None);
                return Ok(Some(Merged::Added));
            }
            ours => ours?,
        };
        Ok(join(&ours, game).map(|joined| {
            if joined == ours {
                return Merged::Known;
            }
            self.put(&joined, Some(&ours));
            Merged::Advanced
        }))
    }

    /// A game leaves local storage only once the database has it, and only if no tab has played on meanwhile.
    pub async fn commit(self) -> Result<(), Error> {
        self.library.archive.write(&self.changes).await?;
        self.library.note_database();
        let mut store = self.library.store();
        for (id, head) in self.moved {
            if store.buffer.get(&head_key(id)) == head {
                store.release(id);
            }
        }
        Ok(())
    }
}

/// One game with everything that two copies of it know, or `None` if they disagree. A tie goes to `ours`.
pub fn join(ours: &SavedGame, theirs: &SavedGame) -> Option<SavedGame> {
    if let Some(settled) = settle(ours, theirs) {
        return Some(settled);
    }
    let reach = |game: &SavedGame| (span(&game.record).1, game.record.about().resigned);
    let (ahead, behind) = if reach(theirs) > reach(ours) { (theirs, ours) } else { (ours, theirs) };
    let agrees = |stretch: &AnyRecord| either!(stretch, it => behind.record.clone().of_game().is_some_and(|other| agree(it, &other)));
    let was_cut_short = behind.record.is_finished() && reach(behind).0 < reach(ahead).0;
    let has_same_span = span(&ahead.record) == span(&behind.record);
    if was_cut_short
        || !agrees(&ahead.record)
        || !(has_same_span || ahead.earlier.iter().all(agrees))
    {
        return None;
    }

    let mut joined = ahead.clone();
    let spans: Vec<_> = ahead.earlier.iter().chain([&ahead.record]).map(span).collect();
    for mut stretch in behind.earlier.iter().chain([&behind.record]).cloned() {
        let start = span(&stretch).0;
        let is_known = spans.iter().any(|&(from, to)| from == start || (from..to).contains(&start));
        if !is_known && let Some((next, _)) = spans.iter().find(|span| span.0 > start) {
            either!(&mut stretch, stretch => stretch.truncate(next - start));
            joined.earlier.push(stretch);
        }
    }
    tiny_sort::stable::sort_by_key(&mut joined.earlier, |stretch| stretch.about().skipped);

    let (about, ours, theirs) =
        (joined.record.about_mut(), ours.record.about(), theirs.record.about());
    about.watched = ours.watched && theirs.watched;
    about.copy = ours.copy;
    // A single game's file has no secret.
    about.mailbox = ours.mailbox.or(theirs.mailbox);
    about.mail = if ours.mailbox.is_some() { ours } else { theirs }.mail.clone();
    about.own_seat = ours.own_seat.or(theirs.own_seat);
    Some(joined)
}

/// Two copies of a game with one mailbox are settled as their devices would settle them. A copy beside the other
/// would wait for ever.
fn settle(ours: &SavedGame, theirs: &SavedGame) -> Option<SavedGame> {
    let secret = |game: &SavedGame| game.record.about().mailbox;
    secret(ours).filter(|&it| Some(it) == secret(theirs))?;
    let mut settled = ours.clone();
    let arrival = settled.record.take_up(&theirs.record);
    if arrival == Arrival::Begins {
        settled.earlier.push(ours.record.clone());
    }
    let first = settled.earlier.first().map_or(span(&settled.record).0, |it| span(it).0);
    let older = theirs
        .earlier
        .iter()
        .chain([&theirs.record])
        .filter(|it| span(it).1 <= first && span(it).0 < first);
    settled.earlier.splice(..0, older.cloned());
    if settled != *ours {
        settled.updated = ours.updated.max(theirs.updated);
    }
    Some(settled)
}

/// The number of moves that had been made at a stretch's start, and at its end.
fn span(stretch: &AnyRecord) -> (usize, usize) {
    (stretch.about().skipped, either!(stretch, stretch => stretch.moves_made()))
}

/// Whether two stretches are alike wherever they overlap.
fn agree<G: Written>(a: &Record<G>, b: &Record<G>) -> bool {
    let has_gap = a.about.skipped.max(b.about.skipped) > a.moves_made().min(b.moves_made());
    if has_gap { a.about.mode == b.about.mode } else { a.parts_from(b).is_none() }
}

/// The game under an id of its own, which is the same each time, so that importing twice makes one copy.
fn into_copy(mut game: SavedGame) -> SavedGame {
    let id = fingerprint(&game.record, &game.id().to_string());
    for stretch in game.earlier.iter_mut().chain([&mut game.record]) {
        (stretch.about_mut().id, stretch.about_mut().copy) = (id, true);
    }
    game
}

/// An id from a record's cards and moves (FNV-1a). Stored games have such ids, so it never changes.
fn fingerprint(record: &AnyRecord, salt: &str) -> u64 {
    let json = record.to_json();
    let text = ["rules", "seed", "position", "moves"].map(|field| json[field].to_string()).concat();
    let hash = (text + salt).bytes().fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    hash % (SEED_LIMIT - 1) + 1
}
