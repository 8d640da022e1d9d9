//! The results of `arena play`, for a program or for a person.

use serde_json::{Value, json};

use super::Play;
use super::contest::Contest;
use super::tally::{Share, Tally};
use crate::record::write_options;

pub fn json<G: Contest>(play: &Play, options: G::Options, tally: &Tally) -> String {
    let shares = |wins: &[f64]| wins.iter().map(|&wins| tally.share(wins).share).collect::<Value>();
    let intervals =
        |wins: &[f64]| wins.iter().map(|&wins| tally.share(wins).interval).collect::<Value>();
    let mut report = json!({
        "game": G::KIND.id(),
        "rules": write_options::<G>(options),
        "bots": play.bots.iter().map(|level| level.id()).collect::<Value>(),
        "seed": play.seed,
        "games": play.games,
        "unfinished": tally.unfinished,
        "wins": shares(&tally.by_bot),
        "win_intervals": intervals(&tally.by_bot),
        "seat_wins": shares(&tally.by_seat),
        "seat_win_intervals": intervals(&tally.by_seat),
    });
    for (name, length) in ["p10", "median", "p90"].into_iter().zip(tally.lengths()) {
        report[format!("{name}_{}", G::UNIT)] = length.into();
    }
    report.to_string()
}

pub fn text<G: Contest>(play: &Play, options: G::Options, tally: &Tally) -> String {
    let row = |name: &str, wins: f64| {
        let Share { share, interval } = tally.share(wins);
        let [share, low, high] = [share, interval[0], interval[1]].map(|share| 100.0 * share);
        format!("{name:<12}{share:>5.1}%   {low:.1} to {high:.1}%")
    };
    let heading = |name: &str| format!("\n{name:<12}  Wins   95% interval");
    let games = format!("{} game{}", play.games, if play.games == 1 { "" } else { "s" });
    let mut lines = vec![
        format!(
            "{}: {games}, rules {}, seed {}",
            G::KIND.title(),
            write_options::<G>(options),
            play.seed
        ),
        heading("Bot"),
    ];
    lines.extend(play.bots.iter().zip(&tally.by_bot).map(|(level, &wins)| row(level.id(), wins)));
    lines.push(heading("Seat"));
    for (place, &wins) in tally.by_seat.iter().enumerate() {
        lines
            .push(row(&if place == 0 { "first".into() } else { format!("first + {place}") }, wins));
    }
    // Games of Smokestack in turns have no clock.
    let [short, median, long] = tally.lengths();
    if long > 0 {
        lines.push(format!(
            "\nLength: a median of {median} {}; 8 games in 10 take {short} to {long}",
            G::UNIT
        ));
    }
    lines.push(format!("Unfinished: {}", tally.unfinished));
    lines.join("\n")
}
