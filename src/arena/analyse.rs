//! `arena analyse`: each decision's alternatives, and each seat's loss and luck.

use serde_json::{Value, json};

use super::Error;
use crate::coach::{Analysis, Decision, Draw};
use crate::record::{AnyRecord, Reading, Record, Written};
use crate::rules::stacked::{Move, State};
use crate::rules::{Game, Seat};

pub fn answer(reading: Reading) -> Result<Value, Error> {
    let AnyRecord::Stacked(record) = reading.whole()? else {
        return Err("Analysis is for STACKED!, and this record is of Smokestack.".into());
    };
    let seats = Vec::from_iter((0..record.start().seats()).map(|seat| analyse(&record, seat)));
    let mut decisions = Vec::new();
    for (seat, analysis) in seats.iter().enumerate() {
        decisions.extend(analysis.decisions.iter().map(|it| (it.index, describe(it, seat))));
    }
    decisions.sort_by_key(|it| it.0);
    let sums =
        |it: &Analysis| json!({ "loss": it.loss(), "luck": it.luck(), "accuracy": it.accuracy() });
    Ok(json!({
        "decisions": Vec::from_iter(decisions.into_iter().map(|it| it.1)),
        "seats": Vec::from_iter(seats.iter().map(sums)),
    }))
}

fn analyse(record: &Record<State>, seat: Seat) -> Analysis {
    let (mut game, mut analysis) = (*record.start(), Analysis::default());
    for (index, &mv) in record.moves().iter().enumerate() {
        let (before, deck) = (game.view(seat), game.deck());
        game.play_unchecked(mv, &mut |_| {});
        if before.is_my_turn() {
            analysis.decisions.extend(Decision::of(index, &before, mv));
        }
        if before.is_my_turn() && mv == Move::Draw {
            analysis.draws.extend(Draw::of(index, &before, deck, &game.view(seat)));
        }
    }
    analysis
}

fn describe(decision: &Decision, seat: Seat) -> Value {
    let moves = decision
        .moves
        .iter()
        .map(|&(mv, chance)| json!({ "move": State::write_move(mv), "chance": chance }));
    json!({
        "index": decision.index,
        "seat": seat,
        "played": State::write_move(decision.played),
        "loss": decision.loss(),
        "moves": Vec::from_iter(moves),
    })
}

#[cfg(test)]
mod tests {
    use rayon::prelude::*;

    use super::*;
    use crate::lab::Series;
    use crate::players::Level;
    use crate::progress::ladder;
    use crate::rules::GameKind;

    /// A rival's loss, luck and accuracy in a game of the ladder against `normal`, each with its 95% margin.
    fn measure(rival: Level, seed: u64, games: u32) -> [(f64, f64); 3] {
        let bots = vec![Some(rival), Some(Level::Normal)];
        // Deals of its own, so that the rivals' luck is not the same luck.
        let (setup, seed) = (ladder::setup(GameKind::Stacked), seed + rival as u64);
        let series = Series { setup, bots, seed, yardstick_speed: false };
        let figures = |index| {
            let own = analyse(&series.play(index).of_game().unwrap(), series.shift(index));
            [100.0 * own.loss(), 100.0 * own.luck(), own.accuracy().unwrap_or(100).into()]
                .map(f64::from)
        };
        let all = Vec::from_par_iter((0..games).into_par_iter().map(figures));
        [0, 1, 2].map(|figure| {
            let values = || all.iter().map(|it| it[figure]);
            let mean = values().sum::<f64>() / f64::from(games);
            let error =
                values().map(|it| (it - mean).powi(2)).sum::<f64>().sqrt() / f64::from(games);
            (mean, 2.0 * error)
        })
    }

    #[test]
    fn loss_falls_up_the_ladder_and_luck_averages_nothing() {
        let rivals = [0, 2, 4, 5, 7].map(|rung| Level::RIVALS[rung]);
        let found = rivals.map(|rival| measure(rival, 7, 40));
        assert!(found.is_sorted_by(|low, high| low[0].0 > high[0].0), "{found:?}");
        assert!((found.iter().map(|it| it[1].0).sum::<f64>() / 5.0).abs() < 5.0, "{found:?}");
        for (rival, [.., (accuracy, _)]) in rivals.into_iter().zip(found) {
            assert!(
                (f64::from(ladder::ACCURACIES[rival.rung().unwrap()]) - accuracy).abs() < 6.0,
                "{found:?}"
            );
        }
    }

    #[test]
    #[ignore = "a measurement"]
    fn the_losses_of_the_rivals() {
        for rival in Level::RIVALS {
            println!("{rival:?}: loss, luck and accuracy {:.1?}", measure(rival, 2027, 600));
        }
    }
}
