//! Elo ratings from a round robin.

/// The fit has settled to well within a point of rating by then.
const FITTING_ROUNDS: usize = 2_000;

/// The ratings that fit best by Bradley and Terry's model, with the first at 0. `wins[one][other]` is out of `games`.
pub fn fit(wins: &[Vec<f64>], games: u32) -> Vec<f64> {
    // One drawn game is added to each pair, or a bot that never wins would have no rating.
    let (count, games) = (wins.len(), f64::from(games) + 1.0);
    let totals =
        Vec::from_iter(wins.iter().map(|row| row.iter().sum::<f64>() + 0.5 * (count - 1) as f64));
    let mut strengths = vec![1.0; count];
    for one in (0..count).cycle().take(FITTING_ROUNDS * count) {
        let others = (0..count).filter(|&other| other != one);
        let chances: f64 = others.map(|other| games / (strengths[one] + strengths[other])).sum();
        strengths[one] = totals[one] / chances;
    }
    strengths.iter().map(|it| 400.0 * (it / strengths[0]).log10()).collect()
}
