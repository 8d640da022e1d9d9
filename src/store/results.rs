//! The results of this device's player. Each is kept under its game's id, so that none is counted twice.

use serde::{Deserialize, Serialize};

use super::format::encode;
use super::measures::Measured;
use super::{Error, Store};
use crate::ladder;
use crate::players::Level;
use crate::rating::Ending;
use crate::record::{AnyRecord, Mode, either, is_default};
use crate::rules::{Game, GameKind, Seat, Setup};

pub(super) const FOLDER: &str = "progress/result/";

/// Stands for the preset of a game with custom rules.
pub const CUSTOM: &str = "custom";

/// How a game ended for one person.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub id: u64,
    #[serde(rename = "game")]
    pub kind: GameKind,
    /// A preset's id or [`CUSTOM`]. `None` for a result of the first release whose game is gone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub preset: Option<String>,
    /// The strongest bot at the table, or `None` if other people were there.
    #[serde(with = "level_or_friends")]
    pub level: Option<Level>,
    /// Milliseconds since 1970.
    pub finished: u64,
    /// Alone or jointly.
    pub won: bool,
    /// The tallest stack, or the points.
    pub score: u8,
    /// The player's turns of STACKED!, or the seconds of Smokestack.
    pub length: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub assisted: bool,
    /// At a live table. The record, which is the same on every device, does not say.
    #[serde(default, skip_serializing_if = "is_default")]
    pub seat: Option<Seat>,
    /// Only for a game that moves the rating: one of the ladder, unassisted, on a deal that nobody had seen.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rated: Option<Ending>,
}

mod level_or_friends {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use super::Level;

    const FRIENDS: &str = "friends";

    pub fn serialize<S: Serializer>(level: &Option<Level>, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(level.map_or(FRIENDS, Level::id))
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Option<Level>, D::Error> {
        match String::deserialize(from)?.as_str() {
            FRIENDS => Ok(None),
            id => Level::from_id(id).map(Some).ok_or_else(|| D::Error::custom("an unknown level")),
        }
    }
}

pub(super) fn preset_of(setup: Setup) -> String {
    setup.preset().unwrap_or(CUSTOM).into()
}

impl Outcome {
    /// `None` until the game is over. A resigned game is a loss.
    pub fn of(record: &AnyRecord, seat: Seat, finished: u64) -> Option<Outcome> {
        let about = record.about();
        let seated = |level: &Level| about.players.iter().any(|player| player.bot == Some(*level));
        let winners = either!(record, record => record.now().winners());
        let won = !about.resigned && winners.contains(seat);
        let ending = match won {
            true if winners.len() > 1 => Ending::Drawn,
            true => Ending::Won,
            false => Ending::Lost,
        };
        let is_fair = !about.assisted && about.challenge.is_none();
        record.is_finished().then(|| Outcome {
            id: about.id,
            kind: record.kind(),
            preset: Some(preset_of(record.setup())),
            level: about.solo().and(Level::ALL.into_iter().rfind(seated)),
            finished,
            won,
            score: either!(record, record => record.now().score(seat)),
            length: either!(record, record => Measured::length(record, seat)),
            assisted: about.assisted,
            seat: (about.mode == Mode::Live).then_some(seat),
            rated: ladder::rival_in(record.setup(), about).filter(|_| is_fair).and(Some(ending)),
        })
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

/// A way in which a game has outdone those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Best {
    FirstWin,
    QuickestWin,
    Score,
    Streak(usize),
}

impl Tally {
    /// What the next game would be the best in, if anything.
    pub(super) fn beaten_by(self, outcome: &Outcome) -> Option<Best> {
        let Outcome { won, score, length, assisted, .. } = *outcome;
        match self.quickest_win {
            _ if assisted => None,
            None if won => Some(Best::FirstWin),
            _ if self.best_score.is_some_and(|best| score > best) => Some(Best::Score),
            Some(quickest) if won && length < quickest => Some(Best::QuickestWin),
            _ => (won && self.streak == self.best_streak).then_some(Best::Streak(self.streak + 1)),
        }
    }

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
    /// Counts a game that has just ended, if it says whose result it is.
    pub(super) fn count(&mut self, record: &AnyRecord, now: u64) {
        let about = record.about();
        let counts = !about.watched && about.mode != Mode::Live && about.deal.is_some();
        about.solo().filter(|_| counts).inspect(|&seat| self.stage_result(record, seat, now));
    }

    /// Counts a live game for the seat that was played from this device.
    pub fn count_seat(&mut self, record: &AnyRecord, seat: Seat, now: u64) -> Result<(), Error> {
        self.stage_result(record, seat, now);
        self.flush()
    }

    /// A game's first ending stands.
    fn stage_result(&mut self, record: &AnyRecord, seat: Seat, now: u64) {
        let key = key(record.about().id);
        if self.buffer.get(&key).is_none()
            && let Some(outcome) = Outcome::of(record, seat, now)
        {
            self.buffer.stage((key, encode(&outcome)));
        }
    }
}
