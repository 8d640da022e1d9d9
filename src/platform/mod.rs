//! Thin wrappers on the browser.

pub mod camera;
pub mod crash;
pub mod database;
pub mod dom;
pub mod files;
pub mod first_screen;
pub mod flights;
pub mod peer;
pub mod random;
pub mod share;
pub mod sound;
pub mod storage;
pub mod time;
pub mod updates;
pub mod wake_lock;
