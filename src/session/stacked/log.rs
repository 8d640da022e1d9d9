//! Events gathered into the lines of the log.

use crate::rules::Seat;
use crate::rules::stacked::Event;

/// A line of the log.
#[derive(Clone, Debug, PartialEq)]
pub enum LogLine<'a> {
    Turn(&'a [Event]),
    /// A run of turns in which nothing was played.
    Idle(Vec<&'a [Event]>),
}

/// The events of each turn. The last turn may be unfinished.
pub fn turns(events: &[Event]) -> impl DoubleEndedIterator<Item = &[Event]> {
    events.split_inclusive(|event| matches!(event, Event::TurnEnded { .. }))
}

pub fn is_idle(turn: &[Event]) -> bool {
    turn.iter().all(|event| {
        matches!(event, Event::Drew { .. } | Event::Discarded { .. } | Event::TurnEnded { .. })
    })
}

/// The newest `limit` lines, newest first. Runs of idle turns are folded, except in the last `fresh` turns.
pub fn lines(events: &[Event], fresh: usize, limit: usize) -> Vec<LogLine<'_>> {
    let mut lines = Vec::new();
    for (age, turn) in turns(events).rev().enumerate() {
        let (folds, full) = (age >= fresh && is_idle(turn), lines.len() == limit);
        match lines.last_mut() {
            Some(LogLine::Idle(run)) if folds => run.push(turn),
            _ if full => break,
            _ => lines.push(if folds { LogLine::Idle(vec![turn]) } else { LogLine::Turn(turn) }),
        }
    }
    lines
}

/// The seat whose move the event is, or is part of.
pub fn mover(event: Event) -> Option<Seat> {
    match event {
        Event::Drew { seat, .. }
        | Event::Took { seat, .. }
        | Event::Built { seat, .. }
        | Event::Killed { seat, .. }
        | Event::Unblocked { seat, .. }
        | Event::Blocked { seat, .. }
        | Event::Discarded { seat, .. }
        | Event::Won { seat } => Some(seat),
        Event::Reshuffled { .. } | Event::TurnEnded { .. } | Event::Called => None,
    }
}
