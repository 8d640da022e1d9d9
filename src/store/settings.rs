//! The player's settings. One that is missing or makes no sense takes its default.

use serde_json::Value;

use super::{Error, Store, parse_versioned, versioned};
use crate::players::tidy_name;
use crate::record::json_text;
use crate::table::smokestack::Speed;

pub(super) const KEY: &str = "settings";

trait Setting: Sized {
    fn read(value: &Value) -> Option<Self>;
    fn write(&self) -> Value;
}

impl Setting for bool {
    fn read(value: &Value) -> Option<bool> {
        value.as_bool()
    }

    fn write(&self) -> Value {
        (*self).into()
    }
}

/// A person's name.
impl Setting for String {
    fn read(value: &Value) -> Option<String> {
        value.as_str().map(tidy_name)
    }

    fn write(&self) -> Value {
        self.as_str().into()
    }
}

/// Declares a setting that is one of a few choices, each with the word under which it is stored.
macro_rules! choice {
    ($name:ident { $($variant:ident = $id:literal),+ }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($variant),+ }

        impl $name {
            pub const ALL: &[$name] = &[$($name::$variant),+];

            pub fn id(self) -> &'static str {
                [$($id),+][self as usize]
            }
        }

        impl Setting for $name {
            fn read(value: &Value) -> Option<$name> {
                $name::ALL.iter().copied().find(|choice| value.as_str() == Some(choice.id()))
            }

            fn write(&self) -> Value {
                self.id().into()
            }
        }
    };
}

/// Declares [`Settings`]. Each field is stored under its own name, so none may be renamed.
macro_rules! settings {
    ($($(#[$doc:meta])* $field:ident: $type:ty = $default:expr,)+) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct Settings { $($(#[$doc])* pub $field: $type),+ }

        impl Settings {
            fn read(stored: &Value) -> Settings {
                Settings { $($field: Setting::read(&stored[stringify!($field)]).unwrap_or($default)),+ }
            }

            fn fields(&self) -> Vec<(&'static str, Value)> {
                vec![$((stringify!($field), self.$field.write())),+]
            }
        }
    };
}

choice!(Theme { System = "system", Light = "light", Dark = "dark" });
choice!(BotSpeed { Slow = "slow", Normal = "normal", Fast = "fast" });

impl Setting for Speed {
    fn read(value: &Value) -> Option<Speed> {
        Speed::ALL.into_iter().find(|speed| value.as_str() == Some(speed.id()))
    }

    fn write(&self) -> Value {
        self.id().into()
    }
}

impl BotSpeed {
    /// A STACKED! bot's usual pause between its moves.
    pub fn beat_ms(self) -> u64 {
        [900, 360, 140][self as usize]
    }
}

settings! {
    theme: Theme = Theme::System,
    four_colour: bool = false,
    sound: bool = true,
    vibration: bool = true,
    bot_speed: BotSpeed = BotSpeed::Normal,
    smokestack_speed: Speed = Speed::default(),
    /// Names the set in the player's hand, and marks the swaps that complete one.
    smokestack_aid: bool = true,
    /// Off for those whose speech or switch software would press letters by accident.
    shortcuts: bool = true,
    /// Empty until the player gives one.
    name: String = String::new(),
}

impl Default for Settings {
    fn default() -> Settings {
        Settings::read(&Value::Null)
    }
}

impl Store {
    pub(super) fn settings_json(&self) -> Option<Value> {
        parse_versioned(&self.shelf.get(KEY)?).ok()
    }

    pub fn settings(&self) -> Settings {
        Settings::read(&self.settings_json().unwrap_or_default())
    }

    /// Changes the settings as they are now, so that what another tab or a later version has set stays.
    pub fn change_settings(&mut self, change: &mut dyn FnMut(&mut Settings)) -> Result<(), Error> {
        let mut stored = self.settings_json().unwrap_or_else(|| versioned(Vec::new()));
        let mut settings = Settings::read(&stored);
        let before = settings.fields();
        change(&mut settings);
        // Only what the player has chosen is kept, so that a better default reaches everyone else.
        for (field, value) in settings.fields().into_iter().filter(|field| !before.contains(field))
        {
            stored[field] = value;
        }
        self.shelf.stage((KEY.into(), json_text(&stored)));
        match self.shelf.stored(KEY) {
            Some(text) if parse_versioned(&text).is_err() => Err(Error::UnreadableSettings),
            _ => self.replace_settings(),
        }
    }

    /// Saves this tab's settings, even over ones that cannot be read.
    pub fn replace_settings(&mut self) -> Result<(), Error> {
        self.shelf.flush(KEY)
    }
}
