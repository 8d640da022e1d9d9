//! What the host knows of one connection: how far away it is, how much it says, and what it has been told.

use crate::live::SILENCE;
use crate::live::message::Room;
use crate::session::Ms;

pub type LineId = u32;

const PING_EVERY: Ms = 500;
/// Added to the slowest recent round trip, for a delay that the pings have not met.
const SLACK: Ms = 30;
/// No move may claim to be older than this, and none is held for longer.
pub const MAX_WINDOW: Ms = 350;
/// A line may send 40 messages a second, and 80 in a burst.
const MESSAGE_COST: Ms = 25;
const BURST: Ms = 80 * MESSAGE_COST;
/// A flood is answered this seldom, so that it cannot cause another.
const COMPLAINT_REST: Ms = 1_000;

/// How much of the game on the table a line has been told.
#[derive(Clone, Copy, Debug, Default)]
pub struct Told {
    /// `None` until its first view.
    pub events: Option<usize>,
    pub finish: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Line {
    pub id: LineId,
    pub heard: Ms,
    pub room: Option<Room>,
    pub told: Told,
    /// The latest first.
    round_trips: [Option<Ms>; 8],
    next_ping: Ms,
    /// When its messages so far will have been paid for.
    paid_up: Ms,
    next_complaint: Ms,
}

impl Line {
    pub fn new(id: LineId, now: Ms) -> Line {
        Line { id, heard: now, ..Line::default() }
    }

    pub fn is_silent(&self, now: Ms) -> bool {
        now > self.heard + SILENCE
    }

    /// Charges for one message, unless the line is over its rate.
    pub fn may_speak(&mut self, now: Ms) -> bool {
        let allowed = self.paid_up < now + BURST;
        if allowed {
            self.paid_up = self.paid_up.max(now) + MESSAGE_COST;
        }
        allowed
    }

    pub fn complaint_is_due(&mut self, now: Ms) -> bool {
        recur(&mut self.next_complaint, COMPLAINT_REST, now)
    }

    pub fn ping_is_due(&mut self, now: Ms) -> bool {
        recur(&mut self.next_ping, PING_EVERY, now)
    }

    pub fn note_round_trip(&mut self, time: Ms) {
        self.round_trips.copy_within(..7, 1);
        self.round_trips[0] = Some(time);
    }

    /// How old an honest move from this line can be on arrival: the view's way out, and the move's way back.
    pub fn leeway(&self) -> Ms {
        let slowest = self.round_trips.into_iter().flatten().max();
        slowest.map_or(MAX_WINDOW, |time| MAX_WINDOW.min(time + SLACK))
    }
}

fn recur(next: &mut Ms, every: Ms, now: Ms) -> bool {
    let is_due = now >= *next;
    if is_due {
        *next = now + every;
    }
    is_due
}
