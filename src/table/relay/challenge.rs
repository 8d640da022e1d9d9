//! The same deal for a friend, with a result to beat.

use std::cmp::Reverse;

use super::Relayed;
use crate::players::{Player, tidy_name};
use crate::record::link::Kind;
use crate::record::{About, Challenge, Mode, Record};
use crate::rules::GameKind;
use crate::table::{Table, counted};

impl<G: Relayed> Table<G> {
    /// How the only person in a finished game against bots did, under this name.
    pub fn solo_result(&self, name: &str) -> Option<Challenge> {
        let seat = self.about().solo().filter(|_| self.is_over())?;
        let game = self.record().now();
        Some(Challenge {
            name: tidy_name(name),
            won: game.winners().contains(seat),
            score: game.score(seat),
            length: G::length(self, seat).try_into().unwrap_or(u32::MAX),
        })
    }

    pub fn challenge_link(&self, name: &str) -> Option<String> {
        let fresh = |player: &Player| Player { bot: player.bot, ..Player::person(&player.name) };
        let about = About {
            players: self.about().players.iter().map(fresh).collect(),
            mode: Mode::Device,
            deal: self.about().deal,
            challenge: Some(self.solo_result(name)?),
            ..About::default()
        };
        Some(Record::new(*self.record().start(), about).to_link(Kind::Challenge))
    }
}

impl Challenge {
    /// "won in 31 turns", or "lost with 5 points".
    pub fn describe(&self, game: GameKind) -> String {
        let verb = if self.won { "won" } else { "lost" };
        let (score, length) = (usize::from(self.score), self.length as usize);
        match game {
            GameKind::Stacked if self.won => format!("won in {}", counted(length, "turn")),
            GameKind::Stacked => format!("lost with a tallest stack of {}", counted(score, "card")),
            GameKind::Smokestack => format!("{verb} with {}", counted(score, "point")),
        }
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
