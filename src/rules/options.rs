//! How a game declares its options. Records, links, the form and `arena --help` all follow from the declaration.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{BySeat, Impossible};

/// The values that an option can have. Each is handled as a number: a switch is 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Values {
    Switch,
    Number {
        min: u64,
        max: u64,
    },
    /// Any length of time is legal, and the form offers these.
    Milliseconds {
        offered: &'static [u64],
    },
    /// A [`BySeat`].
    BySeat,
}

/// One option of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Declared {
    /// Its name in a record's `rules`.
    pub key: &'static str,
    pub values: Values,
    /// Whether changing it departs from the ways to play that the game's inventor describes.
    pub is_house_rule: bool,
}

impl Declared {
    pub fn check(self, value: u64) -> Result<(), Impossible> {
        let (min, max) = match self.values {
            Values::Switch => (0, 1),
            Values::Number { min, max } => (min, max),
            Values::Milliseconds { .. } => (0, u64::MAX),
            Values::BySeat => (0, BySeat(u64::MAX).only(BySeat::SEATS).0),
        };
        super::require(
            (min..=max).contains(&value),
            Impossible::OutOfRange { key: self.key, min, max },
        )
    }
}

/// An option, and its field in the game's struct `O`.
pub struct Field<O> {
    pub declared: Declared,
    pub get: fn(O) -> u64,
    /// Only for a value that [`Declared::check`] accepts.
    pub set: fn(&mut O, u64),
}

/// A game's struct of options. Its `Default` is the standard game.
pub trait GameOptions:
    Copy + Default + PartialEq + Debug + Send + Sync + Serialize + DeserializeOwned + 'static
{
    /// Links name an option by its index here, so a new one goes at the end.
    const FIELDS: &[Field<Self>];
    /// By id, the standard game first. Statistics are kept under the id, so a released preset never changes.
    const PRESETS: &[(&str, Self)];

    /// Whether options that are each in range make a game together, for this many seats.
    fn check_together(self, seats: usize) -> Result<(), Impossible>;

    /// Whether the game is played in real time.
    fn has_clock(self) -> bool {
        false
    }

    /// The same rules taking turns or in real time, if the game can be played both ways.
    fn with_turns(self, _turns: bool) -> Self {
        self
    }
}

/// Declares a [`Field`], whose key is the name of the struct's field.
macro_rules! field {
    ($name:ident, $values:expr, house_rule: $is_house_rule:expr) => {
        $crate::rules::options::Field {
            declared: $crate::rules::Declared {
                key: stringify!($name),
                values: $values,
                is_house_rule: $is_house_rule,
            },
            get: |options| options.$name.into(),
            set: |options, value| options.$name = $crate::rules::options::narrowed(value),
        }
    };
}
pub(super) use field;

pub(super) fn narrowed<T: TryFrom<u64> + Default>(value: u64) -> T {
    value.try_into().unwrap_or_default()
}
