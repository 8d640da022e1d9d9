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
use super::weights::File;
use crate::cards::Shuffler;
use crate::players::Level;
use crate::rules::stacked::{MAX_SEATS, State};
use crate::rules::{GameKind, Setup};

const GAMES_PER_ROUND: usize = 50;
const LESSONS_PER_STEP: usize = 64;
const REPORTS: usize = 10;

/// Tunes the STACKED! expert for any rules or for one set.
#[derive(Parser)]
struct Arguments {
    /// The file of weights, in which one network is rewritten at each report
    weights: PathBuf,
    /// A preset's id, or rules such as draw-2-goal-7, to get a network of their own
    #[arg(long, value_parser = rules_named)]
    rules: Option<Setup>,
    /// The seats of most practice games
    #[arg(long, default_value_t = MAX_SEATS)]
    seats: usize,
    #[arg(long, default_value_t = 100_000)]
    games: usize,
    /// The learning rate at the start; it falls to 0
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
    /// Go on from these rules' weights in the file, or else its general ones, rather than from random ones
    #[arg(long)]
    resume: bool,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

fn rules_named(text: &str) -> Result<Setup, String> {
    Setup::from_text(GameKind::Stacked, text).map_err(|cause| cause.to_string())
}

/// The whole of the tuner program.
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
    arguments
        .rules
        .unwrap_or(Setup::standard(GameKind::Stacked))
        .check(arguments.seats)
        .map_err(|cause| cause.to_string())?;
    let mut file: File = postcard::from_bytes(&std::fs::read(&arguments.weights)?)
        .map_err(|cause| cause.to_string())?;
    let dice = &mut Shuffler::new(arguments.seed);
    let mut learner = Learner::new(if arguments.resume {
        Net::unpack(weights_for(&mut file, arguments.rules))
            .ok_or("the weights do not fit the network")?
    } else {
        random_net(dice)
    });
    let rounds = arguments.games.div_ceil(GAMES_PER_ROUND);
    let (mut wins, mut trials) = (0.0, 0.0);
    for round in 1..=rounds {
        let mut practice = Practice::new(&learner.smoothed, dice);
        for _ in 0..GAMES_PER_ROUND {
            let players = field(arguments.seats, practice.dice);
            let rules = arguments.rules.filter(|rules| rules.check(players.len()).is_ok());
            let rules = rules
                .unwrap_or_else(|| Setup::random(GameKind::Stacked, players.len(), practice.dice));
            let share = practice.play(rules.options_of::<State>(), &players);
            if players == against_yardsticks(arguments.seats) {
                (wins, trials) = (wins + share, trials + 1.0);
            }
        }
        let mut lessons = practice.lessons;
        for last in (1..lessons.len()).rev() {
            lessons.swap(last, dice.below(last + 1));
        }
        let rate = arguments.rate * (1.0 - (round - 1) as f32 / rounds as f32);
        for batch in lessons.chunks_exact(LESSONS_PER_STEP) {
            learner.step(batch, rate);
        }
        if round % rounds.div_ceil(REPORTS) == 0 || round == rounds {
            let (games, percent) = (round * GAMES_PER_ROUND, 100.0 * wins / trials);
            println!("{games} games: {percent:.1}% against yardsticks");
            (wins, trials) = (0.0, 0.0);
            *weights_for(&mut file, arguments.rules) = pack(&learner.smoothed);
            std::fs::write(
                &arguments.weights,
                postcard::to_allocvec(&file).map_err(|cause| cause.to_string())?,
            )?;
        }
    }
    Ok(())
}

/// Rules that are new to the file start with a copy of the general weights.
fn weights_for((general, special): &mut File, rules: Option<Setup>) -> &mut Vec<u8> {
    let Some(rules) = rules else { return general };
    let index = special.iter().position(|(other, _)| *other == rules).unwrap_or_else(|| {
        special.push((rules, general.clone()));
        special.len() - 1
    });
    &mut special[index].1
}

fn against_yardsticks(seats: usize) -> Vec<Player> {
    let mut players = vec![Player::Bot(Level::Yardstick); seats];
    players[0] = Player::Pupil;
    players
}

/// The pupil and its rivals for one game.
fn field(seats: usize, dice: &mut Shuffler) -> Vec<Player> {
    const RIVALS: [Player; 6] = [
        Player::Pupil,
        Player::Pupil,
        Player::EagerPupil,
        Player::EagerPupil,
        Player::Bot(Level::Normal),
        Player::Bot(Level::Yardstick),
    ];
    let seats = match dice.below(15) {
        0..10 => return against_yardsticks(seats),
        10 => 2,
        11 => 3,
        _ => seats,
    };
    let rivals = (1..seats).map(|_| RIVALS[dice.below(RIVALS.len())]);
    [Player::Pupil].into_iter().chain(rivals).collect()
}
