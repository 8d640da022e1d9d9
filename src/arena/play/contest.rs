//! What differs between the two games in the arena.

use crate::record::{MAX_MOVES, Written};
use crate::rules::{smokestack, stacked};
use crate::table::Table;
use crate::table::smokestack::Timing;

pub trait Contest: Written {
    /// What a game's length is counted in.
    const UNIT: &str;

    /// Plays a table of bots to its end, or to the limit of a record. Returns the game's length.
    fn play_out(table: &mut Table<Self>, timing: Timing) -> u64;
}

impl Contest for stacked::State {
    const UNIT: &str = "rounds";

    fn play_out(table: &mut Table<Self>, _: Timing) -> u64 {
        let mut turns = 0_u64;
        while table.record().moves().len() < MAX_MOVES
            && let Some(mv) = table.bot_move()
            && table.play(mv).is_ok()
        {
            turns += u64::from(mv.starts_turn());
        }
        turns.div_ceil(table.about().players.len() as u64)
    }
}

impl Contest for smokestack::State {
    const UNIT: &str = "ms";

    fn play_out(table: &mut Table<Self>, timing: Timing) -> u64 {
        table.play_out(timing, MAX_MOVES);
        table.record().now().board().now
    }
}
