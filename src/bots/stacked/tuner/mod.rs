//! Tunes the expert's weights by practice against a mixed field (docs/bots.md).

mod games;
mod learner;
mod pupil;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use games::Practice;
use learner::{Learner, pack, random_net};
use pupil::Player;

use super::expert::net::Net;
use crate::cards::Shuffler;
use crate::players::Level;
use crate::rules::stacked::Options;

const GAMES_PER_ROUND: usize = 50;
const LESSONS_PER_STEP: usize = 64;
const REPORTS: usize = 10;
const AGAINST_YARDSTICKS: [Player; 4] = {
    let yardstick = Player::Bot(Level::Yardstick);
    [Player::Pupil, yardstick, yardstick, yardstick]
};

/// Tunes the STACKED! expert for one pace.
#[derive(Parser)]
struct Arguments {
    /// The file to write, which is also rewritten at each report
    weights: PathBuf,
    /// Tune for Brisk rather than Classic
    #[arg(long)]
    brisk: bool,
    #[arg(long, default_value_t = 100_000)]
    games: usize,
    /// The learning rate at the start; it falls to 0
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
    /// Go on from the weights in the file rather than from random ones
    #[arg(long)]
    resume: bool,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    match tune(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("{}: {cause}", arguments.weights.display());
            ExitCode::FAILURE
        }
    }
}

fn tune(arguments: &Arguments) -> Result<(), Box<dyn std::error::Error>> {
    let pace = if arguments.brisk { Options::BRISK } else { Options::CLASSIC };
    let dice = &mut Shuffler::new(arguments.seed);
    let mut learner = Learner::new(if arguments.resume {
        Net::unpack(std::fs::read(&arguments.weights)?.as_slice().try_into()?)
    } else {
        random_net(dice)
    });
    let rounds = arguments.games.div_ceil(GAMES_PER_ROUND);
    let (mut wins, mut trials) = (0.0, 0.0);
    for round in 1..=rounds {
        let mut practice = Practice::new(&learner.smoothed, pace, dice);
        for _ in 0..GAMES_PER_ROUND {
            let players = field(practice.dice);
            let share = practice.play(&players);
            if players == AGAINST_YARDSTICKS {
                (wins, trials) = (wins + share, trials + 1.0);
            }
        }
        let mut lessons = practice.lessons;
        (1..lessons.len()).rev().for_each(|last| lessons.swap(last, dice.below(last + 1)));
        let rate = arguments.rate * (1.0 - (round - 1) as f32 / rounds as f32);
        lessons.chunks_exact(LESSONS_PER_STEP).for_each(|batch| learner.step(batch, rate));
        if round % rounds.div_ceil(REPORTS) == 0 || round == rounds {
            let (games, percent) = (round * GAMES_PER_ROUND, 100.0 * wins / trials);
            println!("{games} games: {percent:.1}% against three yardsticks");
            (wins, trials) = (0.0, 0.0);
            std::fs::write(&arguments.weights, pack(&learner.smoothed))?;
        }
    }
    Ok(())
}

/// The pupil and its rivals for one game.
fn field(dice: &mut Shuffler) -> Vec<Player> {
    const RIVALS: [Player; 6] = [
        Player::Pupil,
        Player::Pupil,
        Player::EagerPupil,
        Player::EagerPupil,
        Player::Bot(Level::Normal),
        Player::Bot(Level::Yardstick),
    ];
    let seats = match dice.below(15) {
        0..10 => return AGAINST_YARDSTICKS.to_vec(),
        10 => 2,
        11 => 3,
        _ => 4,
    };
    let rivals = (1..seats).map(|_| RIVALS[dice.below(RIVALS.len())]);
    [Player::Pupil].into_iter().chain(rivals).collect()
}
