//! The same deal for a friend, with a result to beat.

use std::cmp::Reverse;

use crate::players::Player;
use crate::record::link::{Kind, Packed};
use crate::record::{About, Challenge, Record};
use crate::rules::GameKind;
use crate::table::counted;

impl<G: Packed> Record<G> {
    /// The start of this game of one person against bots.
    pub fn challenge_link(&self, result: Challenge) -> String {
        let fresh = |player: &Player| match player.bot {
            Some(_) => player.clone(),
            None => Player::person("Player"),
        };
        let about = About {
            players: self.about.players.iter().map(fresh).collect(),
            deal: self.about.deal,
            challenge: Some(result),
            ..About::default()
        };
        Record::new(*self.start(), about).to_link(Kind::Challenge)
    }
}

impl Challenge {
    /// "Ann won in 31 turns."
    pub fn describe(&self, game: GameKind) -> String {
        let (score, length) = (usize::from(self.score), self.length as usize);
        let detail = match game {
            GameKind::Stacked if self.won => format!("in {}", counted(length, "turn")),
            GameKind::Stacked => format!("with {} stacked", counted(score, "card")),
            GameKind::Smokestack => format!("with {}", counted(score, "point")),
        };
        format!("{} {} {detail}.", self.name, if self.won { "won" } else { "lost" })
    }

    /// A win beats a loss, then the higher score wins, then the quicker win of STACKED!.
    pub fn beats(&self, other: &Challenge, game: GameKind) -> bool {
        let rank = |result: &Challenge| {
            let is_race = result.won && game == GameKind::Stacked;
            (result.won, result.score, Reverse(if is_race { result.length } else { 0 }))
        };
        rank(self) > rank(other)
    }
}
