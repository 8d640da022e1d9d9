//! A run of games under one set of rules.

use serde::{Deserialize, Serialize};

use crate::bots::deal_of_series;
use crate::players::{Level, Player};
use crate::record::{About, AnyRecord, MAX_MOVES, Record};
use crate::rules::{Game, Setup, with_game};
use crate::session::{Preferences, Session};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Series {
    /// It must have room for the bots.
    pub setup: Setup,
    /// `None` for one that is not built in.
    pub bots: Vec<Option<Level>>,
    /// Decides the deals, whoever plays and by whichever rules.
    pub seed: u64,
    /// In real time every bot is as quick as the yardstick, so that only judgement differs.
    pub yardstick_speed: bool,
}

impl Series {
    /// The start of game `index`, in which every bot sits `index` places on from where it is listed.
    pub fn deal<G: Game>(&self, index: u32) -> Record<G> {
        let player = |(listed, &bot): (usize, &Option<Level>)| Player {
            bot,
            ..Player::bot(listed, Level::Normal)
        };
        let mut players = Vec::from_iter(self.bots.iter().enumerate().map(player));
        players.rotate_right(self.shift(index));
        let deal = deal_of_series(self.seed, index);
        let start = G::deal(self.setup.options_of::<G>(), players.len(), deal);
        Record::new(start, About { players, deal: Some(deal), ..About::default() })
    }

    /// The seat of the bot that is listed first.
    pub fn shift(&self, index: u32) -> usize {
        index as usize % self.bots.len()
    }

    pub fn preferences(&self) -> Preferences {
        Preferences { yardstick_speed: self.yardstick_speed, ..Preferences::default() }
    }

    /// For built-in bots alone.
    pub fn play(&self, index: u32) -> AnyRecord {
        with_game!(self.setup.kind(), G => {
            Session::play_out(self.deal::<G>(index), self.preferences(), MAX_MOVES).into_record().into()
        })
    }
}
