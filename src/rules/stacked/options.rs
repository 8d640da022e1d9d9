//! The six numbers of STACKED! (docs/rules.md).

use serde::{Deserialize, Serialize};

use super::MAX_COPIES;
use crate::cards::{Bag, CardSet, KING, Rank};
use crate::rules::Values::Number;
use crate::rules::options::{Field, field};
use crate::rules::{GameOptions, Impossible, require};

/// The cards that the pack must have beyond the hands.
const SPARE_CARDS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// The cards that a draw gives to a hand that is not short.
    pub draw: u8,
    /// The rank that wins. Higher cards are left out of the decks.
    pub goal: Rank,
    /// The copies of each card.
    pub decks: u8,
    /// The cards dealt to each player, and the most that one may hold at the end of a turn.
    pub hand: u8,
    /// How far down the discard pile a take may go.
    pub reach: u8,
    /// The cards that an unblock needs.
    pub unblock: u8,
}

impl Options {
    /// The designer's game.
    pub const CLASSIC: Options =
        Options { draw: 1, goal: KING, decks: 3, hand: 10, reach: 1, unblock: 2 };
    pub const BRISK: Options = Options { draw: 5, ..Options::CLASSIC };
    pub const SPRINT: Options = Options { draw: 2, goal: 7, reach: 4, ..Options::CLASSIC };
    pub const LIVELY: Options = Options { draw: 4, reach: 6, unblock: 1, ..Options::CLASSIC };
    pub const DUEL: Options = Options { draw: 3, goal: 9, reach: 4, ..Options::CLASSIC };

    /// The `reach` that means the whole pile, however deep.
    pub const WHOLE_PILE: u8 = 200;

    /// Each card of the pack, once.
    pub fn faces(self) -> CardSet {
        CardSet::up_to(self.goal)
    }

    /// The whole pack.
    pub fn cards(self) -> Bag {
        Bag::of_each(self.faces(), self.decks.into())
    }

    /// The card of each suit that wins.
    pub fn goals(self) -> CardSet {
        CardSet::of_rank(self.goal)
    }
}

impl Default for Options {
    fn default() -> Options {
        Options::CLASSIC
    }
}

impl GameOptions for Options {
    const FIELDS: &[Field<Options>] = &[
        field!(draw, Number { min: 1, max: 5 }, house_rule: true),
        field!(goal, Number { min: 5, max: KING as u64 }, house_rule: true),
        field!(decks, Number { min: 2, max: MAX_COPIES as u64 }, house_rule: true),
        field!(hand, Number { min: 7, max: 13 }, house_rule: true),
        field!(reach, Number { min: 1, max: Options::WHOLE_PILE as u64 }, house_rule: true),
        field!(unblock, Number { min: 1, max: 2 }, house_rule: true),
    ];

    const PRESETS: &[(&str, Options)] = &[
        ("classic", Options::CLASSIC),
        ("brisk", Options::BRISK),
        ("sprint", Options::SPRINT),
        ("lively", Options::LIVELY),
        ("duel", Options::DUEL),
    ];

    fn check_together(self, seats: usize) -> Result<(), Impossible> {
        let (cards, needed) = (self.cards().len(), seats * usize::from(self.hand) + SPARE_CARDS);
        require(cards >= needed, Impossible::TooFewCards { seats, needed, cards })
    }
}
