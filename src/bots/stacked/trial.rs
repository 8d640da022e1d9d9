//! One game among bots, counted. It measures rules and bots, with no record kept.

use super::choose;
use crate::bots::deal_of_series;
use crate::players::Level;
use crate::rules::Game;
use crate::rules::stacked::{Move, Options, State};

#[derive(Default)]
pub struct Trial {
    pub turns: u32,
    /// Turns in which no card was played.
    pub idle_turns: u32,
    pub discards: u32,
    /// The share of the win, from 0 to 1, of the bot that is listed first.
    pub first_bot_wins: f64,
    /// The same for the seat that moved first.
    pub first_seat_wins: f64,
}

/// Game `index` of the series `seed`, in which every bot sits `index` places on from where it is listed.
pub fn trial(options: Options, bots: &[Level], seed: u64, index: u32) -> Trial {
    let deal = deal_of_series(seed, index);
    let (seats, shift) = (bots.len(), index as usize % bots.len());
    let mut game = State::deal(options, seats, deal);
    let (first, mut trial, mut moves, mut is_idle) =
        (game.board().turn, Trial::default(), 0, false);
    while let Some(seat) = game.to_move() {
        let level = bots[(seat + seats - shift) % seats];
        let mv = choose(level, &game.view(seat), deal.rotate_left(20) ^ moves);
        game.play(mv, &mut |_| {}).expect("a bot's move is legal");
        moves += 1;
        if mv.starts_turn() {
            trial.turns += 1;
            trial.idle_turns += 1;
            is_idle = true;
        } else if matches!(mv, Move::Discard(_)) {
            trial.discards += 1;
        } else if std::mem::take(&mut is_idle) {
            trial.idle_turns -= 1;
        }
    }
    let winners = game.winners();
    let share = |seat| f64::from(winners.contains(seat)) / winners.len() as f64;
    Trial { first_bot_wins: share(shift), first_seat_wins: share(first), ..trial }
}
