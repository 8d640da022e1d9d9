//! Thin wrappers on the browser.

pub mod camera;
pub mod clock;
pub mod crash;
pub mod database;
pub mod dom;
pub mod fetch;
pub mod files;
pub mod first_screen;
pub mod history;
pub mod intl;
pub mod keyboard;
pub mod language;
pub mod motion;
pub mod notify;
pub mod peer;
pub mod random;
pub mod share;
pub mod socket;
pub mod sound;
pub mod storage;
pub mod surroundings;
pub mod tabs;
pub mod time;
pub mod updates;
pub mod wake_lock;
pub mod worker;
