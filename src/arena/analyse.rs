//! `arena analyse`: each decision's alternatives, and each seat's loss and luck.

use serde_json::{Value, json};

use super::Error;
use crate::coach::{Analysis, Decision};
use crate::record::{AnyRecord, Reading, Record, Written};
use crate::rules::stacked::State;
use crate::rules::{Game, Seat};

pub fn answer(reading: Reading) -> Result<Value, Error> {
    let AnyRecord::Stacked(record) = reading.whole()? else {
        return Err("Analysis is for STACKED!, and this record is of Smokestack.".into());
    };
    let seats = analyse(&record);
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

/// By seat.
fn analyse(record: &Record<State>) -> Vec<Analysis> {
    let mut game = *record.start();
    let mut seats = vec![Analysis::default(); game.seats()];
    for (index, &mv) in record.moves().iter().enumerate() {
        let seat = game.board().turn;
        let before = game.view(seat);
        game.play_unchecked(mv, &mut |_| {});
        seats[seat].add(index, &before, mv, &game.view(seat));
    }
    seats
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

    /// A rival's mean loss in a decision, and its luck and accuracy in a game of the ladder against `normal`.
    fn means(rival: Level, seed: u64, games: u32) -> [f32; 3] {
        let bots = vec![Some(rival), Some(Level::Normal)];
        let series =
            Series { setup: ladder::setup(GameKind::Stacked), bots, seed, yardstick_speed: false };
        let figures = |index| {
            let own =
                analyse(&series.play(index).of_game().unwrap()).swap_remove(series.shift(index));
            [
                own.loss() / own.decisions.len().max(1) as f32,
                own.luck(),
                own.accuracy().unwrap_or(100).into(),
            ]
        };
        let all = Vec::from_par_iter((0..games).into_par_iter().map(figures));
        [0, 1, 2].map(|figure| all.iter().map(|it| it[figure]).sum::<f32>() / games as f32)
    }

    #[test]
    fn accuracy_rises_up_the_ladder_and_luck_averages_nothing() {
        let means = [0, 2, 4, 5, 7].map(|rung| means(Level::RIVALS[rung], 7, 30));
        assert!(means.is_sorted_by(|low, high| low[2] < high[2]), "{means:?}");
        assert!([0, 2, 3, 4].map(|rival| -means[rival][0]).is_sorted(), "{means:?}");
        assert!((means.iter().map(|it| it[1]).sum::<f32>() / 5.0).abs() < 0.05, "{means:?}");
    }

    #[test]
    #[ignore = "a measurement"]
    fn the_losses_of_the_rivals() {
        for rival in Level::RIVALS {
            println!("{}: loss, luck and accuracy {:?}", rival.id(), means(rival, 2027, 400));
        }
    }
}
