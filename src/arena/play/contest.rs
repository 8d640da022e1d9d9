//! What differs between the games in the arena.

use crate::rules::{Game, smokestack, stacked};
use crate::session::{History, Playable};

pub trait Contest: Playable {
    /// What a game's length is counted in.
    const UNIT: &str;

    fn length(history: &History<Self>) -> u64;
}

impl Contest for stacked::State {
    const UNIT: &str = "rounds";

    fn length(history: &History<Self>) -> u64 {
        let turns = history.record().moves().iter().filter(|mv| mv.starts_turn()).count();
        turns.div_ceil(history.game().seats()) as u64
    }
}

impl Contest for smokestack::State {
    const UNIT: &str = "ms";

    fn length(history: &History<Self>) -> u64 {
        history.game().board().now
    }
}
