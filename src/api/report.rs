use std::fmt::{self, Display};

use serde_json::{Value, json};

use super::Rules;
use crate::lab::{Estimate, QUESTIONS, SECONDS_A_MOVE, Series, Tally};
use crate::rules::GameKind;
use crate::words::lab as words;

/// How a [`Contest`](crate::Contest) went. It displays as the report of `arena play`.
#[derive(Clone, Debug)]
pub struct Report {
    pub(super) series: Series,
    pub(super) names: Vec<String>,
    pub(super) tally: Tally,
}

impl Report {
    /// Each entrant's share of the games, in the order in which they were listed. A shared win is split evenly.
    pub fn wins(&self) -> Vec<Estimate> {
        self.tally.wins()
    }

    /// One of the lab's figures, such as `median_rounds`, `idle_turns` or `seat_1`. `None` if the game has no such.
    pub fn figure(&self, name: &str) -> Option<Estimate> {
        self.tally.figures().remove(name)
    }

    /// What `arena play --json` prints.
    pub fn to_json(&self) -> String {
        let values = |shares: Vec<Estimate>| Value::from_iter(shares.iter().map(|it| it.value));
        let intervals =
            |shares: Vec<Estimate>| Value::from_iter(shares.iter().map(|it| it.interval));
        let (rules, tally) = (Rules(self.series.setup), &self.tally);
        let mut report = json!({
            "game": rules.game(),
            "rules": rules.json(),
            "bots": self.names,
            "seed": self.series.seed,
            "games": tally.games(),
            "unfinished": tally.unfinished,
            "wins": values(tally.wins()),
            "win_intervals": intervals(tally.wins()),
            "seat_wins": values(tally.seat_wins()),
            "seat_win_intervals": intervals(tally.seat_wins()),
            "figures": tally.figures(),
        });
        let (unit, lengths) = match rules.0.kind() {
            GameKind::Stacked => ("rounds", tally.rounds()),
            GameKind::Smokestack if rules.0.has_clock() => ("ms", tally.milliseconds()),
            GameKind::Smokestack => ("ms", vec![0.0]),
        };
        for (name, length) in ["p10", "median", "p90"].into_iter().zip(spread(&lengths)) {
            report[format!("{name}_{unit}")] = (length as u64).into();
        }
        report.to_string()
    }
}

/// The lengths of a short, a middling and a long game.
fn spread(sorted: &[f64]) -> [f64; 3] {
    [10, 50, 90]
        .map(|percent| sorted.first().map_or(0.0, |_| Estimate::percentile(sorted, percent).value))
}

impl Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (rules, tally) = (Rules(self.series.setup), &self.tally);
        let (title, games) = (rules.0.kind().title(), tally.games());
        let plural = if games == 1 { "" } else { "s" };
        writeln!(
            out,
            "{title}: {games} game{plural}, rules {}, seed {}",
            rules.json(),
            self.series.seed
        )?;

        let places = (0..self.names.len())
            .map(|it| if it == 0 { "first".into() } else { format!("first + {it}") });
        let width = self.names.iter().map(|name| name.chars().count() + 1).fold(12, usize::max);
        for (heading, names, shares) in [
            ("Bot", self.names.clone(), tally.wins()),
            ("Seat", places.collect(), tally.seat_wins()),
        ] {
            writeln!(out, "\n{heading:<width$}  Wins   95% interval")?;
            for (name, Estimate { value, interval }) in names.iter().zip(shares) {
                let [share, low, high] =
                    [value, interval[0], interval[1]].map(|share| 100.0 * share);
                writeln!(out, "{name:<width$}{share:>5.1}%   {low:.1} to {high:.1}%")?;
            }
        }

        writeln!(out)?;
        if let [short, median, long @ (1.0..)] = spread(&tally.rounds()) {
            writeln!(
                out,
                "Length: a median of {median} rounds; 8 games in 10 take {short} to {long}"
            )?;
        }
        let [short, median, long] = spread(&tally.milliseconds()).map(|ms| (ms / 1_000.0).round());
        let pace = if rules.0.has_clock() {
            String::new()
        } else {
            format!(", at {SECONDS_A_MOVE} s a move")
        };
        writeln!(
            out,
            "Time{pace}: a median of {median} s; 8 games in 10 take {short} to {long} s"
        )?;
        writeln!(out, "Unfinished: {}\n", tally.unfinished)?;

        let figures = tally.figures();
        let is_told =
            |name: &&str| ["_rounds", "_minutes", "seat_"].iter().any(|part| name.contains(part));
        let rest = QUESTIONS.iter().flat_map(|it| it.1).copied().filter(|name| !is_told(name));
        let row = |name| {
            let figure = *figures.get(name)?;
            Some(format!(
                "{:<52}{:>7}   {}",
                words::figure(name),
                words::value(name, figure.value),
                words::interval(name, figure)
            ))
        };
        rest.filter_map(row).collect::<Vec<_>>().join("\n").fmt(out)
    }
}
