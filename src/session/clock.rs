//! The clock of a game in real time, with its pause and its countdown.

use serde::{Deserialize, Serialize};

use super::Ms;

const COUNT: Ms = 800;
pub const COUNTDOWN: Ms = 3 * COUNT;

#[derive(Clone, Copy, Debug)]
pub(super) struct Clock {
    /// The game's time when the clock last stopped.
    banked: Ms,
    /// By the device's time. It lies ahead during a countdown.
    runs_from: Option<Ms>,
    /// Above 1 only in a replay.
    pub speed: u64,
}

/// A clock at one moment, for a device whose own time differs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub at: Ms,
    /// How long until it runs; `None` while it is paused.
    pub runs_in: Option<Ms>,
}

impl Clock {
    pub fn stopped_at(time: Ms) -> Clock {
        Clock { banked: time, runs_from: None, speed: 1 }
    }

    pub fn from_reading(reading: Reading, now: Ms) -> Clock {
        let runs_from = reading.runs_in.map(|wait| now + wait.min(COUNTDOWN));
        Clock { banked: reading.at, runs_from, speed: 1 }
    }

    pub fn reading(self, now: Ms) -> Reading {
        Reading { at: self.time(now), runs_in: self.runs_from.map(|from| from.saturating_sub(now)) }
    }

    pub fn time(self, now: Ms) -> Ms {
        let run = self.runs_from.map_or(0, |from| now.saturating_sub(from));
        self.banked.saturating_add(run * self.speed)
    }

    /// The device's time at which the clock will show `time`, unless it is paused.
    pub fn when(self, time: Ms) -> Option<Ms> {
        Some(self.runs_from?.saturating_add(time.saturating_sub(self.banked).div_ceil(self.speed)))
    }

    pub fn is_paused(self) -> bool {
        self.runs_from.is_none()
    }

    pub fn is_running(self, now: Ms) -> bool {
        self.runs_from.is_some_and(|from| from <= now)
    }

    /// The number that the countdown shows, and when it changes.
    pub fn countdown(self, now: Ms) -> Option<(u8, Ms)> {
        let from = self.runs_from.filter(|&from| from > now)?;
        let count = (from - now).div_ceil(COUNT);
        Some((count as u8, from - (count - 1) * COUNT))
    }

    pub fn stop(&mut self, now: Ms) {
        (self.banked, self.runs_from) = (self.time(now), None);
    }

    pub fn start(&mut self, from: Ms) {
        self.runs_from.get_or_insert(from);
    }

    pub fn set_speed(&mut self, speed: u64, now: Ms) {
        (self.banked, self.runs_from, self.speed) =
            (self.time(now), self.runs_from.map(|_| now), speed);
    }

    pub fn stop_at(&mut self, time: Ms) {
        (self.banked, self.runs_from) = (time, None);
    }
}
