//! What a replay's chart and controls know, which is the same for both games.

use crate::rules::Seat;
use crate::session::Ms;

/// What the chart shows at a moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    Block,
    Call,
    Sweep,
    MadGrab,
    /// Moves are missing here.
    Gap,
}

/// A position worth jumping to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub position: usize,
    /// Whose line it lies on.
    pub seat: Seat,
    pub mark: Option<Sign>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Stop {
    /// When playback gets here.
    pub time: Ms,
    /// How many moves the game has had.
    pub moves: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Timeline {
    stops: Vec<Stop>,
    /// By seat, its first score and every change of it, each with its position.
    pub scores: Vec<Vec<(usize, u8)>>,
    pub moments: Vec<Moment>,
    /// Whether the times are the game's own.
    is_timed: bool,
}

impl Timeline {
    pub(super) fn new(seats: usize, is_timed: bool) -> Timeline {
        Timeline { stops: vec![], scores: vec![vec![]; seats], moments: vec![], is_timed }
    }

    /// Makes a moment of the position that is added next.
    pub(super) fn note(&mut self, seat: Seat, mark: Option<Sign>) {
        self.moments.push(Moment { position: self.stops.len(), seat, mark });
    }

    pub(super) fn add(&mut self, stop: Stop, score: &dyn Fn(Seat) -> u8) {
        let seats = self.scores.len();
        for seat in 0..seats {
            let (old, new) = (self.scores[seat].last().map(|change| change.1), score(seat));
            if old == Some(new) {
                continue;
            }
            let best_rival = (0..seats).filter(|&rival| rival != seat).map(score).max();
            if old.is_some() && old <= best_rival && Some(new) > best_rival {
                self.note(seat, None);
            }
            self.scores[seat].push((self.stops.len(), new));
        }
        self.stops.push(Stop { time: stop.time.max(self.length()), ..stop });
    }

    pub fn last(&self) -> usize {
        self.stops.len() - 1
    }

    pub fn length(&self) -> Ms {
        self.stops.last().map_or(0, |stop| stop.time)
    }

    pub fn time_of(&self, position: usize) -> Ms {
        self.stops[position].time
    }

    pub fn position_at(&self, time: Ms) -> usize {
        self.stops.partition_point(|stop| stop.time <= time).saturating_sub(1)
    }

    pub fn score_at(&self, seat: Seat, position: usize) -> u8 {
        self.scores[seat].iter().rfind(|change| change.0 <= position).map_or(0, |change| change.1)
    }

    /// The next moment, or with none the end.
    pub fn moment_after(&self, position: usize) -> usize {
        self.moments
            .iter()
            .map(|moment| moment.position)
            .find(|&at| at > position)
            .unwrap_or(self.last())
    }

    pub fn moment_before(&self, position: usize) -> usize {
        self.moments.iter().map(|moment| moment.position).rfind(|&at| at < position).unwrap_or(0)
    }

    /// Where `position` lies, with the replay's clock at `time`.
    pub fn place(&self, position: usize, time: Ms) -> Whereabouts {
        if self.is_timed {
            Whereabouts::Time { at: time, of: self.length() }
        } else {
            Whereabouts::Move { at: self.stops[position].moves, of: self.stops[self.last()].moves }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    Time { at: Ms, of: Ms },
    Move { at: usize, of: usize },
}
