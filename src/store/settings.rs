//! The player's settings. One that is missing or makes no sense takes its default.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::format::{decode, encode};
use super::{Error, Store};
use crate::players::{FACES, Speed, tidy_name};
use crate::record::lenient;
use crate::rules::GameKind;

pub(super) const KEY: &str = "settings";

/// The settings that the player has changed, by name, with any that only a later version knows.
pub(super) type Chosen = Map<String, Value>;

/// Each field is stored under its own name, so none may be renamed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The name of a folder in locales/, or empty to follow the browser.
    pub language: String,
    pub theme: Theme,
    pub felt: Felt,
    pub card_back: CardBack,
    pub four_colour: bool,
    pub sound: bool,
    pub vibration: bool,
    pub bot_speed: BotSpeed,
    /// Against bots, idle turns play themselves from the start.
    pub auto_play: bool,
    pub smokestack_speed: Speed,
    /// Names the set in the player's hand, and marks the swaps that complete one.
    pub smokestack_aid: bool,
    /// Off for those whose speech or switch software would press letters by accident.
    pub shortcuts: bool,
    /// Whether other people's reactions show.
    pub reactions: bool,
    /// Whether a game that begins to wait is announced by a notification.
    pub notify: bool,
    /// The game whose puzzles a run or a rush asks, or `None` for both.
    pub puzzle_game: Option<GameKind>,
    /// Empty until the player gives one.
    pub name: String,
    /// The portrait that the player has picked.
    pub face: Option<u8>,
    /// The ids of the tips that have been shown.
    pub tips_seen: Vec<String>,
    pub custom_rules: Vec<NamedRules>,
    /// Each options form as it was last left.
    pub last_options: BTreeMap<String, Value>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// The colour of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Felt {
    Green,
    Blue,
    Claret,
    Slate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CardBack {
    Brick,
    Stars,
    Lattice,
    Rays,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BotSpeed {
    Slow,
    Normal,
    Fast,
}

/// Custom rules that the player has kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NamedRules {
    pub name: String,
    pub game: GameKind,
    pub rules: String,
}

impl BotSpeed {
    /// A STACKED! bot's usual pause between its moves.
    pub fn beat_ms(self) -> u64 {
        [900, 360, 140][self as usize]
    }
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            language: String::new(),
            theme: Theme::System,
            felt: Felt::Green,
            card_back: CardBack::Brick,
            four_colour: false,
            sound: true,
            vibration: true,
            bot_speed: BotSpeed::Normal,
            auto_play: true,
            smokestack_speed: Speed::default(),
            smokestack_aid: true,
            shortcuts: true,
            reactions: true,
            notify: false,
            puzzle_game: None,
            name: String::new(),
            face: None,
            tips_seen: Vec::new(),
            custom_rules: Vec::new(),
            last_options: BTreeMap::new(),
        }
    }
}

impl Settings {
    fn read(chosen: &Chosen) -> Settings {
        let settings: Settings = lenient(chosen);
        let face = settings.face.filter(|&face| face < FACES);
        Settings { name: tidy_name(&settings.name), face, ..settings }
    }

    /// Whether the player has yet to be shown how the game is played.
    pub fn is_new_to(&self, game: GameKind) -> bool {
        !self.tips_seen.contains(&format!("how-to-play-{}", game.id()))
    }

    pub fn note_shown(&mut self, game: GameKind) {
        if self.is_new_to(game) {
            self.tips_seen.push(format!("how-to-play-{}", game.id()));
        }
    }

    /// Adds the other's tips, rules and forms. Different rules under a name in use get a number.
    fn add_collections(&mut self, other: Settings) {
        for tip in other.tips_seen {
            if !self.tips_seen.contains(&tip) {
                self.tips_seen.push(tip);
            }
        }
        for theirs in other.custom_rules {
            let numbered = (2..).map(|number| format!("{} ({number})", theirs.name));
            for name in [theirs.name.clone()].into_iter().chain(numbered) {
                let ours =
                    self.custom_rules.iter().find(|it| it.game == theirs.game && it.name == name);
                match ours {
                    Some(ours) if ours.rules != theirs.rules => continue,
                    Some(_) => {}
                    None => self.custom_rules.push(NamedRules { name, ..theirs.clone() }),
                }
                break;
            }
        }
        for (form, options) in other.last_options {
            self.last_options.entry(form).or_insert(options);
        }
    }
}

/// The settings that [`Settings::add_collections`] merges.
const COLLECTIONS: [&str; 3] = ["tips_seen", "custom_rules", "last_options"];

impl Store {
    pub(super) fn chosen_settings(&self) -> Option<Chosen> {
        self.read(KEY)
    }

    pub(super) fn has_unreadable_settings(&self) -> bool {
        self.buffer.stored(KEY).is_some_and(|text| decode::<Chosen>(&text).is_err())
    }

    pub fn settings(&self) -> Settings {
        Settings::read(&self.chosen_settings().unwrap_or_default())
    }

    /// Changes the settings as they are now, so that what another tab or a later version has set stays.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) -> Result<(), Error> {
        let before = self.chosen_settings().unwrap_or_default();
        let after = changed(before.clone(), change);
        if after != before {
            self.buffer.stage((KEY.into(), encode(&after)));
        }
        self.flush()
    }

    /// Saves this tab's settings, even over ones that cannot be read.
    pub fn replace_settings(&mut self) -> Result<(), Error> {
        self.buffer.flush(|key| key == KEY).and(self.flush())
    }

    /// Adds a backup's settings, for the next flush. Returns how many were taken, and how many lost to this device's.
    pub(super) fn merge_settings(&mut self, mut theirs: Chosen) -> (usize, usize) {
        let (before, collections) =
            (self.chosen_settings().unwrap_or_default(), Settings::read(&theirs));
        let mut after = changed(before.clone(), |ours| ours.add_collections(collections));
        theirs.retain(|name, _| name != "format" && !COLLECTIONS.contains(&name.as_str()));
        let mut declined = 0;
        for (name, value) in theirs {
            declined += usize::from(*after.entry(name).or_insert_with(|| value.clone()) != value);
        }
        let taken = after.iter().filter(|&(name, value)| before.get(name) != Some(value)).count();
        if taken > 0 {
            self.buffer.stage((KEY.into(), encode(&after)));
        }
        (taken, declined)
    }
}

/// Only what the player has chosen is kept, so that a better default reaches everyone else.
fn changed(mut chosen: Chosen, change: impl FnOnce(&mut Settings)) -> Chosen {
    let mut settings = Settings::read(&chosen);
    let before = json!(settings);
    change(&mut settings);
    if let Value::Object(after) = json!(settings) {
        chosen.extend(after.into_iter().filter(|(name, value)| before[name] != *value));
    }
    chosen
}
