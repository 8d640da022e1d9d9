//! Tests that the length on each preset's tile is near the median that `arena play` measures among `normal` bots.

use clap::{Args, Command, FromArgMatches};
use serde_json::Value;

use super::play::Play;
use crate::rules::{Declared, GameKind, Setup, Values};

const WORDS: &str = include_str!("../../locales/en/options.ftl");

/// In minutes.
fn median(setup: Setup, seats: usize) -> f64 {
    let rule = |(option, value): (Declared, u64)| {
        (
            option.key,
            if option.values == Values::Switch { Value::from(value == 1) } else { value.into() },
        )
    };
    let (rules, bots) =
        (Value::from_iter(setup.changes().map(rule)).to_string(), vec!["normal"; seats].join(","));
    let line = [
        "play",
        "--json",
        "--games",
        "400",
        "--game",
        setup.kind().id(),
        "--rules",
        &rules,
        "--bots",
        &bots,
    ];
    let play =
        Play::from_arg_matches(&Play::augment_args(Command::new("play")).get_matches_from(line))
            .unwrap();
    let report: Value = serde_json::from_str(&play.report().unwrap()).unwrap();
    report["figures"]["median_minutes"]["value"].as_f64().unwrap()
}

#[test]
fn each_tile_states_its_length_to_within_a_fifth() {
    let is_wrong = |(id, preset): (&'static str, Setup)| {
        let (_, words) = WORDS.split_once(&format!("preset-{id}-length = ")).unwrap();
        let (_, words) = words.split_once("bout ").unwrap();
        let stated: f64 = words.split(' ').next().unwrap().parse().unwrap();
        let measured = median(preset, if id == "duel" { 2 } else { 4 });
        println!("{id}: {stated} stated, {measured:.1} measured");
        ((stated - measured).abs() > measured / 5.0).then_some(id)
    };
    let wrong: Vec<_> =
        GameKind::ALL.into_iter().flat_map(Setup::presets).filter_map(is_wrong).collect();
    assert!(wrong.is_empty(), "mend locales/en/options.ftl for {wrong:?}");
}
