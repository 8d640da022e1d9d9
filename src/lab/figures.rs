//! The figures that a playtest gives, by the question that each answers.

use std::collections::BTreeMap;

use super::Estimate;

/// By name. A game has only those that apply to it.
pub type Figures = BTreeMap<String, Estimate>;

pub(super) const SEATS: &[&str] = &[
    "seat_1", "seat_2", "seat_3", "seat_4", "seat_5", "seat_6", "seat_7", "seat_8", "seat_9",
    "seat_10", "seat_11", "seat_12",
];
pub(super) const SHARES_OF_GAMES: [&str; 3] = ["called", "wins_from_behind", "stealth_wins"];

pub const QUESTIONS: [(&str, &[&str]); 6] = [
    (
        "length",
        &[
            "median_rounds",
            "p10_rounds",
            "p90_rounds",
            "median_minutes",
            "p10_minutes",
            "p90_minutes",
            "called",
        ],
    ),
    (
        "waiting",
        &[
            "idle_turns",
            "longest_drought",
            "decisions_per_turn",
            "discards_per_turn",
            "longest_wait",
            "swaps_per_set",
        ],
    ),
    ("fairness", SEATS),
    ("judgement", &["expert_wins"]),
    ("closeness", &["wins_from_behind", "lead_changes", "final_margin"]),
    (
        "rules",
        &[
            "blocks",
            "unblocks",
            "takes",
            "kills",
            "stealth_wins",
            "straight_stacks",
            "smokestacks",
            "double_smokestacks",
            "sweeps",
            "replenishes",
            "grabs",
        ],
    ),
];

pub fn is_share(figure: &str) -> bool {
    SHARES_OF_GAMES.contains(&figure)
        || SEATS.contains(&figure)
        || ["idle_turns", "expert_wins"].contains(&figure)
}

/// For each question, the first figure that differs beyond chance, with its two values.
pub fn differences(one: &Figures, other: &Figures) -> Vec<(&'static str, [f64; 2])> {
    let differs = |&name: &&'static str| {
        let (one, other) = (*one.get(name)?, *other.get(name)?);
        one.differs_from(other).then_some((name, [one.value, other.value]))
    };
    QUESTIONS.iter().filter_map(|(_, figures)| figures.iter().find_map(differs)).collect()
}
