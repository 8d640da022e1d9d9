//! An analysis in sentences. It may be of anybody's seat, so they address nobody.

use super::game::Names;
use super::{coach, sentences, t};
use crate::players::Player;
use crate::progress::ladder;
use crate::rules::{Ms, smokestack, stacked};
use crate::session::replay::{Replayed, Study};
use crate::session::stacked::Contrast;

pub trait StudyWords: Replayed {
    /// How well the seat chose, and how kind its cards were.
    fn summary(study: &Self::Study) -> String;
    /// What the board adds to that.
    fn details(study: &Self::Study) -> Option<String>;
    /// Where the game turned, if `place` names that.
    fn turn(study: &Self::Study, place: String) -> String;
    fn comment(study: &Self::Study, position: usize, names: &Names) -> Option<String>;
}

/// "Accuracy 52, about as Greta plays."
pub fn accuracy(accuracy: u8) -> String {
    t!(
        "review-accuracy",
        accuracy = accuracy,
        name = Player::rival(ladder::as_accurate(accuracy)).name
    )
}

impl StudyWords for stacked::State {
    fn summary(review: &Self::Study) -> String {
        let luck = t!("review-luck", luck = review.kindness());
        sentences(review.analysis.accuracy().map(accuracy).into_iter().chain([luck]))
    }

    fn details(review: &Self::Study) -> Option<String> {
        Some(t!("review-lapses", count = review.lapses.len()))
    }

    fn turn(review: &Self::Study, place: String) -> String {
        t!("review-turn", place = place, cause = review.turn.map_or("other", |it| it.cause))
    }

    fn comment(review: &Self::Study, position: usize, names: &Names) -> Option<String> {
        let contrast = |id, list: &[Contrast]| {
            let found = list.iter().find(|it| it.position == position)?;
            let reason = found.reason.map(|it| coach::reason(it, names));
            Some(sentences([t!(id, points = coach::percent(found.gap))].into_iter().chain(reason)))
        };
        let draw = review.analysis.draws.iter().find(|it| it.index + 1 == position).map(|it| {
            t!(
                "review-draw",
                before = coach::percent(it.expected),
                after = coach::percent(it.chance)
            )
        });
        let turn = review.turn.filter(|it| it.position == position).map(|it| {
            t!(
                "review-swing",
                before = coach::percent(it.chances[0]),
                after = coach::percent(it.chances[1])
            )
        });
        contrast("review-lapse", &review.lapses)
            .or_else(|| contrast("review-find", &review.finds))
            .or(draw)
            .or(turn)
    }
}

/// To a tenth.
fn seconds(time: Ms) -> f64 {
    ((time + 50) / 100) as f64 / 10.0
}

impl StudyWords for smokestack::State {
    fn summary(review: &Self::Study) -> String {
        let theirs = (review.rivals.made + review.rivals.missed) as usize;
        t!(
            "review-openings",
            made = review.own.made,
            count = review.own.made + review.own.missed,
            theirs = (theirs + review.rival_count / 2) / review.rival_count,
        )
    }

    fn details(review: &Self::Study) -> Option<String> {
        let (own, theirs) = review.own.time_per_swap().zip(review.rivals.time_per_swap())?;
        Some(t!("review-pace", own = seconds(own), theirs = seconds(theirs)))
    }

    fn turn(_: &Self::Study, place: String) -> String {
        t!("review-turn", place = place, cause = "other")
    }

    fn comment(review: &Self::Study, position: usize, _: &Names) -> Option<String> {
        let passed =
            review.passed.iter().find(|it| it.position == position).map(|_| t!("review-passed"));
        let missed =
            review.missed.iter().find(|it| it.position == position).map(|it| match it.lasted {
                0 => t!("review-missed"),
                time => t!("review-missed-for", seconds = seconds(time)),
            });
        let grab = review.grab.filter(|it| it.position == position);
        let lead = (review.turn() == Some(position)).then(|| t!("review-lead"));
        passed.or(missed).or(lead).or(grab
            .map(|it| t!("review-grab", cards = it.cards, points = it.points, own = it.own_points)))
    }
}
