//! A game and its options, for code that works with any game.

use serde::{Deserialize, Serialize};

use super::{Declared, Game, GameKind, GameOptions, Impossible, with_game};

/// Room for the options of any game.
const MAX_OPTIONS: usize = 12;

/// It is serialised as its game and its [text](Setup::to_text), which stays readable when options are added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "(GameKind, String)", try_from = "(GameKind, String)")]
pub struct Setup {
    kind: GameKind,
    /// In the order of the declaration.
    values: [u64; MAX_OPTIONS],
}

impl Setup {
    pub fn of<G: Game>(options: G::Options) -> Setup {
        const { assert!(G::Options::FIELDS.len() <= MAX_OPTIONS) };
        let value = |index| {
            G::Options::FIELDS
                .get(index)
                .map_or(0, |field: &super::options::Field<_>| (field.get)(options))
        };
        Setup { kind: G::KIND, values: std::array::from_fn(value) }
    }

    pub fn standard(kind: GameKind) -> Setup {
        with_game!(kind, G => Setup::of::<G>(Default::default()))
    }

    /// Each with its id, the standard game first.
    pub fn presets(kind: GameKind) -> Vec<(&'static str, Setup)> {
        with_game!(kind, G => {
            let presets = <G as Game>::Options::PRESETS.iter();
            presets.map(|&(id, options)| (id, Setup::of::<G>(options))).collect()
        })
    }

    /// The options that a game has.
    pub fn declared(kind: GameKind) -> Vec<Declared> {
        with_game!(kind, G => <G as Game>::Options::FIELDS.iter().map(|field| field.declared).collect())
    }

    pub fn kind(self) -> GameKind {
        self.kind
    }

    /// `None` if it is of another game.
    pub fn options<G: Game>(self) -> Option<G::Options> {
        (self.kind == G::KIND).then(|| self.options_of::<G>())
    }

    /// `G` must be its game.
    pub(crate) fn options_of<G: Game>(self) -> G::Options {
        let mut options = G::Options::default();
        for (field, value) in G::Options::FIELDS.iter().zip(self.values) {
            (field.set)(&mut options, value);
        }
        options
    }

    /// Every option with its value.
    pub fn values(self) -> impl Iterator<Item = (Declared, u64)> {
        Setup::declared(self.kind).into_iter().zip(self.values)
    }

    /// The options that differ from the standard game, with their values.
    pub fn changes(self) -> impl Iterator<Item = (Declared, u64)> {
        let standard = Setup::standard(self.kind);
        self.values().filter(move |&(option, value)| standard.get(option) != value)
    }

    /// 0 for an option of another game.
    pub fn get(self, option: Declared) -> u64 {
        self.values().find(|&(other, _)| other == option).map_or(0, |(_, value)| value)
    }

    /// Refuses a value out of range. Whether the options go together is for [`check`](Setup::check).
    pub fn set(&mut self, option: Declared, value: u64) -> Result<(), Impossible> {
        let index = self.values().position(|(other, _)| other == option);
        option.check(value)?;
        self.values[index.ok_or(Impossible::UnknownOption)?] = value;
        Ok(())
    }

    /// Whether this many seats can play it.
    pub fn check(self, seats: usize) -> Result<(), Impossible> {
        self.kind.check_seats(seats)?;
        self.values().try_for_each(|(option, value)| option.check(value))?;
        with_game!(self.kind, G => self.options_of::<G>().check_together(seats))
    }

    /// The id of its preset, whether or not it takes turns. `None` for custom rules.
    pub fn preset(self) -> Option<&'static str> {
        let rules = self.with_turns(false);
        Setup::presets(self.kind).into_iter().find(|&(_, preset)| preset == rules).map(|(id, _)| id)
    }

    /// Whether it is played in real time.
    pub fn has_clock(self) -> bool {
        with_game!(self.kind, G => self.options_of::<G>().has_clock())
    }

    /// The same rules taking turns or in real time, if the game can be played both ways.
    pub fn with_turns(self, turns: bool) -> Setup {
        with_game!(self.kind, G => Setup::of::<G>(self.options_of::<G>().with_turns(turns)))
    }

    /// Its changes as text for a route, such as `draw-2-goal-7-reach-4`, or with none its preset's id.
    pub fn to_text(self) -> String {
        let changes: Vec<_> =
            self.changes().map(|(option, value)| format!("{}-{value}", option.key)).collect();
        if changes.is_empty() {
            Setup::presets(self.kind)[0].0.to_owned()
        } else {
            changes.join("-")
        }
    }

    /// Reads [`to_text`](Setup::to_text), or the id of any preset.
    pub fn from_text(kind: GameKind, text: &str) -> Result<Setup, Impossible> {
        if let Some((_, preset)) = Setup::presets(kind).into_iter().find(|&(id, _)| id == text) {
            return Ok(preset);
        }
        let (mut setup, mut words) = (Setup::standard(kind), text.split('-'));
        while let Some(key) = words.next() {
            let option = Setup::declared(kind).into_iter().find(|option| option.key == key);
            let option = option.ok_or(Impossible::UnknownOption)?;
            let value = words.next().and_then(|word| word.parse().ok());
            setup.set(option, value.ok_or(Impossible::NoValue { key: option.key })?)?;
        }
        Ok(setup)
    }
}

impl From<Setup> for (GameKind, String) {
    fn from(setup: Setup) -> Self {
        (setup.kind, setup.to_text())
    }
}

/// For serde. Whoever reads the message or the file that held the rules says what went wrong.
impl TryFrom<(GameKind, String)> for Setup {
    type Error = &'static str;

    fn try_from((kind, text): (GameKind, String)) -> Result<Setup, Self::Error> {
        Setup::from_text(kind, &text).or(Err("rules"))
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Setup {
    /// Any options that this many seats can play. The game must have room for them.
    pub fn random(kind: GameKind, seats: usize, dice: &mut crate::cards::Shuffler) -> Setup {
        use super::Values;

        let (mut setup, mut below) =
            (Setup::standard(kind), |bound| dice.below(bound as usize) as u64);
        loop {
            for (value, option) in setup.values.iter_mut().zip(Setup::declared(kind)) {
                *value = match option.values {
                    Values::Switch => below(2),
                    // The low end of a long range is where its values differ most.
                    Values::Number { min, max } if max - min > 20 && below(4) > 0 => {
                        min + below(10)
                    }
                    Values::Number { min, max } => min + below(max - min + 1),
                    Values::Milliseconds { offered } => {
                        offered[below(offered.len() as u64) as usize]
                    }
                    Values::BySeat => super::BySeat(below(2) * below(1 << 16)).only(seats).0,
                };
            }
            if setup.check(seats).is_ok() {
                return setup;
            }
        }
    }
}
