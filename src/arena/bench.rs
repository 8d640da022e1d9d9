//! `arena bench`: the speed of the rules, and of the arena's side of talking to a program, on one thread.

use std::hint::black_box;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

use serde_json::json;

use super::program::protocol;
use crate::api::{self, Bot, Contest, Entrant, Move, Rules, View};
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
        let outside_us = outside_decision_us();
        if self.json {
            return json!({
                "stacked_decisions_per_s": per_second.round() as u64,
                "stacked_decisions": decisions,
                "stacked_games": games,
                "seconds": seconds,
                "outside_decision_us": outside_us,
            })
            .to_string();
        }
        format!(
            "STACKED!: {:.1} million decisions a second on one thread, over {games} random Classic games for four\n\
             A program's decision costs the arena {outside_us:.1} µs, besides the pipe",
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

/// All that the arena does for each decision of a program, in Classic games among four that answer at once.
fn outside_decision_us() -> f64 {
    static DECISIONS: AtomicU32 = AtomicU32::new(0);
    struct AtOnce;
    impl Bot for AtOnce {
        fn choose(&mut self, view: &View) -> Result<Move, api::Error> {
            DECISIONS.fetch_add(1, Ordering::Relaxed);
            black_box(protocol::question(view, false));
            protocol::read_answer(&format!(r#"{{"move": "{}"}}"#, view.legal[0]))
        }
    }
    let entrants = (0..MAX_SEATS).map(|_| Entrant::new("bench", || Ok(AtOnce))).collect();
    let contest =
        Rules::preset("stacked", "classic").and_then(|rules| Contest::new(rules, entrants));
    let (start, mut contest) = (Instant::now(), contest.expect("Classic is for four"));
    // One game at a time, which keeps it to one thread.
    for seed in (0..).take_while(|_| start.elapsed() < DURATION / 4) {
        contest = contest.seed(seed);
        contest.run(1).expect("the first move on offer is legal");
    }
    start.elapsed().as_secs_f64() * 1e6 / f64::from(DECISIONS.load(Ordering::Relaxed))
}
