//! Scores, lengths and the daily result.

use super::options::preset_name;
use super::{date, rank_name, t};
use crate::progress::{Best, CUSTOM, Daily, Outcome, top_score};
use crate::record::Day;
use crate::rules::GameKind;

/// An [`Outcome::score`].
pub fn score_text(kind: GameKind, score: u8) -> String {
    t!("outcome-score", game = kind.id(), score = score, rank = rank_name(score))
}

/// An [`Outcome::length`].
pub fn length_text(kind: GameKind, length: u32) -> String {
    t!("outcome-length", game = kind.id(), length = length)
}

pub fn best_text(best: Best, &Outcome { kind, score, length, .. }: &Outcome) -> String {
    match best {
        Best::FirstWin => t!("best-first-win"),
        Best::QuickestWin => t!("best-quickest-win", length = length_text(kind, length)),
        Best::Score => t!("best-score", score = score_text(kind, score)),
        Best::Streak(wins) => t!("best-streak", wins = wins),
    }
}

/// An [`Outcome::preset`].
pub fn preset_label(preset: Option<&str>) -> String {
    match preset {
        None => t!("statistics-earlier"),
        Some(CUSTOM) => t!("statistics-custom"),
        Some(preset) => preset_name(preset),
    }
}

/// "STACKED!", "Sprint".
pub fn daily_name(daily: Daily) -> String {
    if daily.is_standard() {
        daily.setup.kind().title().into()
    } else {
        preset_label(daily.setup.preset())
    }
}

/// The day's result for a chat. It names no suit and no card of the deal, so it spoils nothing.
pub fn daily_text(daily: Daily, day: Day, outcome: &Outcome, streak: usize) -> String {
    let &Outcome { kind, won, score, length, assisted, .. } = outcome;
    let (picture, reached) = match top_score(daily.setup) {
        Some(goal) => (
            "🟧".repeat(score.into()) + &"⬜".repeat(goal.saturating_sub(score).into()),
            t!("daily-text-height", height = score, goal = goal),
        ),
        None => ("🏭".to_owned() + &"💨".repeat(score.into()), score_text(kind, score)),
    };
    let ending = [["lost", "lost-assisted"], ["won", "won-assisted"]][usize::from(won)]
        [usize::from(assisted)];
    t!(
        "daily-text",
        name = daily_name(daily),
        date = date(day),
        picture = picture,
        ending = ending,
        score = reached,
        length = length_text(kind, length),
        days = streak,
    )
}
