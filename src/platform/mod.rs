//! Thin wrappers on the browser.

pub mod crash;
pub mod dom;
pub mod files;
pub mod random;
pub mod share;
pub mod sound;
pub mod storage;
pub mod time;
pub mod updates;
