//! "How it turned out", for the page and for the docs. Every number in it comes from the playtest.

use fluent_bundle::{FluentArgs, FluentValue};

use super::lab::{Chart, rounded, rules_name, value};
use super::{message, t};
use crate::lab::{Findings, SECONDS_A_MOVE, is_share};
use crate::rules::GameKind::{self, Smokestack, Stacked};

pub struct Section {
    pub heading: String,
    pub paragraphs: Vec<String>,
    pub charts: Vec<Chart>,
}

/// The first is the title and the introduction. `None` if the playtest lacks a game.
pub fn sections(findings: &Findings) -> Option<Vec<Section>> {
    // A message names a figure by its preset, its seats and its own name: `$classic_4_blocks`.
    let mut numbers: Vec<(String, FluentValue)> =
        vec![("games".into(), findings.games.into()), ("seconds".into(), SECONDS_A_MOVE.into())];
    for (rules, seats, figures) in &findings.sides {
        for (name, figure) in figures {
            numbers.push((
                format!("{}_{seats}_{name}", rules.preset()?),
                if is_share(name) {
                    value(name, figure.value).into()
                } else {
                    rounded(figure.value).into()
                },
            ));
        }
    }
    let charts = |game: GameKind, seats: usize, figures: &[&'static str]| {
        let sides = findings.sides.iter().filter(|side| side.0.kind() == game && side.1 == seats);
        let named = Vec::from_iter(sides.map(|side| (rules_name(side.0), side.2.clone())));
        figures.iter().map(|figure| Chart::of(figure, &named)).collect::<Option<Vec<_>>>()
    };
    let section = |id: &str, charts| Section {
        heading: t!(&format!("findings-{id}")),
        paragraphs: message(&format!("findings-{id}-text"), FluentArgs::from_iter(numbers.clone()))
            .lines()
            .map(String::from)
            .collect(),
        charts,
    };
    Some(vec![
        section("title", Vec::new()),
        section("classic", charts(Stacked, 4, &["median_rounds", "idle_turns"])?),
        section("rare", charts(Stacked, 4, &["blocks", "unblocks", "kills", "stealth_wins"])?),
        section(
            "presets",
            charts(Stacked, 4, &["median_minutes", "discards_per_turn", "seat_1", "expert_wins"])?,
        ),
        section(
            "two",
            charts(
                Stacked,
                2,
                &["median_minutes", "median_rounds", "idle_turns", "seat_1", "expert_wins"],
            )?,
        ),
        section(
            "smokestack",
            charts(Smokestack, 4, &["median_minutes", "longest_wait", "grabs", "expert_wins"])?,
        ),
    ])
}
