//! The results of this device's player. Each has a key of its own, so that no tab and no import can count one twice.

use serde_json::Value;

use super::{Error, Store, parse_versioned, sorted_by, versioned};
use crate::players::Level;
use crate::record::{AnyRecord, Fields, either, json_text};
use crate::rules::{Game, GameKind, Seat, smokestack, stacked};
use crate::table::counted;
use crate::words::rank_name;

pub(super) const FOLDER: &str = "progress/result/";

/// Stands for the level of a game that had other people in it.
const FRIENDS: &str = "friends";

/// How a game ended for one person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub id: u64,
    pub kind: GameKind,
    /// The strongest bot at the table, or `None` if other people were there.
    pub level: Option<Level>,
    /// Milliseconds since 1970.
    pub finished: u64,
    /// Alone or jointly.
    pub won: bool,
    /// The tallest stack, or the points.
    pub score: u8,
    /// The player's turns of STACKED!, or the seconds of Smokestack.
    pub length: u32,
    pub assisted: bool,
}

impl Outcome {
    /// `None` until the game is over.
    pub fn of(record: &AnyRecord, seat: Seat, finished: u64) -> Option<Outcome> {
        let about = record.about();
        let (winners, score) =
            either!(record, record => (record.now().winners(), record.now().score(seat)));
        let length = match record {
            AnyRecord::Stacked(record) => {
                let mut turns = 0;
                record.replay(usize::MAX, &mut |_, event| match event {
                    stacked::Event::TurnEnded { seat: who } | stacked::Event::Won { seat: who }
                        if who == seat =>
                    {
                        turns += 1;
                    }
                    _ => {}
                });
                turns
            }
            AnyRecord::Smokestack(record) => {
                let ms = record.moves().last().copied().map_or(0, smokestack::Move::at);
                u32::try_from(ms / 1000).unwrap_or(u32::MAX)
            }
        };
        let seated = |level: &Level| about.players.iter().any(|player| player.bot == Some(*level));
        (!winners.is_empty()).then_some(Outcome {
            id: about.id,
            kind: record.kind(),
            level: about.solo().and(Level::ALL.into_iter().rfind(seated)),
            finished,
            won: winners.contains(seat),
            score,
            length,
            assisted: about.assisted,
        })
    }

    pub(super) fn read(value: &Value) -> Option<Outcome> {
        let fields = Fields::of("result", value).ok()?;
        Some(Outcome {
            id: fields.number("id").ok()?,
            kind: GameKind::from_id(fields.text("game").ok()?)?,
            level: match fields.text("level").ok()? {
                FRIENDS => None,
                level => Some(Level::from_id(level)?),
            },
            finished: fields.number("finished").ok()?,
            won: fields.flag("won").ok()?,
            score: fields.number("score").ok()?.try_into().ok()?,
            length: fields.number("length").ok()?.try_into().ok()?,
            assisted: fields.flag("assisted").ok()?,
        })
    }

    pub(super) fn write(&self) -> Value {
        versioned(vec![
            ("id", self.id.into()),
            ("game", self.kind.id().into()),
            ("level", self.level.map_or(FRIENDS, Level::id).into()),
            ("finished", self.finished.into()),
            ("won", self.won.into()),
            ("score", self.score.into()),
            ("length", self.length.into()),
            ("assisted", self.assisted.then_some(true).into()),
        ])
    }
}

/// An [`Outcome::score`] in words.
pub fn score_text(kind: GameKind, score: u8) -> String {
    match (kind, score) {
        (GameKind::Smokestack, _) => counted(score.into(), "point"),
        (GameKind::Stacked, 0) => "no stack".into(),
        (GameKind::Stacked, _) => rank_name(score),
    }
}

/// An [`Outcome::length`] in words.
pub fn length_text(kind: GameKind, length: u32) -> String {
    match kind {
        GameKind::Stacked => counted(length as usize, "turn"),
        GameKind::Smokestack => format!("{length} s"),
    }
}

pub(super) fn key(id: u64) -> String {
    format!("{FOLDER}{id}")
}

/// Totals over some outcomes. An assisted game is played and may be won, but sets no best and leaves streaks alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub played: usize,
    pub won: usize,
    pub assisted: usize,
    pub streak: usize,
    pub best_streak: usize,
    pub best_score: Option<u8>,
    pub quickest_win: Option<u32>,
}

impl Tally {
    /// Adds the next game in order of time.
    pub fn add(&mut self, outcome: &Outcome) {
        self.played += 1;
        self.won += usize::from(outcome.won);
        if outcome.assisted {
            self.assisted += 1;
            return;
        }
        self.streak = if outcome.won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        self.best_score = self.best_score.max(Some(outcome.score));
        if outcome.won {
            self.quickest_win = Some(self.quickest_win.unwrap_or(u32::MAX).min(outcome.length));
        }
    }
}

impl Store {
    /// Counts a finished game for the person at `seat`. Its first ending stands, whatever is undone afterwards.
    pub fn count_seat(&mut self, record: &AnyRecord, seat: Seat, now: u64) -> Result<(), Error> {
        let key = key(record.about().id);
        if let (None, Some(outcome)) = (self.shelf.get(&key), Outcome::of(record, seat, now)) {
            self.shelf.stage((key, json_text(&outcome.write())));
        }
        self.shelf.flush(FOLDER)
    }

    pub(super) fn outcome_at(&self, key: &str) -> Option<Outcome> {
        Outcome::read(&parse_versioned(&self.shelf.get(key)?).ok()?)
    }

    /// Oldest first.
    pub fn outcomes(&self) -> Vec<Outcome> {
        let outcomes =
            self.shelf.keys(FOLDER).iter().filter_map(|key| self.outcome_at(key)).collect();
        sorted_by(outcomes, |outcome| outcome.finished)
    }

    /// Forgets every result and daily streak. Saved games stay.
    pub fn clear_statistics(&mut self) {
        self.shelf.take("progress/");
    }
}
