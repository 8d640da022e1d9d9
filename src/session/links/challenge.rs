//! The same deal for a friend, with a result to beat.

use std::cmp::{Ordering, Reverse};

use crate::players::Player;
use crate::record::link::Kind;
use crate::record::{About, Challenge, Record};
use crate::session::Playable;

impl<G: Playable> Record<G> {
    /// The start of this game of one person against bots.
    pub fn challenge_link(&self, result: Challenge) -> String {
        let fresh = |player: &Player| match player.bot {
            Some(_) => player.clone(),
            None => Player::person("Player"),
        };
        let about = About {
            players: self.about.players.iter().map(fresh).collect(),
            deal: self.about.deal,
            speed: self.about.speed,
            challenge: Some(result),
            ..About::default()
        };
        Record::new(*self.start(), about).to_link(Kind::Challenge)
    }
}

impl Challenge {
    /// A win beats a loss, then the higher score wins, then in a race the quicker win.
    pub fn compare<G: Playable>(&self, other: &Challenge) -> Ordering {
        let rank = |result: &Challenge| {
            let length = if result.won && G::IS_RACE { result.length } else { 0 };
            (result.won, result.score, Reverse(length))
        };
        rank(self).cmp(&rank(other))
    }
}
