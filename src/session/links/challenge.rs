//! The same deal for a friend, with a result to beat.

use std::cmp::{Ordering, Reverse};

use crate::cards::Shuffler;
use crate::players::{Player, with_distinct_names};
use crate::record::link::Kind;
use crate::record::{About, Challenge, Record};
use crate::rules::GameKind;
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

    /// A challenge link's game, with `me` in it. Its id follows from the link, so opening that again finds the game.
    pub fn accept_challenge(mut self, me: Player) -> Record<G> {
        let mix = |hash, byte| Shuffler::new(hash ^ u64::from(byte)).next_seed();
        self.about.id = self.to_link(Kind::Challenge).bytes().fold(0, mix).max(1);
        let seat = |player: Player| if player.is_person() { me.clone() } else { player };
        self.about.players =
            with_distinct_names(self.about.players.into_iter().map(seat).collect());
        self
    }
}

impl Challenge {
    /// A win beats a loss, then the higher score wins, then in a race the quicker win.
    pub fn compare<G: Playable>(&self, other: &Challenge) -> Ordering {
        let rank = |result: &Challenge| {
            let length = if result.won && G::KIND == GameKind::Stacked { result.length } else { 0 };
            (result.won, result.score, Reverse(length))
        };
        rank(self).cmp(&rank(other))
    }
}
