//! `arena bench`: the speed of the rules, on one thread.

use std::hint::black_box;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::cards::Shuffler;
use crate::rules::Game;
use crate::rules::stacked::{MAX_SEATS, Options, State};

const DURATION: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct Bench {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Bench {
    pub fn report(&self) -> String {
        let (start, dice) = (Instant::now(), &mut Shuffler::new(0));
        let (mut games, mut decisions) = (0, 0);
        while start.elapsed() < DURATION {
            decisions += random_game(games, dice);
            games += 1;
        }
        let seconds = start.elapsed().as_secs_f64();
        let per_second = decisions as f64 / seconds;
        if self.json {
            return json!({
                "stacked_decisions_per_s": per_second.round() as u64,
                "stacked_decisions": decisions,
                "stacked_games": games,
                "seconds": seconds,
            })
            .to_string();
        }
        format!(
            "STACKED!: {:.1} million decisions a second on one thread, over {games} random Classic games for four",
            per_second / 1e6
        )
    }
}

/// Returns how many decisions the game took.
fn random_game(deal: u64, dice: &mut Shuffler) -> u64 {
    let (mut game, mut decisions) = (State::deal(Options::CLASSIC, MAX_SEATS, deal), 0);
    while let Some(mv) = game.legal().pick(|moves| dice.below(moves)) {
        game.play_unchecked(mv, &mut |_| {});
        decisions += 1;
    }
    black_box(game);
    decisions
}
