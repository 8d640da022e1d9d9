//! The lab's figures in words.

use super::options::{option_label, option_value, preset_name, rule_changes};
use super::t;
use crate::lab::{Against, Estimate, Figures, is_share};
use crate::rules::{Setup, Values};

/// One figure for several sets of rules, each with its name.
#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    pub figure: &'static str,
    pub rows: Vec<(String, Estimate)>,
}

impl Chart {
    /// `None` if no side has the figure.
    pub fn of(figure: &'static str, sides: &[(String, Figures)]) -> Option<Chart> {
        let row = |(name, figures): &(String, Figures)| Some((name.clone(), *figures.get(figure)?));
        Some(Chart { figure, rows: sides.iter().filter_map(row).collect() })
            .filter(|it| !it.rows.is_empty())
    }

    /// The value at a bar's full length.
    pub fn top(&self) -> f64 {
        // A share of a few in a hundred must look small.
        let least = if is_share(self.figure) { 0.5 } else { 1.0 };
        self.rows.iter().map(|row| row.1.interval[1]).fold(least, f64::max)
    }
}

pub fn figure(name: &str) -> String {
    match name.strip_prefix("seat_") {
        Some(number) => t!("lab-seat", number = number),
        None => t!(&format!("figure-{name}")),
    }
}

/// To three figures or so, and to no more than a thousandth.
pub fn rounded(number: f64) -> f64 {
    let scale = match number {
        100.0.. => 1.0,
        10.0.. => 10.0,
        0.1.. => 100.0,
        _ => 1_000.0,
    };
    (number * scale).round() / scale
}

pub fn value(figure: &str, value: f64) -> String {
    if is_share(figure) {
        t!("lab-percent", value = (value * 1_000.0).round() / 10.0)
    } else {
        t!("lab-number", value = rounded(value))
    }
}

pub fn interval(figure: &str, estimate: Estimate) -> String {
    let [low, high] = estimate.interval.map(|end| value(figure, end));
    t!("lab-interval", low = low, high = high)
}

/// "Sprint", or "a draw of 3".
pub fn rules_name(rules: Setup) -> String {
    let name = rules.preset().map_or_else(|| rule_changes(rules), preset_name);
    if rules == rules.with_turns(false) { name } else { t!("setup-in-turns", setup = name) }
}

/// In a sweep, the option and its value.
pub fn full_side_name(rules: Setup, against: Against) -> String {
    let name = side_name(rules, against);
    let Against::Sweep(option) = against else { return name };
    t!("lab-swept", option = option_label(option), value = name)
}

/// In a sweep a side is named by its value alone.
pub fn side_name(rules: Setup, against: Against) -> String {
    match against {
        Against::Rules(_) => rules_name(rules),
        Against::Sweep(option) if option.values == Values::Switch => {
            t!("lab-switch", value = rules.get(option))
        }
        Against::Sweep(option) => option_value(option, rules.get(option)),
    }
}

/// A sentence on a figure that differs between two sets of rules.
pub fn difference(name: &str, values: [f64; 2], rules: [Setup; 2]) -> String {
    let ([first, second], [one, other]) = (values.map(|it| value(name, it)), rules.map(rules_name));
    let direction = if values[1] < values[0] { "falls" } else { "rises" };
    t!(
        "lab-difference",
        figure = figure(name),
        direction = direction,
        first = first,
        second = second,
        one = one,
        other = other
    )
}
