//! The length that each preset's tile states is near the median that the arena measures among `normal` bots.

use std::process::Command;

use serde_json::Value;

const WORDS: &str = include_str!("../locales/en/options.ftl");

fn stated(preset: &str) -> f64 {
    let (_, rest) = WORDS.split_once(&format!("preset-{preset}-length = About ")).unwrap();
    rest.split(' ').next().unwrap().parse().unwrap()
}

fn measured(game: &str, rules: &str, seats: usize) -> f64 {
    let output = Command::new(env!("CARGO_BIN_EXE_arena"))
        .args(["play", "--json", "--games", "200", "--game", game, "--rules", rules])
        .args(["--bots", &vec!["normal"; seats].join(",")])
        .output()
        .unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    report["median_rounds"]
        .as_f64()
        .unwrap_or_else(|| report["median_ms"].as_f64().unwrap() / 60_000.0)
}
