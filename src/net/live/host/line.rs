//! What the host knows of one connection: how far away it is, how much it says, and what it has been told.

use crate::net::live::{Room, SILENCE};
use crate::session::Ms;

pub type LineId = u32;

/// The time between pings: in the same room, online while a race runs, and online otherwise.
const NEAR_PING: Ms = 500;
const QUICK_PING: Ms = 1_000;
const SLOW_PING: Ms = 10_000;
/// A ping that has had no answer is sent again after this long.
const PING_PATIENCE: Ms = 2_000;
/// The same on a line that will soon count as silent, so that a few lost pings drop nobody.
const URGENT_PING: Ms = 330;
const URGENT_WITHIN: Ms = 3_500;
/// Added to the slowest recent round trip, for a delay that the pings have not met.
const SLACK: Ms = 30;
/// No move may claim to be older than this, and none is held for longer.
pub const MAX_WINDOW: Ms = 350;
/// Online, a round trip crosses the relay twice.
const MAX_ONLINE_WINDOW: Ms = 700;
/// Added while a line loses messages, for the wait until their second copy.
const LOSS_SLACK: Ms = 200;
const REACTION_REST: Ms = 1_000;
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
    pub is_behind: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Line {
    pub id: LineId,
    pub is_online: bool,
    /// Whether its guest is looking at the invitation, and has not asked for a seat.
    pub is_looking: bool,
    pub heard: Ms,
    pub is_lossy: bool,
    pub room: Option<Room>,
    pub told: Told,
    /// The latest first.
    round_trips: [Option<Ms>; 8],
    is_slow: bool,
    next_ping: Ms,
    /// When its messages so far will have been paid for.
    paid_up: Ms,
    next_complaint: Ms,
    next_reaction: Ms,
}

impl Line {
    pub fn new(id: LineId, now: Ms) -> Line {
        Line { id, heard: now, ..Line::default() }
    }

    pub fn is_silent(&self, now: Ms) -> bool {
        now > self.heard + self.patience()
    }

    pub fn patience(&self) -> Ms {
        if self.is_slow { 2 * SLOW_PING + SILENCE } else { SILENCE }
    }

    /// A relay is somebody else's machine, so it gets quick pings only while they matter.
    pub fn set_racing(&mut self, is_racing: bool, now: Ms) {
        let is_slow = self.is_online && !is_racing;
        // Neither a drop nor a return may follow from the change of pace alone.
        if is_slow != self.is_slow && !self.is_silent(now) {
            (self.is_slow, self.next_ping, self.heard) = (is_slow, now, now);
        }
    }

    pub fn knock(&mut self) {
        self.next_ping = 0;
    }

    pub fn may_react(&mut self, now: Ms) -> bool {
        recur(&mut self.next_reaction, REACTION_REST, now)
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

    pub fn next_ping(&self) -> Ms {
        self.next_ping
    }

    fn time_between_pings(&self) -> Ms {
        match (self.is_online, self.is_slow) {
            (false, _) => NEAR_PING,
            (true, false) => QUICK_PING,
            (true, true) => SLOW_PING,
        }
    }

    pub fn ping_is_due(&mut self, now: Ms) -> bool {
        let silent_in = (self.heard + self.patience()).checked_sub(now);
        let wait = match silent_in {
            None if self.is_online => SLOW_PING,
            Some(..URGENT_WITHIN) if self.is_online => URGENT_PING,
            _ => self.time_between_pings().min(PING_PATIENCE),
        };
        recur(&mut self.next_ping, wait, now)
    }

    pub fn note_pong(&mut self, sent: Ms, now: Ms) {
        self.round_trips.copy_within(..7, 1);
        self.round_trips[0] = Some(now.saturating_sub(sent));
        if self.next_ping > now {
            self.next_ping = sent.min(now) + self.time_between_pings();
        }
    }

    /// How old an honest move from this line can be on arrival: the view's way out, and the move's way back.
    pub fn leeway(&self) -> Ms {
        let slowest = self.round_trips.into_iter().flatten().max();
        let most = if self.is_online { MAX_ONLINE_WINDOW } else { MAX_WINDOW };
        slowest.map_or(most, |time| most.min(time.saturating_add(SLACK)))
            + if self.is_lossy { LOSS_SLACK } else { 0 }
    }
}

fn recur(next: &mut Ms, every: Ms, now: Ms) -> bool {
    let is_due = now >= *next;
    if is_due {
        *next = now + every;
    }
    is_due
}
