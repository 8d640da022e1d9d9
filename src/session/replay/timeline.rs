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
    Lapse,
    /// A good move that a plain player would have missed.
    Find,
    GoodDraw,
    BadDraw,
    /// A set was one swap away, and was not made.
    Missed,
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
    /// One seat's chance of winning, by position. Where there is any, the chart shows it in place of the scores.
    pub chances: Vec<(usize, f32)>,
    /// Whether the times are the game's own.
    is_timed: bool,
}

impl Timeline {
    pub(super) fn new(seats: usize, is_timed: bool) -> Timeline {
        Timeline {
            stops: vec![],
            scores: vec![vec![]; seats],
            moments: vec![],
            chances: vec![],
            is_timed,
        }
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

    /// With a seat's analysis. Beside its chances, only the blocks that it met are marked.
    pub fn analysed(
        &self,
        seat: Seat,
        marks: Vec<(usize, Sign)>,
        chances: &[(usize, f32)],
    ) -> Timeline {
        let mut timeline = Timeline { chances: chances.to_vec(), ..self.clone() };
        timeline.moments.retain(|it| it.seat == seat || it.mark != Some(Sign::Block));
        for (position, sign) in marks {
            let at = timeline.moments.partition_point(|it| it.position <= position);
            timeline.moments.insert(at, Moment { position, seat, mark: Some(sign) });
        }
        timeline
    }

    /// The last that is known by then.
    pub fn chance_at(&self, position: usize) -> Option<f32> {
        self.chances.iter().rfind(|it| it.0 <= position).or(self.chances.first()).map(|it| it.1)
    }

    /// The position of the nearest mark, if one is within `reach` of the time. Sets and sweeps lie too thick to count.
    pub fn mark_near(&self, time: Ms, reach: Ms) -> Option<usize> {
        let distance = |position: &usize| self.time_of(*position).abs_diff(time);
        let is_target = |it: &&Moment| !matches!(it.mark, None | Some(Sign::Call | Sign::Sweep));
        let marks = self.moments.iter().filter(is_target).map(|it| it.position);
        marks.min_by_key(distance).filter(|position| distance(position) <= reach)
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
