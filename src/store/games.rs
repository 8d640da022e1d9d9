//! Saved games. A small head is rewritten after each move; older moves lie in sealed chunks beside it.

use serde_json::Value;

use super::shelf::Entry;
use super::{Error, Store, parse_versioned, sorted_by, versioned};
use crate::record::{self, About, AnyRecord, Fields, Record, Written, json_text};
use crate::rules::{GameKind, Seat, Seats};

const CHUNK_MOVES: usize = 64;

pub(super) fn folder(id: u64) -> String {
    format!("game/{id}/")
}

pub(super) fn head_key(id: u64) -> String {
    folder(id) + "head"
}

fn chunk_key(id: u64, index: usize) -> String {
    format!("game/{id}/moves/{index}")
}

pub(super) fn stretch_key(id: u64, index: usize) -> String {
    format!("game/{id}/stretch/{index}")
}

/// What a list shows of a game, read without replaying it.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub kind: GameKind,
    pub about: About,
    /// The time of the last change, in milliseconds since 1970.
    pub updated: u64,
    pub to_move: Option<Seat>,
    pub winners: Seats,
    pub scores: Vec<u8>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listing {
    /// The most recently played first.
    pub games: Vec<Summary>,
    pub unreadable: Vec<(u64, Error)>,
}

/// Everything that a deletion removed, for undoing it.
#[derive(Clone, Debug)]
pub struct Deleted(Vec<(u64, Vec<Entry>)>);

impl Store {
    /// Saves a game at the time `now`. If storage refuses, this tab still has the game, and the next save tries again.
    pub fn save<G: Written>(&mut self, record: &Record<G>, now: u64) -> Result<(), Error> {
        let id = record.about.id;
        let is_new = self.shelf.get(&head_key(id)).is_none();
        let saved = self.put(id, head(record, now), &|index| chunk(record, index));
        if saved == Ok(false) || saved == Err(Error::ChangedElsewhere) {
            return saved.map(drop);
        }
        if is_new {
            self.claim_daily(G::KIND, &record.about);
        }
        // Only a dealt game with one person in it tells by itself whose result it is.
        let counted = match record.about.deal.and(record.about.solo()) {
            Some(seat) if record.now().is_over() => {
                self.count_seat(&G::into_any(record.clone()), seat, now)
            }
            _ => Ok(()),
        };
        saved.and(counted).and(self.shelf.flush("progress/"))
    }

    /// Whether anything changed.
    fn put(
        &mut self,
        id: u64,
        head: Value,
        chunk: &dyn Fn(usize) -> String,
    ) -> Result<bool, Error> {
        let key = head_key(id);
        let stored = self.shelf.stored(&key);
        let old = stored.as_deref().and_then(|text| parse_versioned(text).ok()).unwrap_or_default();
        let chunks = chunk_count(&head);
        // Opening a game in a second tab, or a bot making the same move in both, is no conflict.
        let unchanged = old["record"] == head["record"]
            && chunk_count(&old) == chunks
            && chunks
                .checked_sub(1)
                .is_none_or(|last| self.shelf.stored(&chunk_key(id, last)) == Some(chunk(last)));
        if !unchanged && self.changed_elsewhere(id, &stored) {
            return Err(Error::ChangedElsewhere);
        }
        if unchanged {
            self.shelf.unstage(&folder(id));
        } else {
            // Going back from the end, the first chunk that is already right shows that the rest are.
            for index in (0..chunks).rev() {
                let entry = (chunk_key(id, index), chunk(index));
                if self.shelf.get(&entry.0).as_ref() == Some(&entry.1) {
                    break;
                }
                self.shelf.stage(entry);
            }
            self.shelf.stage((key, json_text(&head)));
            self.shelf.flush(&folder(id))?;
            (chunks..chunk_count(&old)).for_each(|index| self.shelf.remove(&chunk_key(id, index)));
        }
        self.note_seen(id);
        Ok(!unchanged)
    }

    fn changed_elsewhere(&self, id: u64, stored: &Option<String>) -> bool {
        stored.is_some() && !self.seen.iter().any(|seen| seen.0 == id && seen.1 == *stored)
    }

    fn note_seen(&mut self, id: u64) {
        self.seen.retain(|seen| seen.0 != id);
        self.seen.push((id, self.shelf.stored(&head_key(id))));
    }

    /// Opens a game, which lets this tab save over it.
    pub fn load(&mut self, id: u64) -> Result<AnyRecord, Error> {
        if self.changed_elsewhere(id, &self.shelf.stored(&head_key(id))) {
            self.shelf.unstage(&folder(id));
        }
        let record = replay(&self.joined(id)?)?;
        self.note_seen(id);
        Ok(record)
    }

    /// The game's latest stretch as one JSON record, not yet checked by the rules.
    pub(super) fn joined(&self, id: u64) -> Result<Value, Error> {
        let head = self.head(id)?;
        let mut moves: Vec<Value> = Vec::new();
        for index in 0..chunk_count(&head) {
            moves.extend(
                self.shelf
                    .get(&chunk_key(id, index))
                    .ok_or(Error::Damaged)?
                    .split(',')
                    .map(Value::from),
            );
        }
        moves.extend_from_slice(head["record"]["moves"].as_array().ok_or(Error::Damaged)?);
        let mut record = head["record"].clone();
        record["moves"] = moves.into();
        if record["id"] == id { Ok(record) } else { Err(Error::Damaged) }
    }

