//! Puzzles and a rush that are under way, so that leaving or reloading neither loses nor escapes them.

use super::{Error, Store};
use crate::puzzles::{Rush, Try};

pub(super) const FOLDER: &str = "try/";
const RUSH: &str = "try/rush";

impl Store {
    /// `name` is a puzzle's number, or any other name that its screen gives it.
    pub fn try_at(&self, name: &str) -> Option<Try> {
        self.read(&format!("{FOLDER}{name}"))
    }

    pub fn set_try(&mut self, name: &str, so_far: Option<&Try>) -> Result<(), Error> {
        self.put(&format!("{FOLDER}{name}"), so_far)
    }

    /// The numbers of the puzzles that have been left in mid-try.
    pub fn open_puzzles(&self) -> Vec<u32> {
        self.buffer.keys(FOLDER).iter().filter_map(|key| key[FOLDER.len()..].parse().ok()).collect()
    }

    /// The latest, which may be over.
    pub fn rush(&self) -> Option<Rush> {
        self.read(RUSH)
    }

    pub fn set_rush(&mut self, rush: &Rush) -> Result<(), Error> {
        self.put(RUSH, Some(rush))
    }
}
