//! What shows at a seat of its player's latest doings.

use super::log::{is_idle, mover, turns};
use crate::rules::Seat;
use crate::rules::stacked::{Event, State};
use crate::session::{Mood, Screen};

/// The seat's last turn, leaving out the draw. After fast-forward it is the last in which they played, if any.
pub fn last_turn(screen: &Screen<State>, seat: Seat) -> Vec<Event> {
    let is_shown =
        |event: &Event| mover(*event) == Some(seat) && !matches!(event, Event::Drew { .. });
    let is_theirs = |turn: &&[Event]| turn.iter().any(is_shown);
    let hurried = turns(screen.meanwhile.as_deref().unwrap_or_default());
    let played = hurried.filter(|turn| !is_idle(turn)).rfind(is_theirs);
    let turn = played.or_else(|| turns(&screen.events).rfind(is_theirs));
    turn.unwrap_or_default().iter().copied().filter(is_shown).collect()
}

/// How the seat's player feels about the last round, or about all that fast-forward went through.
pub fn mood(screen: &Screen<State>, seat: Seat) -> Mood {
    let hurried = turns(screen.meanwhile.as_deref().unwrap_or_default()).count();
    let recent = turns(&screen.events).rev().take(hurried.max(screen.table.lanes.len()));
    let feeling = |event: &Event| match *event {
        Event::Won { seat: winner } if winner != seat => Some(Mood::Cross),
        Event::Blocked { target, .. } if target == seat => Some(Mood::Cross),
        _ if mover(*event) != Some(seat) => None,
        Event::Blocked { .. } => Some(Mood::Sly),
        Event::Built { .. } => Some(Mood::Glad),
        _ => None,
    };
    recent.flat_map(|turn| turn.iter().rev()).find_map(feeling).unwrap_or_default()
}
