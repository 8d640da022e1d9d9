//! Thin wrappers on the browser.

pub mod crash;
pub mod files;
pub mod storage;
pub mod updates;
