use std::sync::Mutex;

use rayon::prelude::*;

use super::bot::Brain;
use super::each_game::{Public, Watcher};
use super::{Bot, Entrant, Error, Game, Report, Rules};
use crate::lab::{Series, Tally};
use crate::players::tidy_name;
use crate::record::notation::quoted;
use crate::record::{AnyRecord, MAX_MOVES};
use crate::rules::with_game;
use crate::session::Session;

/// Games are played this many at a time, so that they can be handed on in order without piling up.
const BATCH: u32 = 256;

/// By listed place, the bots of a game that are not built in.
type OwnBots = Vec<Option<Box<dyn Bot>>>;

/// Many games on all cores, in which the bots move one seat on after each. The result does not depend on the cores.
#[derive(Debug)]
pub struct Contest {
    series: Series,
    entrants: Vec<Entrant>,
}

impl Contest {
    /// One entrant for each seat.
    pub fn new(rules: Rules, entrants: Vec<Entrant>) -> Result<Contest, Error> {
        rules.0.check(entrants.len()).map_err(Error::new)?;
        let level =
            |it: &Entrant| if let Brain::BuiltIn(level) = it.kind { Some(level) } else { None };
        let bots = entrants.iter().map(level).collect();
        Ok(Contest {
            series: Series { setup: rules.0, bots, seed: 0, yardstick_speed: false },
            entrants,
        })
    }

    /// Decides the deals, whoever plays. It is 0 at first.
    pub fn seed(mut self, seed: u64) -> Contest {
        self.series.seed = seed;
        self
    }

    /// In real time, makes the built-in bots as quick as your own, so that only judgement differs.
    pub fn equal_speed(mut self, is_equal: bool) -> Contest {
        self.series.yardstick_speed = is_equal;
        self
    }

    /// Plays that many games. One that has not ended after 50,000 moves counts as unfinished.
    pub fn run(&self, games: u32) -> Result<Report, Error> {
        self.run_each(games, |_| Ok(()))
    }

    /// As [`run`](Contest::run), and hands `each` every game in order. An error from it ends the contest.
    pub fn run_each(
        &self,
        games: u32,
        mut each: impl FnMut(&Game) -> Result<(), Error>,
    ) -> Result<Report, Error> {
        let (idle, mut tally) = (Mutex::new(Vec::new()), Tally::new(self.entrants.len()));
        let play = |index| {
            let kept = idle.lock().expect("no thread panics with it").pop();
            let mut bots = kept.map_or_else(|| self.make_bots(index), Ok)?;
            let record =
                with_game!(self.series.setup.kind(), G => self.play::<G>(index, &mut bots))?;
            idle.lock().expect("no thread panics with it").push(bots);
            Ok((self.series.measure(index, &record), Game(record)))
        };
        for first in (0..games).step_by(BATCH as usize) {
            let batch = (first..games.min(first.saturating_add(BATCH))).into_par_iter().map(play);
            for (sample, game) in batch.collect::<Result<Vec<_>, Error>>()? {
                tally.add(sample);
                each(&game)?;
            }
        }
        let names = self.entrants.iter().map(|it| it.name.clone()).collect();
        Ok(Report { series: self.series.clone(), names, tally })
    }

    fn make_bots(&self, index: u32) -> Result<OwnBots, Error> {
        let make = |entrant: &Entrant| match &entrant.kind {
            Brain::BuiltIn(_) => Ok(None),
            Brain::Own(make) => make().map(Some).map_err(|cause| failure(entrant, index, cause)),
        };
        self.entrants.iter().map(make).collect()
    }

    fn play<G: Public>(&self, index: u32, bots: &mut OwnBots) -> Result<AnyRecord, Error> {
        let (mut record, seats) = (self.series.deal::<G>(index), bots.len());
        let listed = |seat| (seat + seats - self.series.shift(index)) % seats;
        for seat in record.about.people() {
            record.about.players[seat].name = tidy_name(&self.entrants[listed(seat)].name);
        }
        for bot in bots.iter_mut().flatten() {
            bot.new_game();
        }
        let mut watchers = Vec::from_iter((0..seats).map(|seat| Watcher::new(&record, seat)));
        let history = Session::play_out_asking(
            record,
            self.series.preferences(),
            MAX_MOVES,
            |record, seat, at| {
                let bot =
                    bots[listed(seat)].as_mut().expect("only a bot that is not built in is asked");
                let chosen = bot.choose(&watchers[seat].look(record, at)).and_then(|mv| {
                    let refused = |cause| {
                        Error::new(format!("Its move {} is not allowed. {cause}", quoted(&mv.0)))
                    };
                    G::read_action(&record.now().view(seat), &mv, at).map_err(refused)
                });
                chosen.map_err(|cause| failure(&self.entrants[listed(seat)], index, cause))
            },
        )?;
        Ok(history.into_record().into())
    }
}

fn failure(entrant: &Entrant, index: u32, cause: Error) -> Error {
    Error::new(format!("The bot \"{}\" failed in game {}. {cause}", entrant.name, index + 1))
}
