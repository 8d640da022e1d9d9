//! What each game supplies for results and daily games.

use crate::record::Record;
use crate::rules::{Game, Seat, Setup, smokestack, stacked, with_game};

pub trait Measured: Game {
    /// The presets that have a daily game. A deal follows from its place here, so a new one goes last.
    const DAILY_PRESETS: &[&str];

    /// How long the game took this seat.
    fn length(record: &Record<Self>, seat: Seat) -> u32;
    fn top_score(options: Self::Options) -> Option<u8>;
}

/// The score that wins, in a game that is a race to one.
pub fn top_score(setup: Setup) -> Option<u8> {
    with_game!(setup.kind(), G => G::top_score(setup.options_of::<G>()))
}

impl Measured for stacked::State {
    const DAILY_PRESETS: &[&str] = &["classic", "sprint"];

    /// In its own turns.
    fn length(record: &Record<Self>, seat: Seat) -> u32 {
        use stacked::Event::{TurnEnded, Won};
        let mut turns = 0;
        record.replay(usize::MAX, &mut |_, event| {
            turns += u32::from(event == TurnEnded { seat } || event == Won { seat });
        });
        turns
    }

    fn top_score(options: Self::Options) -> Option<u8> {
        Some(options.goal)
    }
}

impl Measured for smokestack::State {
    const DAILY_PRESETS: &[&str] = &["original"];

    /// In seconds.
    fn length(record: &Record<Self>, _: Seat) -> u32 {
        let ms = record.moves().last().copied().map_or(0, smokestack::Move::at);
        u32::try_from(ms / 1000).unwrap_or(u32::MAX)
    }

    fn top_score(_: Self::Options) -> Option<u8> {
        None
    }
}
