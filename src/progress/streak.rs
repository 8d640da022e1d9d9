//! The one streak: days in a row that a daily game or the day's puzzle has kept.

use std::iter::successors;

use super::{Daily, Progress, Tried};
use crate::record::{Day, Played};

/// Whether playing something of `day` to its end keeps that day.
pub fn keeps(day: Day, played: Played) -> bool {
    played.first == day && played.last.pred_opt() <= Some(day)
}

impl Progress {
    /// When the day was kept, if it was.
    fn kept_at(&self, day: Day) -> Option<u64> {
        let games = Daily::all().filter_map(|daily| self.keeping_outcome(daily, day));
        let puzzle =
            self.day_result(day).filter(|it| matches!(it.tried, Tried::Day { late: false, .. }));
        games.map(|it| it.finished).chain(puzzle.map(|it| it.finished)).max()
    }

    pub fn is_kept(&self, day: Day) -> bool {
        self.kept_at(day).is_some()
    }

    /// The days in a row that are kept, round `day`. It cannot break the run itself, since it may not be over.
    pub fn run_at(&self, day: Day) -> usize {
        let kept = |first, step: fn(&Day) -> Option<Day>| {
            successors(first, step).take_while(|&day| self.is_kept(day)).count()
        };
        let earlier = kept(day.pred_opt(), Day::pred_opt);
        earlier + kept(Some(day), Day::succ_opt)
    }

    /// A clock that is set back neither shortens it nor brings an older run back.
    pub fn streak(&self, today: Day) -> usize {
        let days = self.attempts().map(|it| it.date).chain(self.puzzle_days());
        let last_kept = days.filter_map(|day| Some((self.kept_at(day)?, day))).max();
        self.run_at(last_kept.map_or(today, |(_, day)| day.max(today)))
    }
}