    pub(super) fn head(&self, id: u64) -> Result<Value, Error> {
        parse_versioned(&self.shelf.get(&head_key(id)).ok_or(Error::Missing)?)
    }

    /// Saves a game that a turn link has moved on. What this device had of it becomes an earlier stretch.
    pub fn begin_stretch<G: Written>(&mut self, record: &Record<G>, now: u64) -> Result<(), Error> {
        let id = record.about.id;
        match self.load(id) {
            Ok(earlier) => self
                .shelf
                .stage((stretch_key(id, self.earlier(id).len()), json_text(&earlier.to_json()))),
            Err(Error::Missing) => {}
            Err(unreadable) => return Err(unreadable),
        }
        self.save(record, now)
    }

    /// Every stretch of a game that this device has seen and can read, oldest first.
    pub fn stretches(&self, id: u64) -> Result<Vec<AnyRecord>, Error> {
        let mut stretches: Vec<_> =
            self.earlier(id).iter().filter_map(|stretch| replay(stretch).ok()).collect();
        stretches.push(replay(&self.joined(id)?)?);
        Ok(stretches)
    }

    pub(super) fn earlier(&self, id: u64) -> Vec<Value> {
        let texts = (0..).map_while(|index| self.shelf.get(&stretch_key(id, index)));
        texts.map(|text| parse_versioned(&text).unwrap_or_default()).collect()
    }

    pub(super) fn game_ids(&self) -> Vec<u64> {
        let id = |key: &String| key.strip_prefix("game/")?.strip_suffix("/head")?.parse().ok();
        self.shelf.keys("game/").iter().filter_map(id).collect()
    }

    pub fn list(&self) -> Listing {
        let mut listing = Listing::default();
        for id in self.game_ids() {
            match self.head(id).and_then(|head| summarise(id, &head).ok_or(Error::Damaged)) {
                Ok(summary) => listing.games.push(summary),
                Err(cause) => listing.unreadable.push((id, cause)),
            }
        }
        Listing { games: sorted_by(listing.games, |game| !game.updated), ..listing }
    }

    pub fn delete(&mut self, ids: &[u64]) -> Deleted {
        Deleted(ids.iter().map(|&id| (id, self.shelf.take(&folder(id)))).collect())
    }

    /// Undoes a deletion, except for a game that another tab has saved again since.
    pub fn restore(&mut self, deleted: Deleted) -> Result<(), Error> {
        let mut result = Ok(());
        for (id, entries) in deleted.0 {
            if self.shelf.get(&head_key(id)).is_none() {
                entries.into_iter().for_each(|entry| self.shelf.stage(entry));
                result = result.and(self.shelf.flush(&folder(id)));
            }
        }
        result
    }
}

/// Everything that stores one stretch.
pub(super) fn entries<G: Written>(record: &Record<G>, updated: u64) -> Vec<Entry> {
    let id = record.about.id;
    let chunks = (0..record.moves().len() / CHUNK_MOVES)
        .map(|index| (chunk_key(id, index), chunk(record, index)));
    chunks.chain([(head_key(id), json_text(&head(record, updated)))]).collect()
}

fn head<G: Written>(record: &Record<G>, updated: u64) -> Value {
    let (game, chunks) = (record.now(), record.moves().len() / CHUNK_MOVES);
    versioned(vec![
        ("updated", updated.into()),
        ("chunks", chunks.into()),
        ("turn", game.to_move().into()),
        ("winners", game.winners().iter().collect()),
        ("scores", (0..game.seats()).map(|seat| usize::from(game.score(seat))).collect()),
        ("record", record.to_json_with(&record.moves()[chunks * CHUNK_MOVES..])),
    ])
}

fn chunk<G: Written>(record: &Record<G>, index: usize) -> String {
    let moves = &record.moves()[index * CHUNK_MOVES..][..CHUNK_MOVES];
    moves.iter().map(|&mv| G::write_move(mv)).collect::<Vec<_>>().join(",")
}

/// Capped just beyond what a record may hold, whatever a damaged head claims.
fn chunk_count(head: &Value) -> usize {
    head["chunks"].as_u64().unwrap_or(0).min((record::MAX_MOVES / CHUNK_MOVES + 1) as u64) as usize
}

fn replay(record: &Value) -> Result<AnyRecord, Error> {
    record::read_value(record).and_then(record::Reading::whole).map_err(|_| Error::Damaged)
}

fn summarise(id: u64, head: &Value) -> Option<Summary> {
    let record = Fields::of("record", &head["record"]).ok()?;
    let kind = GameKind::from_id(record.text("game").ok()?)?;
    let score = |score: &Value| u8::try_from(score.as_u64()?).ok();
    let scores: Vec<u8> = head["scores"].as_array()?.iter().map(score).collect::<Option<_>>()?;
    kind.check_seats(scores.len()).ok()?;
    let seat = |seat: &Value| {
        seat.as_u64().filter(|&seat| seat < scores.len() as u64).map(|seat| seat as Seat)
    };
    Some(Summary {
        kind,
        about: About { id, ..About::read(record, scores.len()) },
        updated: head["updated"].as_u64()?,
        to_move: seat(&head["turn"]),
        winners: head["winners"].as_array()?.iter().filter_map(seat).collect(),
        scores,
    })
}
