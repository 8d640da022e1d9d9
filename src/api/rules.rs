use serde_json::Value;

use super::Error;
use crate::record::notation::quoted;
use crate::record::{self, Fields, read_options, write_options};
use crate::rules::{GameKind, Setup, with_game};

/// A game and its options. `game` is `stacked` or `smokestack`.
///
/// ```
/// use stackhouse::Rules;
///
/// assert_eq!(Rules::preset("stacked", "brisk")?, Rules::new("stacked", r#"{"draw": 5}"#)?);
/// assert!(Rules::new("stacked", r#"{"draw": 9}"#).is_err());
/// # Ok::<(), stackhouse::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules(pub(super) Setup);

impl Rules {
    /// From a JSON object of options, as in a record. Those that are missing have their standard values.
    pub fn new(game: &str, options: &str) -> Result<Rules, Error> {
        let not_json = |cause| {
            Error::new(format!("The rules {} are not valid JSON: {cause}.", quoted(options)))
        };
        let json = serde_json::from_str(options).map_err(not_json)?;
        let fields = Fields::of("rules", &json).map_err(Error::new)?;
        with_game!(kind(game)?, G => read_options::<G>(fields).map(Setup::of::<G>))
            .map(Rules)
            .map_err(Error::new)
    }

    /// By its name in lower case, such as `classic`, `sprint` or `original`.
    pub fn preset(game: &str, name: &str) -> Result<Rules, Error> {
        let presets = Setup::presets(kind(game)?);
        let names = Vec::from_iter(presets.iter().map(|preset| preset.0)).join(", ");
        let found = presets.into_iter().find(|preset| preset.0 == name);
        found
            .map(|preset| Rules(preset.1))
            .ok_or_else(|| Error::new(format!("The presets are {names}.")))
    }

    /// `stacked` or `smokestack`.
    pub fn game(self) -> &'static str {
        self.0.kind().id()
    }

    /// The options, as [`new`](Rules::new) takes them.
    pub fn to_json(self) -> String {
        self.json().to_string()
    }

    pub(super) fn json(self) -> Value {
        with_game!(self.0.kind(), G => write_options::<G>(self.0.options_of::<G>()))
    }
}

fn kind(game: &str) -> Result<GameKind, Error> {
    GameKind::from_id(game).ok_or_else(|| Error::new(record::Error::UnknownGame(game.into())))
}
