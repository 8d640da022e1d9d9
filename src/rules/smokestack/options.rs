//! The ways to play Smokestack (docs/rules.md).

use serde::{Deserialize, Serialize};

use super::Ms;
use crate::cards::CardSet;
use crate::rules::Values::{Milliseconds, Switch};
use crate::rules::options::{Field, field};
use crate::rules::{BySeat, GameOptions, Impossible, Values, require};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub jokers: bool,
    /// Four of one rank is the only set.
    pub ranks_only: bool,
    /// How long a seat waits after its own sweep before its next.
    pub sweep_rest_ms: Ms,
    /// Players take turns, with no clock.
    pub turns: bool,
    /// Four of one suit is the only set.
    pub suits_only: bool,
    /// The Mad Grab starts by itself at the call that spends the deck.
    pub sudden_grab: bool,
    /// A handicap: the points that each seat starts with.
    pub head_start: BySeat,
}

impl Options {
    /// The inventor's game.
    pub const ORIGINAL: Options = Options {
        jokers: false,
        ranks_only: false,
        sweep_rest_ms: 0,
        turns: false,
        suits_only: false,
        sudden_grab: false,
        head_start: BySeat(0),
    };
    pub const EASY: Options = Options { suits_only: true, ..Options::ORIGINAL };
    pub const RANKS: Options = Options { ranks_only: true, ..Options::ORIGINAL };
    pub const PARTY: Options = Options { jokers: true, sudden_grab: true, ..Options::ORIGINAL };

    pub fn cards(self) -> CardSet {
        if self.jokers { CardSet::DECK | CardSet::JOKERS } else { CardSet::DECK }
    }
}

impl GameOptions for Options {
    const FIELDS: &[Field<Options>] = &[
        field!(jokers, Switch, house_rule: false),
        field!(ranks_only, Switch, house_rule: false),
        field!(sweep_rest_ms, Milliseconds { offered: &[0, 5_000, 15_000, 30_000] }, house_rule: true),
        field!(turns, Switch, house_rule: true),
        field!(suits_only, Switch, house_rule: false),
        field!(sudden_grab, Switch, house_rule: true),
        field!(head_start, Values::BySeat, house_rule: true),
    ];

    const PRESETS: &[(&str, Options)] = &[
        ("original", Options::ORIGINAL),
        ("easy", Options::EASY),
        ("ranks", Options::RANKS),
        ("party", Options::PARTY),
    ];

    fn check_together(self, _seats: usize) -> Result<(), Impossible> {
        require(!(self.suits_only && self.ranks_only), Impossible::SuitsAndRanksOnly)?;
        require(!(self.sudden_grab && self.turns), Impossible::SuddenGrabInTurns)
    }

    fn has_clock(self) -> bool {
        !self.turns
    }

    fn with_turns(self, turns: bool) -> Options {
        Options { turns, ..self }
    }
}
