//! How long a move that no person makes waits, so that it can be followed.

use crate::rules::stacked::Event;

/// In fast-forward, between one turn and the next.
pub const RACING_TURN_MS: u64 = 110;
/// In fast-forward a build or a block still gets this long to be seen.
const RACING_NEWS_MS: u64 = 300;

/// The pause after the `last` event: longer where there is more to take in. `beat_ms` is the bots' speed.
pub fn pause_ms(last: Option<Event>, beat_ms: u64, is_racing: bool) -> u64 {
    match (last, is_racing) {
        (Some(Event::Built { .. } | Event::Blocked { .. }), true) => RACING_NEWS_MS.min(beat_ms),
        (Some(Event::TurnEnded { .. }), true) => RACING_TURN_MS,
        (_, true) => 0,
        (None | Some(Event::Blocked { .. } | Event::Reshuffled { .. }), false) => beat_ms * 2,
        (Some(Event::Discarded { .. }), false) => beat_ms / 2,
        (_, false) => beat_ms,
    }
}
