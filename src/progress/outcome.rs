//! How one game ended for this device's player.

use serde::{Deserialize, Serialize};

use super::measures::Measured;
use super::{Fared, ladder, streak};
use crate::players::Level;
use crate::record::{AnyRecord, Challenge, Mode, either, is_default};
use crate::rules::{Game, GameKind, Seat, Setup};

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
    /// Milliseconds since 1970, or later if the clock has been set back, so that it gives the true order.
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
    /// Only for a game that moves the rating.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rated: Option<Fared>,
    /// A loss with help, which ends a run of wins. The assisted losses that lack it were stored as ending none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lost_despite_help: bool,
    /// For a daily game. Where it is missing, the [attempt](super::Attempt) says.
    #[serde(default, skip_serializing_if = "is_default")]
    pub keeps_day: Option<bool>,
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

pub fn preset_of(setup: Setup) -> String {
    setup.preset().unwrap_or(CUSTOM).into()
}

impl Outcome {
    pub fn to_beat(&self, name: String) -> Challenge {
        let &Outcome { won, score, length, assisted, .. } = self;
        Challenge { name, won, score, length, assisted }
    }

    /// `None` until the game is over. A resigned game is a loss. Help voids a win or a draw, and never a loss.
    pub fn of(record: &AnyRecord, seat: Seat, finished: u64) -> Option<Outcome> {
        let about = record.about();
        let seated = |level: &Level| about.players.iter().any(|player| player.bot == Some(*level));
        let winners = either!(record, record => record.now().winners());
        let won = !about.resigned && winners.contains(seat);
        let fared = match won {
            true if winners.len() > 1 => Fared::Drawn,
            true => Fared::Won,
            false => Fared::Lost,
        };
        let is_rated = ladder::is_rated(record.setup(), about) && !(won && about.assisted);
        let keeps_day =
            |day| !about.resigned && about.played.is_some_and(|it| streak::keeps(day, it));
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
            rated: is_rated.then_some(fared),
            lost_despite_help: about.assisted && !won,
            keeps_day: about.day().map(keeps_day),
        })
    }
}
