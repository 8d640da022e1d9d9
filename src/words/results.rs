//! Scores, lengths and the daily result.

use super::options::preset_name;
use super::{date, rank_name, t};
use crate::players::Level;
use crate::progress::{Best, CUSTOM, Daily, Outcome};
use crate::puzzles::Mark;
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

/// The day's results for a chat: each daily game with the rivals outdone, if that is known, and the puzzle. It names
/// no card, so it spoils nothing.
pub fn day_text(
    day: Day,
    games: &[(Daily, &Outcome, Option<usize>)],
    puzzle: Option<Mark>,
    streak: usize,
) -> String {
    let mut lines = vec![t!("day-text-title", date = date(day))];
    for &(daily, outcome, outdone) in games {
        let ending = [["lost", "lost-assisted"], ["won", "won-assisted"]][usize::from(outcome.won)]
            [usize::from(outcome.assisted)];
        lines.push(t!("day-text-game", name = daily_name(daily), ending = ending));
        lines.extend(outdone.map(|count| {
            let picture =
                "🟧".repeat(count) + &"⬜".repeat(Level::RIVALS.len().saturating_sub(count));
            t!("day-text-par", picture = picture, count = count)
        }));
    }
    lines.extend(puzzle.map(|mark| t!("day-text-puzzle", mark = mark.id())));
    lines.push(t!("day-text-streak", days = streak));
    lines.join("\n")
}
